#include "enfilade/rules/tablet/summons.hpp"

namespace enfilade {

std::vector<Choice> choices_of(Gesture /*gesture*/) {
    return {{"tap", "One press."}, {"double_tap", "Two presses, close together."}, {"hold", "One long press."}};
}

void Summoning::describe(Fields<Summoning>& fields) {
    fields.call("tablet", "How the tablet is brought up.");
    fields.add("in_the_hub", &Summoning::in_the_hub, "What brings the tablet up between operations.");
    fields.add("in_an_operation", &Summoning::in_an_operation, "A hold keeps it from coming up by accident.");
    fields.add("hold_time", &Summoning::hold_time, "How long a hold takes.").unit(Quantity::time).range(0.2, 1.5);
    fields.add("double_tap_time", &Summoning::double_tap_time, "The longest wait between two taps.")
        .unit(Quantity::time)
        .range(0.2, 1.5);
}

bool Summons::advance(const Summoning& summoning, Gesture gesture, const KeyFrame& key) {
    const bool pressed_lately = since_ && *since_ <= summoning.double_tap_time;
    if (key.presses > 0) {
        since_ = 0;
    } else if (since_) {
        *since_ += key.seconds;
    }
    if (gesture == Gesture::hold && !key.down) {
        since_.reset();
    }
    const bool complete = gesture == Gesture::hold  ? since_ && *since_ >= summoning.hold_time
                          : gesture == Gesture::tap ? key.presses > 0
                                                    : key.presses > (pressed_lately ? 0 : 1);
    if (complete) {
        since_.reset();
    }
    return complete;
}

}  // namespace enfilade
