#pragma once

#include "audio/mixer.hpp"
#include "campaign/profiler.hpp"
#include "editor/model/timeline.hpp"
#include "render/stage.hpp"
#include "shell/input.hpp"
#include "shell/pacer.hpp"
#include "shell/subtitles.hpp"
#include "shell/view/presenter.hpp"

namespace enfilade::editor {

/// A level being played in the editor. It touches no profile, save or setting.
class Rehearsal {
public:
    /// The settings must outlive it.
    Rehearsal(const std::shared_ptr<const Game>& game, LevelId level, std::uint64_t seed, const Settings& settings,
              ui::Measure measure);

    bool is_paused = false;
    /// How much of a second of play a real second gets.
    float rate = 1;
    /// The entity whose state is shown.
    EntityId watched = EntityId::none;

    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] const World& world() const { return timeline_.world(); }
    /// Of about the last second that was played.
    [[nodiscard]] const Profiler& costs() const { return costs_.shown(); }
    /// Rises whenever the world does not follow from the last one that was shown.
    [[nodiscard]] int generation() const { return generation_; }

    /// Whether the designer is the player. If not, the past is played again as it went, and then the player stands
    /// still.
    [[nodiscard]] bool is_in_control() const { return is_in_control_; }
    /// It does nothing in a level with no player. Taking control ends a pause.
    void take_control(bool takes);
    void handle(const SDL_Event& event) { input_.handle(event); }
    /// What the designer last played with.
    [[nodiscard]] Device device() const { return input_.device(); }

    /// Runs the ticks that are due.
    void advance(float seconds);
    /// It pauses, and leaves the player.
    Result<> seek(Tick tick);
    void step_once();
    Result<> adopt(const std::shared_ptr<const Game>& game);

    /// Through the player's eyes, or else those of `camera`. It holds until the next call.
    Scene& compose(const Camera& camera, glm::ivec2 pixels);

private:
    void tick();
    void start_afresh();

    Timeline timeline_;
    const Settings& settings_;
    Input input_;
    Pacer pacer_;
    Pacer::Frame frame_;
    Mixer mixer_;
    Presenter presenter_;
    Subtitles subtitles_;
    Stage stage_;
    Scene scene_;
    RecentCosts costs_;
    bool is_in_control_ = false;
    int generation_ = 0;
};

}  // namespace enfilade::editor
