#include "enfilade/features/player/player.hpp"
#include "enfilade/world/world.hpp"
#include "features/assignments/parts.hpp"
#include "features/damage/handicap.hpp"

namespace enfilade {
namespace {

struct ChosenDifficulty {
    DifficultyId difficulty;

    static void describe(Fields<ChosenDifficulty>& fields) {
        fields.call("chosen_difficulty", "What the player has last set.");
        fields.add("difficulty", &ChosenDifficulty::difficulty, "Unset: the game's default.").state();
    }
};

void apply_difficulty(World& world) {
    for (const SetDifficulty& set : world.events<SetDifficulty>()) {
        world.resource<ChosenDifficulty>().difficulty = set.difficulty;
    }
    auto& handicap = world.resource<Handicap>();
    handicap = {};
    const DifficultyId id = difficulty_of(world);
    if (!id) {
        return;
    }
    const auto& now = world.content()[id].get<Difficulty>();
    if (now.harm_taken != 1 || now.harm_dealt != 1 || now.harm_to_allies != 1) {
        handicap = {find_player(world), now.harm_taken, now.harm_dealt, now.harm_to_allies};
    }
    auto& appraisal = world.resource<Appraisal>();
    if (!appraisal.is_final &&
        (!appraisal.easiest || now.order < world.content()[appraisal.easiest].get<Difficulty>().order)) {
        appraisal.easiest = id;
    }
}

}  // namespace

DifficultyId difficulty_of(const World& world) {
    const DifficultyId chosen = world.resource<ChosenDifficulty>().difficulty;
    return chosen ? chosen : world.content().game().difficulty;
}

void Difficulty::describe(Fields<Difficulty>& fields) {
    fields.call("difficulty_info", "What a difficulty is called, and what it changes.");
    fields.add("title", &Difficulty::title, "What players see.").required();
    fields.add("note", &Difficulty::note, "A line that helps them to choose.");
    fields.add("order", &Difficulty::order, "Lower ones are easier, and are listed first.");
    fields.add("harm_taken", &Difficulty::harm_taken, "Multiplies all harm to the player.").range(0, 100);
    fields.add("harm_dealt", &Difficulty::harm_dealt, "Multiplies the player's harm to any but their side.")
        .range(0.01, 100);
    fields.add("harm_to_allies", &Difficulty::harm_to_allies, "Multiplies others' harm to the player's side.")
        .range(0, 100);
}

void SetDifficulty::describe(Fields<SetDifficulty>& fields) {
    fields.call("set_difficulty", "The player chooses how hard the game is, from this tick on.");
    fields.add("difficulty", &SetDifficulty::difficulty, "Unset: the game's default.");
}

void add_difficulties(Registry& registry) {
    registry.kind(DifficultyId::kind, "How hard the game is.");
    registry.part<Difficulty>(DifficultyId::kind).inlined();
    registry.travelling_resource<ChosenDifficulty>();
    registry.action<SetDifficulty>();
    registry.system(Phase::commands, "apply the difficulty", apply_difficulty);
}

}  // namespace enfilade
