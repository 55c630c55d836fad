#include "editor/editor.hpp"

#include <SDL3/SDL.h>

#include "editor/panels/layout.hpp"
#include "editor/tools/tools.hpp"
#include "editor/ui/gui.hpp"
#include "shell/folder_watch.hpp"
#include "shell/gamepads.hpp"

namespace enfilade::editor {

struct Editor::State {
    State(Window opened, Renderer renderer, std::span<const Feature> features, Project project,
          const Project::Options& options)
        : window(std::move(opened)),
          bench(features, std::move(project)),
          custody(bench, options),
          viewport(shop, std::move(renderer)) {
        transport.measure = [this](std::string_view text, Font font) {
            return viewport.renderer().text_width(text, 1, font);
        };
    }

    void take_events();
    void watch_files(float seconds);
    void follow_window();

    Window window;
    std::unique_ptr<Gui> gui;
    Gamepads gamepads;
    Workbench bench;
    Custody custody;
    Workshop shop{bench};
    Toolbox tools = make_tools(shop);
    Viewport viewport;
    Transport transport{shop};
    PanelLayout layout{shop, tools, custody, viewport, transport};

    FolderWatch watch;
    float until_watching = 0;
    FrameCap frame_cap;
    std::chrono::steady_clock::time_point last_frame = std::chrono::steady_clock::now();
    /// Seconds since anything has happened.
    float quiet = 0;
    std::string title;
    bool is_told_to_end = false;
};

void Editor::State::take_events() {
    // Long enough for a tooltip to come.
    constexpr float settled = 1;
    constexpr int idle_milliseconds = 250;
    if (quiet > settled) {
        SDL_WaitEventTimeout(nullptr, idle_milliseconds);
    }
    for (SDL_Event event; SDL_PollEvent(&event);) {
        quiet = 0;
        gamepads.handle(event);
        if (event.type == SDL_EVENT_WINDOW_CLOSE_REQUESTED) {
            layout.menus.quit();
        }
        // A signal, or the end of the desktop, cannot be asked anything. The work is kept for recovery.
        is_told_to_end = is_told_to_end || event.type == SDL_EVENT_QUIT;
        transport.has_input() ? transport.handle(event) : gui->handle(event);
    }
}

/// The project watches the game's own TOML files. This is for models, sounds and bases.
void Editor::State::watch_files(float seconds) {
    until_watching -= seconds;
    if (until_watching > 0) {
        return;
    }
    until_watching = 0.5F;
    for (const std::filesystem::path& folder : bench.catalogue().folders()) {
        watch.add(folder);
    }
    const std::vector<std::filesystem::path>& folders = bench.catalogue().folders();
    for (const std::filesystem::path& file : watch.poll()) {
        if (folders.empty() || !bench.project.drafts().contains(file.lexically_relative(folders[0]).generic_string())) {
            bench.reload();
        }
    }
}

void Editor::State::follow_window() {
    const std::string wanted = (bench.project.unsaved().empty() ? "" : "*") + bench.level + " - Enfilade editor";
    if (std::exchange(title, wanted) != wanted) {
        SDL_SetWindowTitle(window.handle(), title.c_str());
    }
    if (const bool captures = transport.has_input() || viewport.wants_mouse();
        captures != SDL_GetWindowRelativeMouseMode(window.handle())) {
        if (!captures) {
            // Where it was when it was taken.
            const Vec2 at = glm::max(Vec2(ImGui::GetIO().MousePos), viewport.projector().corner);
            SDL_WarpMouseInWindow(window.handle(), at.x, at.y);
        }
        SDL_SetWindowRelativeMouseMode(window.handle(), captures);
    }
}

Result<Editor> Editor::open(std::span<const Feature> features, const Options& options) {
    const Result<UserFolders> folders = user_folders({.id = ".editor"});
    const Project::Options keeping{options.is_installed, folders ? folders->data : std::filesystem::path()};
    Result<Project> project = Project::open(options.folder, keeping);
    if (!project) {
        return project.error();
    }
    if (const Registry registry = make_registry(features); !options.level.empty()) {
        const Catalogue catalogue(registry, project->folder(), project->drafts());
        if (const Result<LevelId> level = catalogue.names().find<LevelId>(options.level);
            !level && catalogue.is_whole()) {
            return level.error();
        }
    }
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    Result<Window> window = Window::open({"Enfilade editor", options.screen.size});
    if (!window) {
        return window.error();
    }
    SDL_SetWindowMinimumSize(window->handle(), 640, 400);
    Result<Renderer> renderer = Renderer::create(options.screen.quality);
    if (!renderer) {
        return renderer.error();
    }
    auto state =
        std::make_unique<State>(std::move(*window), std::move(*renderer), features, std::move(*project), keeping);
    Result<std::unique_ptr<Gui>> gui = Gui::open(state->window);
    if (!gui) {
        return gui.error();
    }
    state->gui = std::move(*gui);
    state->bench.level = options.level;
    if (!folders) {
        state->bench.tell("Unsaved work would not survive a crash: " + folders.error().message, true);
    }
    return Editor(std::move(state));
}

Editor::Editor(std::unique_ptr<State> state) : state_(std::move(state)) {}
Editor::Editor(Editor&&) noexcept = default;
Editor& Editor::operator=(Editor&&) noexcept = default;
Editor::~Editor() = default;

bool Editor::frame() {
    State& state = *state_;
    state.take_events();
    const auto now = std::chrono::steady_clock::now();
    const float passed = std::chrono::duration<float>(now - std::exchange(state.last_frame, now)).count();
    const float seconds = std::min(passed, static_cast<float>(Pacer::longest_frame));

    if (state.bench.refresh()) {
        state.viewport.take_up_content();
    }
    state.watch_files(passed);
    state.gui->begin_frame(passed);
    state.transport.advance(seconds);
    // Files may hold values of any shape, and one that a panel does not expect must not end the session.
    const Result<> drawn = state.gui->guarded([&] {
        for (const std::unique_ptr<Tool>& tool : state.tools) {
            tool->advance(seconds);
        }
        state.layout.draw(seconds);
    });
    if (!drawn) {
        state.bench.tell("The editor cannot show that: " + drawn.error().message, true);
        state.bench.select({});
    }
    state.gui->end_frame();
    state.window.swap();
    state.custody.advance(passed);
    state.follow_window();

    const bool is_busy = std::exchange(state.shop.is_lively, false) || state.bench.is_loading() ||
                         ImGui::IsAnyMouseDown() || Gui::has_input_waiting();
    state.quiet = is_busy ? 0 : state.quiet + std::min(passed, 0.05F);
    state.frame_cap.wait(state.transport.has_input() ? 0 : 60);
    return !state.custody.may_leave() && !state.is_told_to_end;
}

Workshop& Editor::workshop() {
    return state_->shop;
}

const Gui& Editor::gui() const {
    return *state_->gui;
}

const Projector& Editor::projector() const {
    return state_->viewport.projector();
}

}  // namespace enfilade::editor
