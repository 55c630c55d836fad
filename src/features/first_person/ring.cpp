#include "features/first_person/ring.hpp"

namespace enfilade {

void RingMaterial::describe(Fields<RingMaterial>& fields) {
    fields.call("finish", "What a ring is made of.");
    fields.add("title", &RingMaterial::title, "What the player reads.").required();
    fields.add("order", &RingMaterial::order, "Its place among the choices.").range(-1000, 1000);
    fields.add("band", &RingMaterial::band, "The material of the ring's part \"band\".");
}

void RingColors::describe(Fields<RingColors>& fields) {
    fields.call("preset", "The three colours of a ring's stripe.");
    fields.add("title", &RingColors::title, "What the player reads.").required();
    fields.add("order", &RingColors::order, "Its place among the choices.").range(-1000, 1000);
    fields.add("fine", &RingColors::fine, "In good health.");
    fields.add("caution", &RingColors::caution, "When hurt.");
    fields.add("danger", &RingColors::danger, "Near death.");
}

void SmartRing::describe(Fields<SmartRing>& fields) {
    fields.call("ring", "The ring that tells a player their health.");
    fields.add("model", &SmartRing::model, R"(Its part "stripe" glows, and its part "band" is of the material.)");
    fields.add("material", &SmartRing::material, "Until the player chooses another.");
    fields.add("colors", &SmartRing::colors, "Until the player chooses others.");
    fields.add("glow", &SmartRing::glow, "How strongly the stripe shines, whatever the exposure.").range(0, 10);
    fields.add("ember", &SmartRing::ember, "How bright it is between blinks.").unit(Quantity::share).range(0, 1);
    fields.add("vitals", &SmartRing::vitals, "Its thresholds and timings.");
    fields.add("in_sun", &SmartRing::in_sun, "How it blinks while the sun harms its wearer.");
}

}  // namespace enfilade
