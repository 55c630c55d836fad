#include "features/hazards/exhaustion.hpp"

#include "enfilade/features/player/player.hpp"
#include "enfilade/world/world.hpp"
#include "features/hazards/when_empty.hpp"

namespace enfilade {
namespace {

void suffer(World& world, EntityId entity, StatId stat, const WhenEmpty& want) {
    const Vec3 point =
        entity == find_player(world) ? eye_of(world, entity).position : world.get<Transform>(entity).position;
    Random random = world.random(entity, "exhaustion").fork(stat.index);
    Damage damage = roll(want.damage, random);
    damage.point = point;
    std::ignore = hurt(world, entity, damage);
    cue(world, {.effect = want.cue, .position = point, .by = entity});
}

void run_exhaustion(World& world) {
    for (const StatEmptied& event : world.events<StatEmptied>()) {
        const auto* want = event.stat ? world.content()[event.stat].find<WhenEmpty>() : nullptr;
        if (want != nullptr && !want->warning.empty() && event.entity == find_player(world)) {
            world.emit(Announcement{want->warning});
        }
    }
    std::uint32_t index = 0;
    for (const Definition& kind : world.content().all(StatId::kind)) {
        const StatId id{index++};
        const auto* want = kind.find<WhenEmpty>();
        if (want == nullptr || world.tick() % to_ticks(want->period) != 0) {
            continue;
        }
        for (const auto [entity, stats] : world.each<Stats>()) {
            if (const Stat* stat = find_stat(world, entity, id); stat != nullptr && is_empty(*stat) && !stats.died_at) {
                suffer(world, entity, id, *want);
            }
        }
    }
}

}  // namespace

void WhenEmpty::describe(Fields<WhenEmpty>& fields) {
    fields.call("when_empty", "What befalls the owner of this stat for as long as it is at its minimum.");
    fields.add("damage", &WhenEmpty::damage, "Dealt once in each period.").required();
    fields.add("period", &WhenEmpty::period, "Between one dose and the next.").unit(Quantity::time).range(0.02, 3600);
    fields.add("cue", &WhenEmpty::cue, "Set off with each dose.");
    fields.add("warning", &WhenEmpty::warning, "What the player is told as theirs runs out.");
}

void add_exhaustion(Registry& registry) {
    registry.part<WhenEmpty>(StatId::kind);
    registry.system(Phase::hurt, "hurt those whose stats are empty", run_exhaustion);
}

}  // namespace enfilade
