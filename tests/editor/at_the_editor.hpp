#pragma once

#include <SDL3/SDL_clipboard.h>

#include "editor/editor.hpp"
#include "editor/scene/workshop.hpp"
#include "editor/ui/gui.hpp"
#include "support/scene.hpp"
#include "support/x_server.hpp"

namespace enfilade::test {

/// The editor in a real window, which the test runs frame by frame. Input comes only through the X server; the test
/// finds things by the names of their hotspots.
class AtTheEditor : public OnXServer {
protected:
    AtTheEditor() { screen = "1100x700x24"; }

    void SetUp() override {
        OnXServer::SetUp();
        restore_sdl_defaults();
        unsetenv("WAYLAND_DISPLAY");
        unsetenv("XDG_RUNTIME_DIR");
        setenv("DISPLAY", display.c_str(), 1);
        for (const char* variable : {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"}) {
            setenv(variable, (home / "user").c_str(), 1);
        }
        setenv("ALSOFT_DRIVERS", "none", 1);
    }

    void TearDown() override {
        EXPECT_EQ(editor ? editor->gui().misuses() : 0, 0);
        editor.reset();
    }

    void start(editor::Editor::Options options) {
        options.screen = {.size = {std::stoi(screen), std::stoi(screen.substr(screen.find('x') + 1))},
                          .quality = Quality::low};
        editor.reset();
        editor.emplace(*editor::Editor::open(features, options));
        running = true;
        await("the focus", [&] { return enter_window(); });
        settle();
    }

    /// On a game whose one level is `test`, and whose `scene.toml` has this text.
    void start_with(std::string_view toml, Base base = Base::nothing) {
        std::ignore = try_game(game, toml, base, features);
        start({game.path()});
    }

    editor::Workshop& shop() { return editor->workshop(); }
    editor::Workbench& bench() { return shop().bench; }
    /// A file as it stands in the editor.
    std::string draft(const std::string& file = "scene.toml") { return *bench().project.drafts().at(file); }

    void await(const std::string& what, const std::function<bool()>& holds) {
        for (int frames = 0; !holds(); ++frames) {
            running = running && editor->frame();
            // The limit is only there so that a failure ends.
            if (frames > 3000 || (!running && !holds())) {
                throw std::runtime_error("waited in vain for " + what);
            }
        }
    }

    /// Until the input has been taken, and what it changed has loaded.
    void settle() {
        for (int calm = 0; calm < 3 && running;) {
            running = editor->frame();
            calm = editor::Gui::has_input_waiting() || bench().is_loading() ? 0 : calm + 1;
        }
    }

    void send(std::vector<std::string> words) {
        ASSERT_TRUE(xdotool(std::move(words)));
        settle();
    }
    void key(const std::string& keys) { send({"key", keys}); }
    /// What has a letter that the server's keyboard lacks is pasted.
    void type(const std::string& text) {
        if (std::ranges::all_of(text, [](unsigned char letter) { return letter < 128; })) {
            send({"type", "--delay", "0", "--", text});
        } else {
            SDL_SetClipboardText(text.c_str());
            key("ctrl+v");
        }
    }
    void point(Vec2 at) { send({"mousemove", std::to_string(std::lround(at.x)), std::to_string(std::lround(at.y))}); }
    void click_at(Vec2 at, const std::string& button = "1") {
        send({"mousemove", std::to_string(std::lround(at.x)), std::to_string(std::lround(at.y)), "click", button});
    }
    Vec2 on_screen(Vec3 place) { return editor->projector().project(place).value(); }

    /// The last that was drawn, which is the one on top.
    const editor::Hotspot* hotspot(const std::string& name) {
        const std::vector<editor::Hotspot>& all = editor->gui().hotspots();
        const auto found = std::ranges::find(all.rbegin(), all.rend(), name, &editor::Hotspot::name);
        return found != all.rend() ? &*found : nullptr;
    }

    /// It turns the wheel until that is in sight.
    Vec2 reach(const std::string& name) {
        if (hotspot(name) == nullptr || !hotspot(name)->is_visible) {
            settle();
        }
        for (int turns = 0; turns < 40 && hotspot(name) != nullptr && !hotspot(name)->is_visible; ++turns) {
            const Vec2 at = hotspot(name)->centre;
            const Vec2 scene = hotspot("scene")->centre;
            const bool is_in_a_page = std::abs(at.x - scene.x) < editor->projector().size.x / 2;
            const float y = is_in_a_page ? hotspot("Problems")->centre.y + 100 : scene.y;
            click_at({at.x, y}, at.y > y ? "5" : "4");
        }
        if (hotspot(name) == nullptr || !hotspot(name)->is_visible) {
            std::string shown;
            for (const editor::Hotspot& spot : editor->gui().hotspots()) {
                shown += spot.is_visible ? " | " + spot.name : "";
            }
            throw std::runtime_error("\"" + name + "\" is not among" + shown.substr(0, 4000));
        }
        return hotspot(name)->centre;
    }

    void click(const std::string& name, const std::string& button = "1") { click_at(reach(name), button); }
    /// Into a field, a picker or the dialog that a button opens.
    void enter(const std::string& name, const std::string& text) {
        click(name);
        answer(text);
    }
    void answer(const std::string& text) {
        type(text);
        key("Return");
    }

    void drag(Vec2 from, Vec2 to) {
        point(from);
        send({"mousedown", "1"});
        point(glm::mix(from, to, 0.5F));
        point(to);
        send({"mouseup", "1"});
    }
    void drag(const std::string& from, const std::string& to) { drag(reach(from), reach(to)); }

    void open_definition(const std::string& kind, const std::string& name) {
        click("Definitions");
        enter("definition search", name);
        click(kind + "." + name);
    }

    std::vector<Feature> features = standard_features();
    Scratch home;
    Scratch game;
    std::optional<editor::Editor> editor;
    bool running = false;
};

}  // namespace enfilade::test
