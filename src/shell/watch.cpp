#include "shell/play.hpp"
#include "shell/theatre.hpp"

namespace enfilade {
namespace {

/// `step` runs a tick, and returns whether it replaced the world.
Result<> watch_steps(const std::function<const Playthrough&()>& playthrough, const std::function<bool()>& step,
                     const std::function<bool()>& finished, const std::string& greeting, const ScreenOptions& options) {
    const Result<std::unique_ptr<Theatre>> opened = Theatre::open(playthrough().game()->content, options);
    if (!opened) {
        return opened.error();
    }
    Theatre& theatre = **opened;
    theatre.subtitles.show(with_prompts(greeting + ". {pause} pauses", theatre.settings.bindings, Device::keyboard), 5);
    for (bool paused = false; !theatre.is_closed() && !finished();) {
        theatre.begin_frame([&](const SDL_Event& event) { theatre.input.handle(event); });
        paused = paused != theatre.input.take_press(Control::pause);
        if (paused) {
            theatre.subtitles.show("Paused", 0.6F);
        }
        const Pacer::Frame frame = theatre.pace(playthrough().world(), paused);
        for (int i = 0; i < frame.ticks && !finished(); ++i) {
            if (step()) {
                theatre.forget_world();
            }
            theatre.observe(playthrough().world());
        }
        theatre.show(theatre.compose(playthrough().world(), {.blend = frame.blend, .seconds = frame.seconds}), 0,
                     paused);
    }
    return {};
}

}  // namespace

Result<> watch_autopilot(Session& session, const ScreenOptions& options) {
    const auto step = [&] {
        session.step(session.autopilot_command());
        return false;
    };
    return watch_steps([&]() -> const Playthrough& { return session.playthrough(); }, step, [] { return false; },
                       "The autopilot is playing", options);
}

Result<> watch(Replay& replay, const ScreenOptions& options) {
    return watch_steps([&]() -> const Playthrough& { return replay.playthrough(); }, [&] { return replay.step(); },
                       [&] { return replay.at_end(); }, "This is a recording", options);
}

}  // namespace enfilade
