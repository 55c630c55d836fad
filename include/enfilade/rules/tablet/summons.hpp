#pragma once

#include "enfilade/core/describe.hpp"

namespace enfilade {

/// What is done with a key.
enum class Gesture { tap, double_tap, hold };
std::vector<Choice> choices_of(Gesture gesture);

/// What a player must do with one key to bring the tablet up.
struct Summoning {
    Gesture in_the_hub = Gesture::double_tap;
    Gesture in_an_operation = Gesture::hold;
    float hold_time = 0.4F;
    /// From one press to the next.
    float double_tap_time = 0.4F;

    static void describe(Fields<Summoning>& fields);
};

/// What a key did in one frame.
struct KeyFrame {
    int presses = 0;
    /// At the frame's end.
    bool down = false;
    float seconds = 0;
};

/// Recognises a gesture. Assign `{}` to forget one that is under way, as when the window loses focus.
class Summons {
public:
    /// Call it once for each frame. True in the one frame that completes the gesture. A press is timed from the end of
    /// its frame, so that a slow frame cannot make a hold of a tap.
    bool advance(const Summoning& summoning, Gesture gesture, const KeyFrame& key);

private:
    /// Since the press that may begin a gesture.
    std::optional<float> since_;
};

}  // namespace enfilade
