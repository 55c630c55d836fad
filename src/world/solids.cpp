#include "enfilade/world/solids.hpp"

namespace enfilade {

void Appearance::describe(Fields<Appearance>& fields) {
    fields.call("model", "What it looks like.");
    fields.add("name", &Appearance::model, "The model's definition.").required().shorthand();
    fields.add("without", &Appearance::without, "Parts, with their children, that are neither drawn nor solid.");
    fields.add("tint", &Appearance::tint, "Multiplies its colours.");
    fields.add("shadow", &Appearance::shadow, "Whether it casts one.");
    fields.add("only", &Appearance::only, "If it names any parts, all but these and their children are left out.");
    fields.add("gore", &Appearance::gore, "Whether it is hidden from a player who has turned gore off.");
}

bool Appearance::shows(const Model& its_model, std::uint32_t node) const {
    return (only.empty() || its_model.is_under(node, only)) && (without.empty() || !its_model.is_under(node, without));
}

void Block::describe(Fields<Block>& fields) {
    fields.call("block", "A blockout shape: drawn, and solid as it is drawn.");
    fields.add("shape", &Block::shape, "Which shape.").inlined();
    fields.add("material", &Block::material, "How it looks.").inlined();
    fields.add("shadow", &Block::shadow, "Whether it casts one.");
}

std::vector<Choice> choices_of(Fit /*fit*/) {
    return {{"box", "The smallest box round it, square to its own axes."},
            {"hull", "The smallest convex shape round it."},
            {"mesh", "Its very triangles. Not for loose bodies."},
            {"none", "Not solid."}};
}

void Collider::describe(Fields<Collider>& fields) {
    fields.call("collider", "Makes it solid.");
    fields.add("fit", &Collider::fit, "How it follows the model or block. Unset: exactly, or by a hull if loose.");
    fields.add("shape", &Collider::shape, "A shape in place of the model or block.").inlined();
    fields.add("offset", &Collider::offset, "Moves that shape from the origin.")
        .unit(Quantity::length)
        .range(-1e4, 1e4);
    fields.add("surface", &Collider::surface, "What bullets meet. Without one, they stop.");
    fields.add("friction", &Collider::friction, "0 is ice and 1 is rubber.").range(0, 10);
    fields.add("stops_rays", &Collider::stops_rays, "Whether bullets, blasts and lines of sight meet it.");
    fields.add("stops_walkers", &Collider::stops_walkers, "Whether those who walk meet it.");
}

std::vector<Choice> choices_of(Motion /*motion*/) {
    return {{"loose", "Falls, tumbles and can be pushed."},
            {"driven", "Goes where systems put it, and shoves what is in the way."},
            {"walking", "Goes where systems put it, and only blocks."}};
}

void Body::describe(Fields<Body>& fields) {
    fields.call("body", "Lets a solid move.");
    fields.add("motion", &Body::motion, "What moves it.").shorthand();
    fields.add("mass", &Body::mass, "Its mass.").unit(Quantity::mass).range(0.001, 1e7);
    fields.add("bounce", &Body::bounce, "The share of its speed that it keeps in a bounce.").range(0, 1);
    fields.add("gravity_factor", &Body::gravity_factor, "How strongly gravity pulls it.").range(-10, 10);
    fields.add("velocity", &Body::velocity, "How fast it moves.").unit(Quantity::speed).range(-1e11, 1e11);
    fields.add("spin", &Body::spin, "How fast it turns about each axis.")
        .unit(Quantity::angular_speed)
        .range(-1e5, 1e5);
}

void PhysicsOverloaded::describe(Fields<PhysicsOverloaded>& fields) {
    fields.call("physics_overloaded", "Too many bodies touch at once.");
}

}  // namespace enfilade
