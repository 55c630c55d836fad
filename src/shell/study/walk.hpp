#pragma once

#include "render/props.hpp"
#include "study/run.hpp"

namespace enfilade {

/// A participant's halls, one for each trial, and where in them the participant is. It needs no world and no window.
class StudyWalk {
public:
    /// It begins before the hall of the run's next trial. Both must outlive it.
    StudyWalk(const Content& content, const StudyRun& run);

    /// Sets out for the hall of the run's next trial.
    void set_out();
    /// `push` is to the right and forward, and `turn` to the left. Guided walking uses neither.
    void advance(float seconds, Vec2 push, float turn);
    /// The view is then the same in every trial: from the middle of the hall's mouth, along it.
    [[nodiscard]] bool has_arrived() const { return share_ >= 1; }
    /// At the corner before that hall. The first has none.
    [[nodiscard]] bool turns_left() const;

    /// All but the overlay is replaced.
    void compose(Scene& scene);
    /// Adds the figure of the run's next trial.
    void add_target(glm::ivec2 pixels, Scene& scene);

private:
    [[nodiscard]] const HallPiece& hall() const { return built_.pieces[piece_]; }
    [[nodiscard]] Vec2 on_the_way(float distance) const;
    void follow_the_way(float seconds);
    void roam(float seconds, Vec2 push, float turn);
    void add(const Placement& placement, Scene& scene);

    const Content& content_;
    const StudyRun& run_;
    const Study& study_;
    TargetGrid grid_;
    BuiltHalls built_;
    Props props_;
    std::size_t piece_;
    Vec2 place_;
    float yaw_;
    /// Where the part of the way that the view makes by itself began, and how much of that is done.
    Vec2 from_{0};
    float from_yaw_ = 0;
    float share_ = 0;
    bool roaming_ = false;
    std::uint32_t blocks_ = 0;
};

}  // namespace enfilade
