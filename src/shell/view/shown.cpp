#include "shell/view/shown.hpp"

namespace enfilade {

void RingChoice::describe(Fields<RingChoice>& fields) {
    fields.call("ring", "How the ring looks.");
    fields.add("material", &RingChoice::material, "What its band is made of.");
    fields.add("fine", &RingChoice::fine, "Its colour while you are well.");
    fields.add("caution", &RingChoice::caution, "Its colour while you are hurt.");
    fields.add("danger", &RingChoice::danger, "Its colour while you are near death.");
}

void Shown::describe(Fields<Shown>& fields) {
    fields.call("view", "What you see.");
    fields.add("field_of_view", &Shown::field_of_view, "From the top of the picture to the bottom.")
        .unit(Quantity::angle)
        .range(50, 100);
    fields.add("text_size", &Shown::text_size, "On the tablet, and in hints and captions.")
        .unit(Quantity::share)
        .range(0.8, 1.3);
    fields.add("captions", &Shown::captions, "Names the sounds that matter, and shows where they come from.");
    fields.add("hints", &Shown::hints, "Teaches each control when it is first of use.");
    fields.add("objective_cue", &Shown::objective_cue, "A quiet mark that shows the way to the objective.");
    fields.add("health_indicator", &Shown::health_indicator, "A plain health bar on the screen, as well as the ring.");
    fields.add("damage_numbers", &Shown::numbers, "The harm that each of your hits does.");
    fields.add("gore", &Shown::gore, "Blood and flying limbs.");
    fields.add("reduced_flashing", &Shown::reduced_flashing, "Softens muzzle flashes, blasts and all that blinks.");
    fields.add("ring", &Shown::ring, "How the ring looks.");
}

}  // namespace enfilade
