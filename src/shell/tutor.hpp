#pragma once

#include "enfilade/world/world.hpp"
#include "features/presentation/advice.hpp"

namespace enfilade {

/// Chooses which tip to show, one at a time, and notices what the player has learned.
class Tutor {
public:
    static constexpr float seconds_shown = 10;
    /// Before a tip that was not acted on comes again, and between any two.
    static constexpr float seconds_to_rest = 120;
    static constexpr float seconds_between = 2;

    /// `learned` holds the names of tips, and must outlive it.
    explicit Tutor(std::vector<std::string>& learned) : learned_(&learned) {}

    /// Call it after each tick. Unless it `may_speak`, it only learns.
    void observe(const World& world, bool tablet_raised, bool may_speak);
    /// Null if there is none. It holds until the next `observe`.
    [[nodiscard]] const std::string* text() const { return showing_.empty() ? nullptr : &text_; }

private:
    struct Progress {
        /// For how long its occasion has held.
        float held = 0;
        float resting = 0;
    };

    void put_away();

    std::vector<std::string>* learned_;
    std::map<std::string, Progress, std::less<>> progress_;
    std::string showing_;
    std::string text_;
    /// Since a tip was last shown or put away.
    float seconds_ = seconds_between;
    float objective_fresh_for_ = 0;
};

}  // namespace enfilade
