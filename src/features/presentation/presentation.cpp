#include "enfilade/features/presentation/presentation.hpp"

#include "enfilade/features/presentation/environment.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"
#include "features/presentation/advice.hpp"
#include "features/presentation/effects.hpp"
#include "features/presentation/sounds.hpp"
#include "features/presentation/trail.hpp"

namespace enfilade {

void Pose::describe(Fields<Pose>& fields) {
    fields.call("pose", "Moves named parts of the model. It changes only what is drawn.");
    fields.add("parts", &Pose::parts, "By part name: a move within that part's own frame.");
}

void Light::describe(Fields<Light>& fields) {
    fields.call("light", "A point light or, with a cone, a spot.");
    fields.add("color", &Light::color, "Its colour.");
    fields.add("intensity", &Light::intensity, "Its brightness; 1 is a room lamp.").range(0, 1000);
    fields.add("range", &Light::range, "Where it has faded to nothing.").unit(Quantity::length).range(0.01, 1000);
    fields.add("offset", &Light::offset, "From the object's origin.").unit(Quantity::length).range(-1e4, 1e4);
    fields.add("cone", &Light::cone, "Makes it a spot along the object's -Z: the angle from its middle to its edge.")
        .unit(Quantity::angle)
        .range(1, 90);
    fields.add("softness", &Light::softness, "The share of the cone over which it fades toward the edge.")
        .unit(Quantity::share)
        .range(0, 1);
}

void Beam::describe(Fields<Beam>& fields) {
    fields.call("beam", "A glowing line.");
    fields.add("from", &Beam::from, "One end, in the object's own space.").unit(Quantity::length).range(-1e5, 1e5);
    fields.add("to", &Beam::to, "The other end.").unit(Quantity::length).range(-1e5, 1e5);
    fields.add("color", &Beam::color, "Its colour.");
    fields.add("width", &Beam::width, "Its thickness.").unit(Quantity::length).range(0, 100);
}

void Label::describe(Fields<Label>& fields) {
    fields.call("label", "Flat, centred text that is read from the object's +Z side.");
    fields.add("text", &Label::text, "One line or several.").shorthand();
    fields.add("size", &Label::size, "The height of a line.").unit(Quantity::length).range(0.001, 100);
    fields.add("color", &Label::color, "Its colour.");
    fields.add("offset", &Label::offset, "From the object's origin.").unit(Quantity::length).range(-1e4, 1e4);
    fields.add("glow", &Label::glow, "How strongly it shines; 0 is paint.").range(0, 100);
}

void Cue::describe(Fields<Cue>& fields) {
    fields.call("cue", "An effect goes off.");
    fields.add("effect", &Cue::effect, "Which.");
    fields.add("position", &Cue::position, "Where.");
    fields.add("direction", &Cue::direction, "A surface's normal, or the way a barrel points.");
    fields.add("on", &Cue::on, "What a mark sticks to.");
    fields.add("by", &Cue::by, "Who made it with their own body or gear.");
}

void cue(World& world, const Cue& event) {
    if (event.effect) {
        world.emit(event);
    }
}

void Announcement::describe(Fields<Announcement>& fields) {
    fields.call("announcement", "A line of text for the player.");
    fields.add("text", &Announcement::text, "What it says.");
}

void Streak::describe(Fields<Streak>& fields) {
    fields.call("streak", "Part of a tracer's path.");
    fields.add("from", &Streak::from, "Its start.");
    fields.add("to", &Streak::to, "Its end.");
    fields.add("color", &Streak::color, "Its colour.");
    fields.add("flown", &Streak::flown, "How far the bullet had flown at the start.");
    fields.add("by", &Streak::by, "Who fired it.");
}

void Trail::describe(Fields<Trail>& fields) {
    fields.call("trail", "Every round that it fires leaves a fading line in the round's colour.");
    fields.add("width", &Trail::width, "Of the line.").unit(Quantity::length).range(0, 10);
    fields.add("life", &Trail::life, "How long it takes to fade.").unit(Quantity::time).range(0.01, 10);
}

void presentation_feature(Registry& registry) {
    registry.kind("effect", "What is seen and heard when something happens.");
    registry.part<Particles>("effect");
    registry.part<Flash>("effect");
    registry.part<ImpactMark>("effect");
    registry.part<Gore>("effect");
    registry.part<Environment>("level");
    registry.resource<Environment>();
    add_sounds(registry);
    add_advice(registry);
    registry.component<Pose>();
    registry.component<Light>();
    registry.component<Beam>();
    registry.component<Trail>();
    registry.component<Label>();
    registry.event<Cue>();
    registry.event<Announcement>();
    registry.unlogged_event<Streak>();
}

}  // namespace enfilade
