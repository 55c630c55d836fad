#include <SDL3/SDL_clipboard.h>
#include <SDL3/SDL_filesystem.h>

#include "shell/study/proctor.hpp"
#include "shell/study/sitting.hpp"
#include "shell/study/study.hpp"
#include "shell/ui/touches.hpp"

namespace enfilade {
namespace {

std::string usual_data_folder() {
    const char* documents = SDL_GetUserFolder(SDL_FOLDER_DOCUMENTS);
    const char* home = documents != nullptr ? documents : SDL_GetUserFolder(SDL_FOLDER_HOME);
    return std::string(home != nullptr ? home : "") + "enfilade-study";
}

/// The keys that a desk has and the tablet does not.
std::optional<ui::Touch> desk_touch(const SDL_Event& event, bool typing) {
    if (event.type != SDL_EVENT_KEY_DOWN) {
        return std::nullopt;
    }
    if (event.key.key == SDLK_ESCAPE) {
        return ui::Touch{ui::Touch::Kind::back};
    }
    if (typing && event.key.key == SDLK_RETURN && (event.key.mod & SDL_KMOD_SHIFT) != 0) {
        return ui::Touch{.kind = ui::Touch::Kind::type, .text = "\n"};
    }
    if (typing && event.key.key == SDLK_V && (event.key.mod & SDL_KMOD_CTRL) != 0) {
        const std::unique_ptr<char, void (*)(void*)> pasted(SDL_GetClipboardText(), SDL_free);
        ui::Touch touch{.kind = ui::Touch::Kind::type, .text = pasted ? pasted.get() : ""};
        std::erase(touch.text, '\r');
        return touch;
    }
    return std::nullopt;
}

void follow_event(const SDL_Event& event, Booth& booth, ProctorScreen& screen, ui::Touches& touches) {
    booth.closed = booth.closed || event.type == SDL_EVENT_QUIT;
    const std::optional<ui::Touch> own = desk_touch(event, screen.is_typing());
    if (!own) {
        touches.handle(event, screen.is_typing());
    }
    for (ui::Touch touch : own ? std::vector{*own} : touches.take(0)) {
        if (touch.has_a_place()) {
            touch.at *= SDL_GetWindowPixelDensity(booth.window.handle()) / screen.widgets.canvas.scale;
        }
        // The passes after a touch let a question, and then its focus, settle before the next.
        for (const ui::Touch& next : {touch, ui::Touch{}, ui::Touch{}}) {
            screen.pass(next, booth.begin_page(screen.widgets.canvas));
        }
    }
    if (SDL_Window* window = booth.window.handle(); screen.is_typing() != SDL_TextInputActive(window)) {
        screen.is_typing() ? SDL_StartTextInput(window) : SDL_StopTextInput(window);
    }
}

}  // namespace

Result<bool> open_proctor_screen(const std::shared_ptr<const Content>& content, const ScreenOptions& options,
                                 const std::optional<std::string>& data_folder) {
    Result<Booth> booth = Booth::open(*content, options);
    if (!booth) {
        return booth.error();
    }
    std::error_code ignored;
    ProctorScreen screen(*content, user_folders(content->game()),
                         data_folder ? std::filesystem::absolute(*data_folder, ignored).string() : usual_data_folder());
    ui::Touches touches;
    Scene scene;
    while (!booth->closed && !screen.leaves) {
        screen.pass({}, booth->begin_page(screen.widgets.canvas));
        scene.overlay = screen.widgets.canvas.drawing;
        // The page covers the world, so that is drawn as small as can be.
        booth->renderer.draw(scene, booth->pixels(), 0.1F);
        booth->window.swap();
        SDL_WaitEventTimeout(nullptr, 500);
        for (SDL_Event event; !screen.run && SDL_PollEvent(&event);) {
            follow_event(event, *booth, screen, touches);
        }
        if (std::optional<StudyRun> run = std::exchange(screen.run, std::nullopt)) {
            screen.conclude(*run, Sitting::hold(*booth, content, *run, true));
        }
    }
    return screen.leaves;
}

}  // namespace enfilade
