#include "enfilade/rules/behavior/blackboard.hpp"
#include "enfilade/rules/behavior/tree.hpp"

namespace enfilade {

void TreeState::describe(Fields<TreeState>& fields) {
    fields.call("tree_state", "Where a mind is in its tree.");
    fields.add("signature", &TreeState::signature, "Says which tree that is.");
    fields.add("slots", &TreeState::slots, "For each node: whether it runs, and what it remembers.");
}

void Note::describe(Fields<Note>& fields) {
    fields.call("note", "An entry on a blackboard.");
    fields.add("number", &Note::number, "A number.").range(-1e15, 1e15).shorthand();
    fields.add("who", &Note::who, "Someone.").state();
    fields.add("object", &Note::object, "An object of the level.").names("object");
    fields.add("place", &Note::place, "A place.").unit(Quantity::length).range(-1e8, 1e8);
}

}  // namespace enfilade
