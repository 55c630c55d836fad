#include "enfilade/features/damage/damage.hpp"

namespace enfilade {

void Hurt::describe(Fields<Hurt>& fields) {
    fields.call("hurt", "A blow, or a pulse of a status effect, has landed.");
    fields.add("entity", &Hurt::entity, "On what.");
    fields.add("source", &Hurt::source, "Who has the credit.");
    fields.add("amount", &Hurt::amount, "What defences left of it.");
    fields.add("absorbed", &Hurt::absorbed, "What armour took.");
    fields.add("types", &Hurt::types, "Its flags.");
    fields.add("stat", &Hurt::stat, "What it came off.");
    fields.add("limb", &Hurt::limb, "Which it found, if any.");
    fields.add("point", &Hurt::point, "Where.").unit(Quantity::length);
    fields.add("direction", &Hurt::direction, "In which it travelled, if it had one.");
}

void Death::describe(Fields<Death>& fields) {
    fields.call("death", "What happens when it dies or breaks.");
    fields.add("cue", &Death::cue, "Set off at its middle.");
    fields.add("corpse", &Death::corpse, "Whether it stays. Unset: if it is animated, or is the player.");
    fields.add("parts", &Death::parts, "Parts of its model that fly off.");
    fields.add("leaves", &Death::leaves, "What is spawned in its place: a wreck, or rubble.");
    fields.add("explosion", &Death::explosion, "Goes off a moment later, to the credit of its killer.");
}

}  // namespace enfilade
