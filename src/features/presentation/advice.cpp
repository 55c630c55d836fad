#include "features/presentation/advice.hpp"

#include <algorithm>

namespace enfilade {

void Caption::describe(Fields<Caption>& fields) {
    fields.call("caption", "Names the sound for a player who has captions on.");
    fields.add("text", &Caption::text, "A few words. Sounds with the same words share a line.").required().shorthand();
}

std::vector<Choice> choices_of(TipOccasion /*occasion*/) {
    return {{"always", "From the start."},
            {"walking", "The player is walking forward."},
            {"low_on_rounds", "The gun is down to a fifth of its magazine, and there are rounds to load."},
            {"hurt", "Health is below 60%, and the player carries something that heals."},
            {"scope_in_hand", "The weapon in hand has a scope."},
            {"scope_at_eye", "The player is looking through a scope."},
            {"dark", "The light level is below 30%, and the player's torch is off."},
            {"objective", "An objective has changed in the last 30 seconds."}};
}

void Tip::describe(Fields<Tip>& fields) {
    fields.call("teaching", "What a tip says, and when.");
    fields.add("text", &Tip::text, "A control's name in braces stands for its key or button.").required();
    fields.add("when", &Tip::when, "It shows while this holds.");
    fields.add("after", &Tip::after, "How long that must have held.").unit(Quantity::time).range(0, 600);
    fields.add("done_by", &Tip::done_by, "Once the player has used any of these, it never shows again.").required();
    fields.add("at_any_time", &Tip::at_any_time, "Whether a use counts even while `when` does not hold.");
    fields.check([](const Tip& tip, Faults& faults) {
        check_prompts(tip.text, "text", faults);
        if (std::ranges::any_of(tip.done_by, [](Control control) { return control > Control::tablet; })) {
            faults.push_back({"done_by", "a tip can wait only for the tablet, and for controls that act in the world"});
        }
    });
}

void add_advice(Registry& registry) {
    registry.part<Caption>("sound");
    registry.kind("tip", "Teaches a control when it is first of use.");
    registry.part<Tip>("tip").inlined();
}

}  // namespace enfilade
