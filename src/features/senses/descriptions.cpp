#include "enfilade/features/senses/senses.hpp"

namespace enfilade {

using enum Quantity;

void Among::describe(Fields<Among>& fields) {
    fields.call("among", "Whom it takes notice of.");
    fields.add("objects", &Among::objects, "Objects of the level. With no objects, tags or layers: everything.")
        .names("object");
    fields.add("tags", &Among::tags, "Whatever has one of these.");
    fields.add("layers", &Among::layers, "Whatever is on one of these.");
    fields.add("roles", &Among::roles, "If it lists any, only those who have one.");
    fields.add("except_roles", &Among::except_roles, "Never those who have one.");
    fields.add("height_difference", &Among::height_difference, "Never those who stand farther above or below it.")
        .unit(length)
        .range(0, 1e4);
}

void Awareness::describe(Fields<Awareness>& fields) {
    fields.call("awareness", "What someone knows of the enemy.");
    fields.add("enemy", &Awareness::enemy, "Who it is.");
    fields.add("seen", &Awareness::seen, "What is in sight of it.");
    fields.add("place", &Awareness::place, "Where it was last seen or heard.");
    fields.add("at", &Awareness::at, "When that was.").range(0, 1e15);
    fields.add("tried", &Awareness::tried, "The last hidden enemy that a scan tried.");
    fields.add("tried_at", &Awareness::tried_at, "The square of the distance to that one.").range(0, 1e30);
}

void Senses::describe(Fields<Senses>& fields) {
    fields.call("senses", "Sees, hears and remembers those whom its faction attacks.");
    fields.add("distance", &Senses::distance, "How far it sees in full light.").unit(length).range(0, 1e4).shorthand();
    fields.add("field_of_view", &Senses::field_of_view, "The whole width of a cone about the way that it faces.")
        .unit(angle)
        .range(0, 360);
    fields.add("nearby", &Senses::nearby, "Within this it needs neither light nor to face them.")
        .unit(length)
        .range(0, 1e4);
    fields.add("eye_height", &Senses::eye_height, "Above its origin.").unit(length).range(-1000, 1000);
    fields.add("in_darkness", &Senses::in_darkness, "What total darkness leaves of its distance.")
        .unit(share)
        .range(0, 1);
    fields.add("hearing", &Senses::hearing, "Multiplies the distance that noises carry; 0 is deaf.").range(0, 100);
    fields.add("through_walls", &Senses::through_walls, "What something solid in between leaves of that distance.")
        .unit(share)
        .range(0, 1);
    fields.add("memory", &Senses::memory, "How long it remembers where an enemy was.").unit(time).range(0, 1e6);
    fields.add("period", &Senses::period, "Between one scan and the next.").unit(time).range(0, 60);
    fields.add("most_looks", &Senses::most_looks, "How many bodies a scan may try. The next scan goes on to others.")
        .range(2, 32);
    fields.add("distraction", &Senses::distraction, "It turns to an enemy within this share of its own's distance.")
        .unit(share)
        .range(0, 1);
    fields.add("among", &Senses::among, "Whom it takes notice of.").inlined();
    fields.add("knows", &Senses::knows, "What it knows of the enemy.").state();
}

void LightLevel::describe(Fields<LightLevel>& fields) {
    fields.call("light_level", "How much light eyes have, away from lamps. It does not change what is drawn.");
    fields.add("level", &LightLevel::level, "From 0, total darkness, to 1.").unit(share).range(0, 1).shorthand();
    fields.add("fades_to", &LightLevel::fades_to, "The level that it comes to.").unit(share).range(0, 1);
    fields.add("fade_time", &LightLevel::fade_time, "How long that takes.").unit(time).range(0, 1e6);
}

void Loudness::describe(Fields<Loudness>& fields) {
    fields.call("loudness", "How well enemies hear it.");
    fields.add("distance", &Loudness::distance, "How far it carries.").unit(length).range(0, 1e5).shorthand();
}

void Noise::describe(Fields<Noise>& fields) {
    fields.call("noise", "Something that can be heard.");
    fields.add("position", &Noise::position, "Where.");
    fields.add("loudness", &Noise::loudness, "How far it carries.").unit(length);
    fields.add("source", &Noise::source, "Who made it.");
}

void Spotted::describe(Fields<Spotted>& fields) {
    fields.call("spotted", "An enemy comes into sight.");
    fields.add("by", &Spotted::by, "Who sees.");
    fields.add("enemy", &Spotted::enemy, "Who is seen.");
}

}  // namespace enfilade
