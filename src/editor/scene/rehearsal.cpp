#include "editor/scene/rehearsal.hpp"

#include "enfilade/features/logic/flow.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/world/travel.hpp"

namespace enfilade::editor {

Rehearsal::Rehearsal(const std::shared_ptr<const Game>& game, LevelId level, std::uint64_t seed,
                     const Settings& settings, ui::Measure measure)
    : timeline_(Playthrough(game, level, seed)), settings_(settings), input_(settings), mixer_(game->content) {
    subtitles_.measure = std::move(measure);
    presenter_.shown = settings.shown;
    stage_.viewer.gore = settings.shown.gore;
    mixer_.set_volumes(settings.volumes);
    start_afresh();
    take_control(true);
}

void Rehearsal::start_afresh() {
    presenter_.reset();
    stage_.reset();
    subtitles_.reset();
    mixer_.reset();
    presenter_.observe(world());
    stage_.observe(world());
    ++generation_;
}

void Rehearsal::take_control(bool takes) {
    is_in_control_ = takes && find_player(world()) != EntityId::none;
    is_paused = is_paused && !is_in_control_;
    input_.clear();
}

void Rehearsal::tick() {
    is_in_control_ ? timeline_.step(input_.take_command(world().content())) : timeline_.step_again();
    if (!world().events<Arrived>().empty()) {
        start_afresh();
    } else {
        presenter_.observe(world());
        stage_.observe(world());
    }
    costs_.add(costs_of(world()));
    mixer_.hear(world());
    subtitles_.observe(world(), settings_.shown);
}

void Rehearsal::advance(float seconds) {
    const float pace = rate * time_scale(world());
    mixer_.pause(is_paused);
    mixer_.set_rate(pace);
    frame_ = is_paused ? Pacer::Frame{.blend = 1} : pacer_.advance(seconds, pace);
    input_.advance(is_in_control_ ? seconds : 0);
    for (int i = 0; i < frame_.ticks; ++i) {
        tick();
    }
}

Result<> Rehearsal::seek(Tick tick) {
    is_paused = true;
    is_in_control_ = false;
    Result<> sought = timeline_.seek(tick);
    start_afresh();
    return sought;
}

void Rehearsal::step_once() {
    is_paused = true;
    is_in_control_ = false;
    tick();
    frame_ = {.seconds = tick_seconds, .blend = 1};
}

Result<> Rehearsal::adopt(const std::shared_ptr<const Game>& game) {
    Result<> adopted = timeline_.adopt(game);
    if (adopted) {
        mixer_.take_up(game->content);
        start_afresh();
    }
    return adopted;
}

Scene& Rehearsal::compose(const Camera& camera, glm::ivec2 pixels) {
    const float seconds = std::exchange(frame_.seconds, 0);
    const auto prompts = [this](std::string_view text) {
        return with_prompts(text, settings_, input_.device(), false);
    };
    // Both are composed, seen or not, since that is what ages their effects.
    scene_.clear();
    scene_.camera = camera;
    stage_.pixels = pixels;
    stage_.compose(world(), frame_.blend, seconds, scene_);
    Scene& own = presenter_.compose(world(), {.blend = frame_.blend,
                                              .seconds = seconds,
                                              .pixels = pixels,
                                              .pending_turn = input_.pending_turn(),
                                              .use_key = settings_.bindings.name_of(Control::use, input_.device()),
                                              .prompts = prompts});
    input_.magnification = presenter_.magnification();
    Scene& scene = is_in_control_ ? own : scene_;
    subtitles_.draw(seconds, scene.camera, pixels, settings_.shown, prompts, 0, scene.overlay);
    mixer_.update(scene.camera.position, scene.camera.rotation, is_in_control_ ? find_player(world()) : EntityId::none,
                  seconds);
    return scene;
}

}  // namespace enfilade::editor
