#include <stdexcept>

#include <epoxy/gl.h>

#include "battlefield.hpp"
#include "bench.hpp"
#include "campaign/session.hpp"
#include "enfilade/content/load.hpp"
#include "enfilade/features/standard.hpp"
#include "features/assignments/assignments.hpp"
#include "render/renderer.hpp"
#include "shell/governor.hpp"
#include "shell/view/presenter.hpp"
#include "shell/window.hpp"

namespace enfilade::bench {
namespace {

constexpr glm::ivec2 picture_size{960, 540};
constexpr Tick ticks_before_drawing = 300;
/// As at 20 frames a second.
constexpr int ticks_a_frame = 3;

/// A level that the autopilot plays, through the player's eyes.
struct Viewing {
    Session session;
    Presenter presenter;

    void step() { session.step(session.autopilot_command()); }
    Scene& compose(int ticks) {
        return presenter.compose(session.world(),
                                 {.seconds = static_cast<float>(ticks) * tick_seconds, .pixels = picture_size});
    }
    Scene& play_a_frame() {
        for (int i = 0; i < ticks_a_frame; ++i) {
            step();
            presenter.observe(session.world());
        }
        return compose(ticks_a_frame);
    }
    /// The last second fills the air with effects, and two frames have the driver compile its shaders.
    void warm_up(Renderer& renderer, Tick ticks = ticks_before_drawing) {
        for (Tick tick = ticks_per_second; tick < ticks; ++tick) {
            step();
        }
        for (int tick = 0; tick < ticks_per_second; tick += ticks_a_frame) {
            play_a_frame();
        }
        for (int frame = 0; frame < 2; ++frame) {
            renderer.draw(play_a_frame(), picture_size);
            Renderer::finish();
        }
    }
};

/// While it lives, draw calls return at once. A software rasteriser shades vertices within them, on the caller's
/// thread, which would hide the renderer's own time.
class MutedDraws {
public:
    MutedDraws() = default;
    MutedDraws(const MutedDraws&) = delete;
    MutedDraws& operator=(const MutedDraws&) = delete;
    ~MutedDraws() {
        epoxy_glDrawArrays = arrays_;
        epoxy_glDrawElementsInstanced = instances_;
    }

private:
    PFNGLDRAWARRAYSPROC arrays_ = std::exchange(epoxy_glDrawArrays, [](auto...) {});
    PFNGLDRAWELEMENTSINSTANCEDPROC instances_ = std::exchange(epoxy_glDrawElementsInstanced, [](auto...) {});
};

struct FrameRate {
    double frames_a_second = 0;
    /// For each frame. It shows what a busy machine hides.
    double all_threads_ms = 0;
};

/// Of whole frames, each with its three ticks.
FrameRate frame_rate(Viewing& viewing, Renderer& renderer, float scale) {
    constexpr int repeats = 3;
    constexpr double seconds = 0.5;
    int all_frames = 0;
    const auto measure = [&] {
        const double start = wall_seconds();
        int frames = 0;
        for (; wall_seconds() - start < seconds; ++frames, ++all_frames) {
            renderer.draw(viewing.play_a_frame(), picture_size, scale);
            Renderer::finish();
        }
        return frames / (wall_seconds() - start);
    };
    const std::clock_t start = std::clock();
    const double rate = medians(repeats, {measure}).front();
    return {rate, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / all_frames};
}

/// A save also waits for the small picture that its slot shows.
double save_picture_milliseconds(Viewing& viewing, Renderer& renderer) {
    constexpr glm::ivec2 size{256, 144};
    const auto photograph = [&] {
        renderer.draw(viewing.presenter.compose(viewing.session.world(), {.pixels = size}), size);
        std::ignore = renderer.read_frame();
    };
    return 1000 * medians(5, {[&] { return seconds_of(photograph, wall_seconds); }}).front();
}

/// The thread's own time in a frame that shows one tick.
Json frame_costs(Viewing& viewing, Renderer& renderer) {
    std::array<std::vector<double>, 6> samples;
    auto& [observing, composing, submitting, total, calls, triangles] = samples;
    const MutedDraws muted;
    for (int frame = 0; frame < ticks_per_second; ++frame) {
        viewing.step();
        const Scene* scene = nullptr;
        observing.push_back(1000 * seconds_of([&] { viewing.presenter.observe(viewing.session.world()); }));
        composing.push_back(1000 * seconds_of([&] { scene = &viewing.compose(1); }));
        submitting.push_back(1000 * seconds_of([&] { renderer.draw(*scene, picture_size); }));
        Renderer::finish();
        total.push_back(observing.back() + composing.back() + submitting.back());
        calls.push_back(static_cast<double>(renderer.statistics().draw_calls));
        triangles.push_back(static_cast<double>(renderer.statistics().triangles));
    }
    return {{"draw_calls", std::lround(median(calls))},
            {"triangles", std::lround(median(triangles))},
            {"processor_ms", median(total)},
            {"observe_ms", median(observing)},
            {"compose_ms", median(composing)},
            {"submit_ms", median(submitting)}};
}

}  // namespace

Json drawing() {
    const Result<Window> window = Window::open({.size = picture_size, .visible = false});
    Result<Renderer> renderer = window ? Renderer::create(Quality::low) : Result<Renderer>(window.error());
    if (!renderer) {
        return {{"skipped", renderer.error().message}};
    }
    const std::shared_ptr<const Game> game = load_game(standard_features(), shipped_files() / "content").game;
    if (!game) {
        throw std::runtime_error("the shipped game does not load; `./run check` says why");
    }
    const Content& content = *game->content;
    constexpr int threads = 2;
    Json figures = {{"device", renderer->device()}};
    double least = std::numeric_limits<double>::max();
    for (const AssignmentId assignment : assignments_in(content)) {
        Playthrough playthrough(game, content[assignment].get<Assignment>().level, 1, threads);
        issue_loadout(playthrough.edit_world(), assignment);
        Viewing viewing{Session(std::move(playthrough), threads)};
        viewing.warm_up(*renderer);
        const FrameRate rate = frame_rate(viewing, *renderer, 1);
        least = std::min(least, rate.frames_a_second);
        Json& own = figures[content[assignment].name()];
        own["frames_a_second"] = rate.frames_a_second;
        own["all_threads_ms"] = rate.all_threads_ms;
        // As `play` draws it on a machine that is short of the aim.
        own["shrunk_frames_a_second"] = frame_rate(viewing, *renderer, Governor::least_scale).frames_a_second;
    }
    figures["least_frames_a_second"] = least;
    Viewing battle{Session(game, *content.find<LevelId>("stress"), 1, threads)};
    battle.warm_up(*renderer, ticks_to_settle);
    figures["stress"] = frame_costs(battle, *renderer);
    figures["stress"]["save_picture_ms"] = save_picture_milliseconds(battle, *renderer);
    figures["stress"]["frames_a_second"] = frame_rate(battle, *renderer, 1).frames_a_second;
    return figures;
}

}  // namespace enfilade::bench
