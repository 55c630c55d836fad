#pragma once

#include <queue>
#include <sstream>

#include <SDL3/SDL.h>

#include "shell/main_loop.hpp"
#include "support/scene.hpp"
#include "support/virtual_pad.hpp"
#include "support/x_server.hpp"

namespace enfilade::test {

/// The shipped game, with a short assignment added by content alone: walk to the exit under an archer's fire.
inline constexpr std::string_view with_an_ambush = R"(
game = { id = "loop", base = "enfilade" }
assignment.ambush = { title = "Ambush", level = "ambush", type = "escape", objective = "Get out.", order = 1000 }
[level.ambush]
title = "The lane"
navigation.regions = [{ size = [30, 8, 30] }]
grades = [{ name = "S", losses = 0 }, { name = "A" }]
objectives.out.title = "Get out"
rules.out = { when.entered = "exit", do = [{ complete = "out" }, "win"] }
[level.ambush.objects]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [60, 1, 60] } }
player = { prefab = "player", stats.health = { max = 100000, regen = 0 }, inventory = [{ item = "medkit", count = 2 }] }
archer = { prefab = "hostile_archer", position = [6, 0, 0], rotation = [0, 90, 0] }
exit = { position = [0, 1, -4], volume = [20, 2, 2] }
[level.depot.objects]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [60, 1, 60] } }
player = { prefab = "player", position = [0, 0, 2], rotation = [-40, 0, 0], stats.credit = { max = 999, value = 190 } }
elsewhere = { prefab = "build_pad", position = [9, 0, 0] }
pad = { prefab = "build_pad" }
)";

/// The game's own loop in a real window, which the test runs frame by frame. Input comes only through the X server, or
/// from a virtual gamepad; the test reads the screen by the names of what is on it.
class AtTheWindow : public OnXServer {
protected:
    void SetUp() override {
        OnXServer::SetUp();
        unsetenv("WAYLAND_DISPLAY");
        unsetenv("XDG_RUNTIME_DIR");
        setenv("DISPLAY", display.c_str(), 1);
        setenv("XDG_DATA_HOME", (home / "data").c_str(), 1);
        setenv("XDG_CONFIG_HOME", (home / "config").c_str(), 1);
        setenv("ALSOFT_DRIVERS", "none", 1);
        home.write("game/game.toml", with_an_ambush);
        game = or_throw(load_game(standard_features(), home / "game"));
    }

    void start(std::string_view level = {}) {
        const Result<UserFolders> folders = user_folders(game->content->game());
        if (level.empty()) {
            campaign.emplace(game, folders);
        } else {
            campaign.emplace(Session(game, *game->content->find<LevelId>(level), 1, 1), folders);
        }
        theatre = *Theatre::open(game->content, {.size = {480, 270}, .quality = Quality::low});
        loop.emplace(*campaign, *theatre, log, live ? &*live : nullptr);
        running = true;
        await("the focus", [&] { return enter_window(); });
        settle();
        if (by_pad) {
            pad = plug_in_a_virtual_pad();
            settle();
        }
    }

    void stop() {
        loop.reset();
        theatre.reset();
        campaign.reset();
    }

    void TearDown() override { stop(); }

    void await(const std::string& what, const std::function<bool()>& holds) {
        if (!eventually([&] {
                running = running && loop->frame();
                return holds();
            })) {
            throw std::runtime_error("waited in vain for " + what);
        }
    }

    void settle() {
        for (int frame = 0; frame < 3; ++frame) {
            running = running && loop->frame();
        }
    }

    const Tablet& tablet() const { return loop->prop().tablet; }
    const ui::Sensor& sensor() const { return loop->prop().desk.widgets.sensor; }
    const World& world() const { return campaign->session().world(); }

    const ui::Sensor::Spot* spot(const std::string& name) const {
        const auto found = std::ranges::find(sensor().spots(), name, &ui::Sensor::Spot::name);
        return tablet().is_up() && tablet().raised() == 1 && found != sensor().spots().end() ? &*found : nullptr;
    }

    bool shows(std::string_view words) const {
        return std::ranges::any_of(loop->prop().desk.widgets.canvas.drawing.shapes, [&](const Overlay::Shape& shape) {
            const auto* text = std::get_if<Overlay::Text>(&shape);
            return text != nullptr && text->text.find(words) != std::string::npos;
        });
    }

    void send(std::vector<std::string> words) {
        xdotool(std::move(words));
        settle();
    }

    void tap(SDL_GamepadButton button) {
        for (const bool down : {true, false}) {
            SDL_SetJoystickVirtualButton(pad, button, down);
            SDL_UpdateJoysticks();
        }
        settle();
    }

    void choose(const std::string& name) {
        await(name, [&] { return spot(name) != nullptr; });
        if (!by_pad) {
            const glm::ivec2 at(loop->prop().in_window(spot(name)->area.middle()));
            send({"search", "--onlyvisible", "--name", "Enfilade", "mousemove", "--window", "%1", std::to_string(at.x),
                  std::to_string(at.y), "click", "1"});
            return;
        }
        await("the focus on " + name, [&] {
            if (sensor().focused() != name) {
                tap(first_step_to(name));
            }
            return sensor().focused() == name;
        });
        tap(SDL_GAMEPAD_BUTTON_SOUTH);
    }

    void walk_until(const std::string& what, const std::function<bool()>& holds) {
        for (const bool walking : {true, false}) {
            if (by_pad) {
                SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_LEFTY, walking ? SDL_JOYSTICK_AXIS_MIN : 0);
            } else {
                xdotool({walking ? "keydown" : "keyup", "w"});
            }
            await(what, holds);
        }
    }

    void hold_for_the_tablet() {
        for (const bool down : {true, false}) {
            if (by_pad) {
                SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_BACK, down);
            } else {
                xdotool({down ? "keydown" : "keyup", "Tab"});
            }
            await("the tablet", [&] { return tablet().raised() == 1; });
        }
    }

    void run_for(float seconds) {
        const Tick end = world().tick() + to_ticks(seconds);
        await("time to pass", [&] { return world().tick() >= end; });
    }

    Scratch home;
    std::shared_ptr<const Game> game;
    std::ostringstream log;
    std::optional<LiveContent> live;
    std::optional<Campaign> campaign;
    std::unique_ptr<Theatre> theatre;
    std::optional<MainLoop> loop;
    bool running = false;
    bool by_pad = false;
    SDL_Joystick* pad = nullptr;

private:
    /// Of the shortest way there.
    SDL_GamepadButton first_step_to(const std::string& name) const {
        std::vector<ui::Sensor::Spot> stops;
        std::vector<Area> areas;
        std::queue<std::pair<std::size_t, SDL_GamepadButton>> ways;
        for (const ui::Sensor::Spot& stop : sensor().spots()) {
            if (stop.name == sensor().focused()) {
                ways.emplace(stops.size(), SDL_GAMEPAD_BUTTON_INVALID);
            }
            if (stop.role != ui::Sensor::Role::for_pointer) {
                stops.push_back(stop);
                areas.push_back(stop.area);
            }
        }
        for (std::vector<bool> seen(stops.size()); !ways.empty(); ways.pop()) {
            const auto [at, first] = ways.front();
            if (stops[at].name == name) {
                return first;
            }
            for (const auto& [way, button] : {std::pair{Vec2(0, -1), SDL_GAMEPAD_BUTTON_DPAD_UP},
                                              {Vec2(0, 1), SDL_GAMEPAD_BUTTON_DPAD_DOWN},
                                              {Vec2(-1, 0), SDL_GAMEPAD_BUTTON_DPAD_LEFT},
                                              {Vec2(1, 0), SDL_GAMEPAD_BUTTON_DPAD_RIGHT}}) {
                const std::optional<std::size_t> next = next_focus(areas, areas[at], way);
                if (next && !seen[*next] && (way.x == 0 || stops[at].role != ui::Sensor::Role::dial)) {
                    seen[*next] = true;
                    ways.emplace(*next, first == SDL_GAMEPAD_BUTTON_INVALID ? button : first);
                }
            }
        }
        throw std::runtime_error("a pad cannot get from " + sensor().focused() + " to " + name);
    }
};

}  // namespace enfilade::test
