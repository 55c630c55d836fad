#include "campaign/autopilot/eyes.hpp"

#include <algorithm>

#include "enfilade/features/limbs/hittables.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/minds/minds.hpp"
#include "enfilade/features/senses/senses.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "features/senses/surroundings.hpp"

namespace enfilade {
namespace {

constexpr float reaction_time = 0.35F;

/// Content cannot sharpen these. It sees what the screen would show, out to 800 m by day and 8 m in total darkness, and
/// hears footsteps all round.
Senses eyes_of_a_person(bool alarmed) {
    return {.distance = 800, .field_of_view = (alarmed ? 360.0F : 110.0F) * degree, .nearby = 5, .in_darkness = 0.01F};
}

std::optional<Vec3> point_on(const World& world, EntityId enemy, const std::string& limb) {
    return limb.empty() ? centre_of(world, enemy) : position_of(world, enemy, limb);
}

/// Those that the level names; then the trunk, the other vital limbs and the rest.
std::vector<std::string> limbs_to_try(const World& world, EntityId enemy, const Tactics& tactics) {
    std::vector<std::string> names = tactics.limbs;
    if (const Anatomy* anatomy = anatomy_of(world, enemy)) {
        std::vector<const Anatomy::Member*> members;
        for (const Anatomy::Member& member : anatomy->limbs()) {
            members.push_back(&member);
        }
        std::ranges::stable_sort(members, {}, [](const Anatomy::Member* member) {
            return member->limb.vital ? member->limb.multiplier - 1e6F : -member->limb.multiplier;
        });
        for (const Anatomy::Member* member : members) {
            names.push_back(member->name);
        }
    }
    names.emplace_back();
    return names;
}

/// The first limb with a clear line to it: bare if there is one, or else armoured.
std::optional<std::string> open_limb(const Pilot& pilot, const Hittables& hittables, EntityId enemy,
                                     const Tactics& tactics) {
    const Anatomy* anatomy = anatomy_of(pilot.world, enemy);
    std::optional<std::string> armoured;
    for (const std::string& limb : limbs_to_try(pilot.world, enemy, tactics)) {
        const std::optional<Vec3> point = point_on(pilot.world, enemy, limb);
        if (!point) {
            continue;
        }
        const std::optional<RayHit> hit = hittables.first_hit({pilot.eye.position, *point, handle_of(pilot.player)});
        if (!hit || hit->handle != handle_of(enemy)) {
            continue;
        }
        const Anatomy::Piece* piece = anatomy != nullptr ? anatomy->piece_at(hit->part) : nullptr;
        if (piece == nullptr || !piece->thickness) {
            return limb;
        }
        armoured = armoured.value_or(limb);
    }
    return armoured;
}

struct Threat {
    /// 0 for those who are close, and then by role.
    std::ptrdiff_t rank = 0;
    float distance = 0;
    EntityId entity = EntityId::none;

    auto operator<=>(const Threat&) const = default;
};

/// The worst first.
std::vector<Threat> threats_to(const Pilot& pilot, const Tactics& tactics) {
    const World& world = pilot.world;
    const PilotMemory::Fight& fight = pilot.memory.fight;
    const EntityId ward = tactics.protects.empty() ? EntityId::none : world.placed(tactics.protects);
    const Vec3 centre = ward != EntityId::none ? world.get<Transform>(ward).position : pilot.feet;
    const bool alarmed = world.tick() < fight.alarmed_until;
    std::vector<EntityId> seen = enemies_in_view(world, pilot.player, eyes_of_a_person(alarmed));
    // It may still be turning toward one that it has noticed.
    if (world.exists(fight.enemy) && std::ranges::find(seen, fight.enemy) == seen.end() &&
        std::ranges::binary_search(enemies_in_view(world, pilot.player, eyes_of_a_person(true)), fight.enemy)) {
        seen.push_back(fight.enemy);
    }
    std::vector<Threat> threats;
    for (const EntityId entity : seen) {
        const Vec3 position = world.get<Transform>(entity).position;
        const float distance = glm::distance(position, pilot.feet);
        const auto role = std::ranges::find(tactics.roles, allegiance_of(world, entity).role);
        const bool harmless = world.find<Mind>(entity) == nullptr && world.find<Arsenal>(entity) == nullptr;
        if (distance > tactics.within || (harmless && role == tactics.roles.end())) {
            continue;
        }
        Threat threat = distance < close_quarters && !harmless
                            ? Threat{0, distance, entity}
                            : Threat{1 + (role - tactics.roles.begin()), glm::distance(position, centre), entity};
        // It does not dither between equals.
        if (entity == fight.enemy) {
            threat.distance = threat.rank == 0 ? 0.6F * threat.distance : (0.5F * threat.distance) - 10;
        }
        threats.push_back(threat);
    }
    std::ranges::sort(threats);
    return threats;
}

}  // namespace

std::optional<Vec3> aiming_point(const Pilot& pilot) {
    const PilotMemory::Fight& fight = pilot.memory.fight;
    const bool lives = pilot.world.exists(fight.enemy) && !is_dead(pilot.world, fight.enemy);
    return lives ? point_on(pilot.world, fight.enemy, fight.limb) : std::nullopt;
}

void look_for_enemies(Pilot& pilot, const Tactics& tactics) {
    const World& world = pilot.world;
    PilotMemory::Fight& fight = pilot.memory.fight;
    if (const Stat* health = find_stat(world, pilot.player, stat_with(world, StatRole::health))) {
        if (std::exchange(fight.health, value_of(*health)) > value_of(*health)) {
            fight.alarmed_until = world.tick() + to_ticks(2);
        }
    }
    const bool lost_it = fight.enemy != EntityId::none && !aiming_point(pilot);
    if (constexpr Tick ticks_per_look = 12; !lost_it && world.tick() % ticks_per_look != 0) {
        return;
    }
    const std::vector<Threat> threats = threats_to(pilot, tactics);
    const EntityId before = std::exchange(fight.enemy, EntityId::none);
    if (threats.empty()) {
        return;
    }
    const Hittables hittables(world);
    for (const Threat& threat : threats) {
        if (std::optional<std::string> limb = open_limb(pilot, hittables, threat.entity, tactics)) {
            fight.enemy = threat.entity;
            fight.limb = std::move(*limb);
            if (fight.enemy != before) {
                pilot.memory.hold_until = std::max(pilot.memory.hold_until, world.tick() + to_ticks(reaction_time));
                pilot.waver();
            }
            return;
        }
    }
}

}  // namespace enfilade
