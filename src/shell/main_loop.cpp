#include "shell/main_loop.hpp"

#include <chrono>

#include <SDL3/SDL.h>

#include "audio/mixer.hpp"
#include "enfilade/features/items/actions.hpp"
#include "enfilade/features/logic/flow.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/torch/torch.hpp"
#include "enfilade/world/travel.hpp"
#include "shell/gamepads.hpp"
#include "shell/governor.hpp"
#include "shell/input.hpp"
#include "shell/pacer.hpp"
#include "shell/view/presenter.hpp"
#include "shell/window.hpp"

namespace enfilade {
namespace {

class MainLoop {
public:
    MainLoop(Driver& driver, Window& window, Renderer& renderer, Shown shown)
        : driver_(driver), window_(window), renderer_(renderer), mixer_(driver.playthrough().game()->content) {
        presenter_.shown = shown;
        notice_.measure = [&renderer](std::string_view text, Font font) { return renderer.text_width(text, 1, font); };
    }

    void run() {
        using Clock = std::chrono::steady_clock;
        set_paused(false);
        notice_.show(driver_.greeting(), 5);
        for (auto last = Clock::now(); !closed_ && !driver_.finished();) {
            const auto now = Clock::now();
            const double seconds = std::chrono::duration<double>(now - std::exchange(last, now)).count();
            for (SDL_Event event; SDL_PollEvent(&event);) {
                handle(event);
            }
            obey_controls();
            const Pacer::Frame frame = pacer_.advance(paused_ ? 0 : seconds, time_scale(world()));
            input_.advance(frame.seconds);
            for (int i = 0; i < frame.ticks && !driver_.finished(); ++i) {
                tick();
            }
            present(frame, static_cast<float>(std::min(seconds, Pacer::longest_frame)));
        }
    }

private:
    const World& world() const { return driver_.playthrough().world(); }

    void set_paused(bool paused) {
        paused_ = paused;
        input_.clear();
        mixer_.pause(paused);
        SDL_SetWindowRelativeMouseMode(window_.handle(), driver_.takes_commands() && !paused);
    }

    void handle(const SDL_Event& event) {
        gamepads_.handle(event);
        if (event.type == SDL_EVENT_QUIT) {
            closed_ = true;
        } else if (event.type == SDL_EVENT_WINDOW_FOCUS_LOST && driver_.takes_commands()) {
            set_paused(true);
        } else if (event.type == SDL_EVENT_MOUSE_BUTTON_DOWN && paused_) {
            set_paused(false);
        } else if (event.type != SDL_EVENT_MOUSE_MOTION || !paused_) {
            input_.handle(event);
        }
    }

    void forget_world() {
        presenter_.reset();
        mixer_.reset();
    }

    /// A moment passes after a death or a defeat, so that a press meant for the fight chooses nothing.
    bool offers_another_try() const {
        const auto* stats = world().find<Stats>(find_player(world()));
        const std::optional<Tick> defeat = world().resource<Defeat>().at;
        const std::optional<Tick> since = defeat || stats == nullptr ? defeat : stats->died_at;
        return driver_.takes_commands() && since && world().tick() >= *since + ticks_per_second;
    }

    void toggle(Control control, bool& shown, const std::string& what) {
        if (input_.take_press(control)) {
            shown = !shown;
            notice_.show(what + (shown ? " on" : " off"));
        }
    }

    void obey_controls() {
        toggle(Control::numbers, presenter_.shown.numbers, "Damage numbers");
        toggle(Control::gore, presenter_.shown.gore, "Gore");
        if (offers_another_try() && input_.take_press(Control::jump)) {
            driver_.restart();
            forget_world();
            set_paused(false);
        }
        if (offers_another_try() && input_.take_press(Control::use) && driver_.return_to_checkpoint(notice_)) {
            forget_world();
        }
        if (input_.take_press(Control::quick_save)) {
            driver_.quick_save(notice_);
        }
        if (input_.take_press(Control::quick_load) && driver_.quick_load(notice_)) {
            forget_world();
        }
        if (input_.take_press(Control::full_screen)) {
            SDL_SetWindowFullscreen(window_.handle(),
                                    (SDL_GetWindowFlags(window_.handle()) & SDL_WINDOW_FULLSCREEN) == 0);
        }
        if (input_.take_press(Control::pause)) {
            set_paused(!paused_);
        }
    }

    void tick() {
        Command command = input_.take_command();
        if (input_.take_press(Control::heal)) {
            command.add(Heal{}, world().content());
        }
        if (input_.take_press(Control::torch)) {
            command.add(SwitchTorch{}, world().content());
        }
        if (input_.take_press(Control::drop)) {
            command.add(DropWeapon{}, world().content());
        }
        if (driver_.step(command) || !world().events<Arrived>().empty()) {
            forget_world();
        }
        presenter_.observe(world());
        mixer_.hear(world());
        notice_.observe(world(), presenter_.shown);
        if (!world().events<CheckpointReached>().empty() && driver_.has_checkpoint()) {
            notice_.show("Checkpoint");
        }
    }

    void present(const Pacer::Frame& frame, float real_seconds) {
        const glm::ivec2 pixels = glm::max(window_.pixels(), 1);
        Scene& scene = presenter_.compose(
            world(), {.blend = frame.blend,
                      .seconds = frame.seconds,
                      .pixels = pixels,
                      .pending_turn = driver_.takes_commands() ? std::optional(input_.pending_turn()) : std::nullopt,
                      .use_key = settings_.bindings.name_of(Control::use, input_.device())});
        input_.magnification = presenter_.magnification();
        mixer_.update(scene.camera.position, scene.camera.rotation, find_player(world()), frame.seconds);
        if (paused_) {
            draw_pause(world().content().game().title, driver_.takes_commands(), settings_.bindings, pixels,
                       scene.overlay);
        } else if (offers_another_try()) {
            const auto& [defeated, reason] = world().resource<Defeat>();
            draw_another_try({defeated ? "Operation failed" : "You died", reason, driver_.has_checkpoint()},
                             settings_.bindings, input_.device(), pixels, scene.overlay);
        }
        notice_.draw(
            real_seconds, scene.camera, pixels, presenter_.shown,
            [&](std::string_view text) { return with_prompts(text, settings_.bindings, input_.device()); }, 0,
            scene.overlay);
        const bool unseen = (SDL_GetWindowFlags(window_.handle()) & SDL_WINDOW_MINIMIZED) != 0;
        if (!unseen) {
            const bool adapts = renderer_.quality() == Quality::low && !paused_;
            renderer_.draw(scene, pixels, adapts ? governor_.advance(real_seconds) : 1);
            window_.swap();
        }
        if (paused_ || unseen) {
            SDL_Delay(15);
        }
    }

    Driver& driver_;
    Window& window_;
    Renderer& renderer_;
    Mixer mixer_;
    Gamepads gamepads_;
    Settings settings_;
    Input input_{settings_};
    Pacer pacer_;
    Governor governor_;
    Presenter presenter_;
    Subtitles notice_;
    bool paused_ = false;
    bool closed_ = false;
};

}  // namespace

Result<> run_main_loop(Driver& driver, const ScreenOptions& options) {
    Result<Window> window = Window::open({driver.playthrough().game()->content->game().title, options.size});
    if (!window) {
        return window.error();
    }
    Result<Renderer> renderer = Renderer::create(options.quality);
    if (!renderer) {
        return renderer.error();
    }
    MainLoop(driver, *window, *renderer, options.shown).run();
    return {};
}

}  // namespace enfilade
