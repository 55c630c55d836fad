#include "features/swarms/swarms.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "enfilade/features/logic/logic.hpp"
#include "enfilade/features/senses/senses.hpp"
#include "enfilade/features/spawners/spawners.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/world/objects.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"
#include "features/swarms/parts.hpp"

namespace enfilade {
namespace {

void enlist(World& world, EntityId director, const Swarm& swarm, EntityId entity) {
    if (world.find<SwarmMember>(entity) == nullptr && world.find<Mind>(entity) != nullptr) {
        world.set(entity, SwarmMember{director});
        world.get<Mind>(entity).home = swarm_home(world, director, swarm);
        brief(world, swarm, entity);
    }
}

void enlist_the_placed(World& world) {
    for (const auto [director, swarm] : world.each<Swarm>()) {
        for (const std::string& name : swarm.objects) {
            enlist(world, director, swarm, world.placed(name));
        }
    }
}

void enlist_the_spawned(World& world) {
    for (const auto [director, swarm] : world.each<Swarm>()) {
        for (const std::string& name : swarm.spawners) {
            const EntityId spawner = world.placed(name);
            const auto is_its = [&](const SpawnMade& made) { return made.spawner == spawner; };
            // What a spawner adopts is its own from the first tick.
            if (world.level_ticks() > 0 && std::ranges::none_of(world.events<SpawnMade>(), is_its)) {
                continue;
            }
            for (const auto [entity, spawned] : world.each<Spawned>()) {
                if (spawned.spawner == spawner) {
                    enlist(world, director, swarm, entity);
                }
            }
        }
    }
}

/// So a director that moves takes its swarm along.
void keep_homes(World& world) {
    for (const auto [entity, member] : world.each<SwarmMember>()) {
        const auto* swarm = world.find<Swarm>(member.director);
        if (auto* mind = swarm != nullptr ? world.find<Mind>(entity) : nullptr) {
            mind->home = swarm_home(world, member.director, *swarm);
        }
    }
}

void check_swarms(Preparation& preparation) {
    std::map<std::string, std::string> directors;
    for (const Definition& object : preparation.definition().nested("objects")) {
        const auto& swarm = object.get<Swarm>();
        const auto check = [&](std::string_view key, const std::vector<std::string>& names, const Type& needed) {
            for (std::size_t i = 0; i < names.size(); ++i) {
                const std::string path = "objects." + object.name() + ".swarm." + join_path(key, std::to_string(i));
                require_object(preparation, path, names[i], needed);
                if (const auto [first, is_new] = directors.try_emplace(names[i], object.name()); !is_new) {
                    preparation.refuse(path, in_quotes(names[i]) + " belongs to " + in_quotes(first->second) +
                                                 " already; each has one director");
                }
            }
        };
        check("objects", swarm.objects, type_of<Mind>());
        check("spawners", swarm.spawners, type_of<Spawner>());
    }
}

}  // namespace

Vec3 swarm_home(const World& world, EntityId director, const Swarm& swarm) {
    return swarm.home.value_or(world.get<Transform>(director).position);
}

void point_out(World& world, const Swarm& swarm, EntityId member) {
    const auto* target = world.find<Transform>(swarm.target);
    if (auto* senses = world.find<Senses>(member); senses != nullptr && target != nullptr && !senses->knows.sees()) {
        senses->knows = {.enemy = swarm.target, .place = target->position, .at = world.level_ticks()};
    }
}

void brief(World& world, const Swarm& swarm, EntityId member) {
    auto& mind = world.get<Mind>(member);
    mind.passive = swarm.passive.value_or(mind.passive);
    mind.asleep = swarm.asleep.value_or(mind.asleep);
    point_out(world, swarm, member);
}

std::vector<EntityId> members_of(const World& world, EntityId director) {
    std::vector<EntityId> members;
    for (const auto [entity, member] : world.each<SwarmMember>()) {
        if (member.director == director && director != EntityId::none && world.find<Mind>(entity) != nullptr &&
            !is_dead(world, entity)) {
            members.push_back(entity);
        }
    }
    return members;
}

void Swarm::describe(Fields<Swarm>& fields) {
    fields.call("swarm", "Directs a set of minds, and is their home.");
    fields.add("objects", &Swarm::objects, "Its members as the level begins.").names("object");
    fields.add("spawners", &Swarm::spawners, "Whatever these make joins it.").names("spawner");
    fields.add("passive", &Swarm::passive, "What its members are. Unset: each as it is.");
    fields.add("asleep", &Swarm::asleep, "What its members are. Unset: each as it is.");
    fields.add("home", &Swarm::home, "Unset: wherever the director is.").unit(Quantity::length).range(-1e8, 1e8);
    fields.add("target", &Swarm::target, "Whom it was last told to attack.").state();
}

void SwarmMember::describe(Fields<SwarmMember>& fields) {
    fields.call("swarm_member", "It is in a swarm, or has been.");
    fields.add("director", &SwarmMember::director, "Whose.");
}

void swarms_feature(Registry& registry) {
    registry.component<Swarm>();
    registry.state<SwarmMember>();
    registry.prepare("level", check_swarms);
    registry.on_start(enlist_the_placed);
    registry.system(Phase::sense, "keep swarms' homes", keep_homes);
    registry.system(Phase::clean_up, "enlist in swarms", enlist_the_spawned);
    add_swarm_orders(registry);
    add_tempers(registry);
    add_swarm_overlay(registry);
}

}  // namespace enfilade
