#include "editor/ui/gui.hpp"

#include <array>

#include <epoxy/gl.h>
#include <SDL3/SDL.h>

#include "editor/ui/memory.hpp"
#include "enfilade/content/load.hpp"

// They must follow the theme, which says how ImGui is included.
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

namespace enfilade::editor {
namespace {

/// Letters go by what is marked on the key, as shortcuts do everywhere.
ImGuiKey key_of(const SDL_KeyboardEvent& event) {
    static constexpr std::array<std::pair<SDL_Keycode, ImGuiKey>, 21> named{{
        {SDLK_TAB, ImGuiKey_Tab},           {SDLK_LEFT, ImGuiKey_LeftArrow},    {SDLK_RIGHT, ImGuiKey_RightArrow},
        {SDLK_UP, ImGuiKey_UpArrow},        {SDLK_DOWN, ImGuiKey_DownArrow},    {SDLK_PAGEUP, ImGuiKey_PageUp},
        {SDLK_PAGEDOWN, ImGuiKey_PageDown}, {SDLK_HOME, ImGuiKey_Home},         {SDLK_END, ImGuiKey_End},
        {SDLK_INSERT, ImGuiKey_Insert},     {SDLK_DELETE, ImGuiKey_Delete},     {SDLK_BACKSPACE, ImGuiKey_Backspace},
        {SDLK_SPACE, ImGuiKey_Space},       {SDLK_RETURN, ImGuiKey_Enter},      {SDLK_KP_ENTER, ImGuiKey_Enter},
        {SDLK_ESCAPE, ImGuiKey_Escape},     {SDLK_LCTRL, ImGuiKey_LeftCtrl},    {SDLK_RCTRL, ImGuiKey_RightCtrl},
        {SDLK_LSHIFT, ImGuiKey_LeftShift},  {SDLK_RSHIFT, ImGuiKey_RightShift}, {SDLK_LALT, ImGuiKey_LeftAlt},
    }};
    if (event.key >= SDLK_A && event.key <= SDLK_Z) {
        return static_cast<ImGuiKey>(ImGuiKey_A + (event.key - SDLK_A));
    }
    if (event.key >= SDLK_F1 && event.key <= SDLK_F12) {
        return static_cast<ImGuiKey>(ImGuiKey_F1 + (event.key - SDLK_F1));
    }
    const auto* found = std::ranges::find(named, event.key, &std::pair<SDL_Keycode, ImGuiKey>::first);
    return found != named.end() ? found->second : ImGuiKey_None;
}

void handle_key(ImGuiIO& io, const SDL_KeyboardEvent& event) {
    io.AddKeyEvent(ImGuiMod_Ctrl, (event.mod & SDL_KMOD_CTRL) != 0);
    io.AddKeyEvent(ImGuiMod_Shift, (event.mod & SDL_KMOD_SHIFT) != 0);
    io.AddKeyEvent(ImGuiMod_Alt, (event.mod & SDL_KMOD_LALT) != 0);
    if (const ImGuiKey key = key_of(event); key != ImGuiKey_None) {
        io.AddKeyEvent(key, event.down);
    }
}

void use_clipboard(ImGuiPlatformIO& platform) {
    platform.Platform_SetClipboardTextFn = [](ImGuiContext* /*context*/, const char* text) {
        SDL_SetClipboardText(text);
    };
    platform.Platform_GetClipboardTextFn = [](ImGuiContext* /*context*/) {
        char* text = SDL_GetClipboardText();
        gui_memory().clipboard = text;
        SDL_free(text);
        return gui_memory().clipboard.c_str();
    };
}

}  // namespace

GuiMemory& gui_memory() {
    return *static_cast<GuiMemory*>(ImGui::GetIO().UserData);
}

Gui::Gui(const Window& window) : window_(window), memory_(std::make_unique<GuiMemory>()) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = memory_.get();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_HasMouseCursors;
    io.ConfigErrorRecoveryEnableTooltip = io.ConfigErrorRecoveryEnableAssert = false;
    ImGui::GetCurrentContext()->ErrorCallback = [](ImGuiContext*, void*, const char*) { ++gui_memory().misuses; };
    use_clipboard(ImGui::GetPlatformIO());
}

Result<std::unique_ptr<Gui>> Gui::open(const Window& window) {
    auto gui = std::make_unique<Gui>(window);
    std::array<ImFont*, 3> fonts{};
    auto* font = fonts.begin();
    for (const char* name : {"DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf"}) {
        const std::filesystem::path file = shipped_files() / "fonts" / name;
        ImFontConfig config;
        config.Flags |= ImFontFlags_NoLoadError;
        *font = ImGui::GetIO().Fonts->AddFontFromFileTTF(file.c_str(), 0, &config);
        if (*font++ == nullptr) {
            return Error{"cannot read the font " + file.string()};
        }
    }
    gui->memory_->bold = fonts[1];
    gui->memory_->mono = fonts[2];
    gui->has_backend_ = ImGui_ImplOpenGL3_Init("#version 410 core");
    if (!gui->has_backend_) {
        return Error{"the editor's widgets cannot use this OpenGL driver"};
    }
    return gui;
}

Gui::~Gui() {
    if (has_backend_) {
        ImGui_ImplOpenGL3_Shutdown();
    }
    ImGui::DestroyContext();
    SDL_DestroyCursor(cursor_);
}

void Gui::handle(const SDL_Event& event) {
    ImGuiIO& io = ImGui::GetIO();
    const bool is_captured = SDL_GetWindowRelativeMouseMode(window_.handle());
    switch (event.type) {
        case SDL_EVENT_MOUSE_MOTION:
            memory_->motion += Vec2(event.motion.xrel, event.motion.yrel);
            if (!is_captured) {
                io.AddMousePosEvent(event.motion.x, event.motion.y);
            }
            break;
        case SDL_EVENT_MOUSE_BUTTON_DOWN:
        case SDL_EVENT_MOUSE_BUTTON_UP:
            if (event.button.button >= SDL_BUTTON_LEFT && event.button.button <= SDL_BUTTON_RIGHT) {
                constexpr std::array buttons{ImGuiMouseButton_Left, ImGuiMouseButton_Middle, ImGuiMouseButton_Right};
                // Tabs and rows take a press only if the pointer was over them a frame earlier. ImGui holds a touch
                // back for that frame, and a quick click in a slow frame needs the same.
                io.AddMouseSourceEvent(event.button.down ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
                io.AddMouseButtonEvent(buttons.at(event.button.button - SDL_BUTTON_LEFT), event.button.down);
                io.AddMouseSourceEvent(ImGuiMouseSource_Mouse);
            }
            break;
        case SDL_EVENT_MOUSE_WHEEL:
            io.AddMouseWheelEvent(-event.wheel.x, event.wheel.y);
            break;
        case SDL_EVENT_KEY_DOWN:
        case SDL_EVENT_KEY_UP:
            handle_key(io, event.key);
            break;
        case SDL_EVENT_TEXT_INPUT:
            io.AddInputCharactersUTF8(event.text.text);
            break;
        case SDL_EVENT_WINDOW_FOCUS_GAINED:
        case SDL_EVENT_WINDOW_FOCUS_LOST:
            io.AddFocusEvent(event.type == SDL_EVENT_WINDOW_FOCUS_GAINED);
            break;
        default:
            break;
    }
}

void Gui::let_go() {
    ImGui::GetIO().ClearEventsQueue();
    ImGui::GetIO().ClearInputKeys();
    ImGui::GetIO().ClearInputMouse();
}

void Gui::begin_frame(float seconds) {
    ImGuiIO& io = ImGui::GetIO();
    const float density = std::max(SDL_GetWindowPixelDensity(window_.handle()), 0.25F);
    io.DisplaySize = Vec2(glm::max(window_.pixels(), 1)) / density;
    io.DisplayFramebufferScale = {density, density};
    io.DeltaTime = std::max(seconds, 1e-4F);
    if (const float scale = std::max(SDL_GetWindowDisplayScale(window_.handle()) / density, 1.0F);
        std::exchange(scale_, scale) != scale) {
        apply_theme(scale);
    }
    memory_->hotspots.clear();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
}

Result<> Gui::guarded(const std::function<void()>& draw) {
    ImGuiErrorRecoveryState state;
    ImGui::ErrorRecoveryStoreState(&state);
    try {
        draw();
    } catch (const std::exception& error) {
        ++memory_->misuses;
        ImGui::ErrorRecoveryTryToRecoverState(&state);
        return Error{error.what()};
    }
    return {};
}

void Gui::follow_pointer_shape() {
    if (std::exchange(shape_, ImGui::GetMouseCursor()) == ImGui::GetMouseCursor()) {
        return;
    }
    constexpr std::array shapes{SDL_SYSTEM_CURSOR_DEFAULT, SDL_SYSTEM_CURSOR_TEXT, SDL_SYSTEM_CURSOR_MOVE,
                                SDL_SYSTEM_CURSOR_NS_RESIZE, SDL_SYSTEM_CURSOR_EW_RESIZE};
    SDL_Cursor* next = SDL_CreateSystemCursor(shapes.at(shape_ >= 0 && shape_ < std::ssize(shapes) ? shape_ : 0));
    SDL_SetCursor(next);
    SDL_DestroyCursor(std::exchange(cursor_, next));
}

void Gui::end_frame() {
    ImGui::Render();
    memory_->motion = {0, 0};
    memory_->misuses += ImGui::GetCurrentContext()->DebugDrawIdConflictsId != 0 ? 1 : 0;
    follow_pointer_shape();
    // A field that is about to take the keyboard must not miss the first letters, so it is on unless play has them.
    if (const bool wants_text = !SDL_GetWindowRelativeMouseMode(window_.handle());
        wants_text != SDL_TextInputActive(window_.handle())) {
        wants_text ? SDL_StartTextInput(window_.handle()) : SDL_StopTextInput(window_.handle());
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glClearColor(ink::gap.r, ink::gap.g, ink::gap.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

bool Gui::has_input_waiting() {
    return !ImGui::GetCurrentContext()->InputEventsQueue.empty();
}

int Gui::misuses() const {
    return memory_->misuses;
}

const std::vector<Hotspot>& Gui::hotspots() const {
    return memory_->hotspots;
}

}  // namespace enfilade::editor
