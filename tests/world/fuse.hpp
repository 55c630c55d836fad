#pragma once

#include "enfilade/world/solids.hpp"
#include "support/scene.hpp"

/// A feature as a user would write it.
namespace enfilade::test {

struct Fuse {
    float delay = 1;
    PrefabId leaves;
    Tick burnt = 0;

    static void describe(Fields<Fuse>& fields) {
        fields.call("fuse", "Burns down, and leaves something behind.");
        fields.add("delay", &Fuse::delay, "How long it burns.").unit(Quantity::time).range(0, 60);
        fields.add("leaves", &Fuse::leaves, "What takes its place.");
        fields.add("burnt", &Fuse::burnt, "For how long it has burnt.").state();
    }
};

struct Bang {
    EntityId entity = EntityId::none;
    bool still_there = false;

    static void describe(Fields<Bang>& fields) {
        fields.call("bang", "A fuse ends.");
        fields.add("entity", &Bang::entity, "Which.");
        fields.add("still_there", &Bang::still_there, "Whether it existed just after it was destroyed.");
    }
};

struct Tally {
    int bangs = 0;
    int gone_by_then = 0;
    std::uint64_t luck = 0;

    static void describe(Fields<Tally>& fields) {
        fields.call("tally", "Counts bangs.");
        fields.add("bangs", &Tally::bangs, "How many.");
        fields.add("gone_by_then", &Tally::gone_by_then, "How many were gone in the later phase.");
        fields.add("luck", &Tally::luck, "The last random number.");
    }
};

inline void fuse_feature(Registry& registry) {
    registry.component<Fuse>();
    registry.event<Bang>();
    registry.resource<Tally>();
    registry.part<Tally>("level");
    // Added before the system that it follows, to show that phases set the order.
    registry.system(Phase::level_logic, "count", [](World& world) {
        for (const Bang& bang : world.events<Bang>()) {
            auto& tally = world.resource<Tally>();
            ++tally.bangs;
            tally.gone_by_then += world.exists(bang.entity) ? 0 : 1;
            tally.luck = world.random(bang.entity, "luck").next();
        }
    });
    registry.system(Phase::think, "burn", [](World& world) {
        for (auto [entity, fuse] : world.each<Fuse>()) {
            if (++fuse.burnt >= to_ticks(fuse.delay)) {
                world.destroy(entity);
                world.emit(Bang{entity, world.exists(entity)});
                if (fuse.leaves) {
                    world.spawn(fuse.leaves, world.get<Transform>(entity));
                }
            }
        }
    });
}

inline std::shared_ptr<const Game> fuse_game(std::string_view toml) {
    return make_game(toml, Base::nothing, {fuse_feature});
}

}  // namespace enfilade::test
