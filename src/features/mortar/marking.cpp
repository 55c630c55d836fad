#include "enfilade/features/limbs/hittables.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/world.hpp"
#include "features/mortar/parts.hpp"

namespace enfilade {
namespace {

struct MortarPointer {
    EntityId entity = EntityId::none;

    static void describe(Fields<MortarPointer>& fields) {
        fields.call("mortar_pointer", "What shows the spot that the player is about to mark.");
        fields.add("entity", &MortarPointer::entity, "None while there is no such spot.");
    }
};

Result<RayHit> spot_in_view(const World& world, const Mortar& mortar, EntityId player) {
    constexpr float horizon = 20'000;
    const Eye eye = eye_of(world, player);
    const std::optional<RayHit> hit =
        Hittables(world).first_hit({eye.position, eye.position + forward(eye.rotation()) * horizon, handle_of(player)});
    if (!hit) {
        return Error{"There is nothing there to mark"};
    }
    if (hit->distance < mortar.least_range) {
        return Error{"Too close: mark a spot at least " + std::to_string(std::lround(mortar.least_range)) + " m away"};
    }
    return *hit;
}

/// Returns what the player is told.
std::string mark_spot(World& world, EntityId box, const Mortar& mortar, EntityId player) {
    const Result<RayHit> spot = spot_in_view(world, mortar, player);
    if (!spot) {
        return spot.error().message;
    }
    const MortarRound& round = mortar.rounds.at(mortar.marking);
    if (const Result<> called = call_mortar(world, {box, mortar.marking, spot->point, player}); !called) {
        return called.error().message;
    }
    return round.title + " on its way: " + std::to_string(std::lround(spot->distance)) + " m, " +
           std::to_string(round.count) + " left";
}

void mark_spots(World& world) {
    constexpr Tick reminder = Tick{10} * ticks_per_second;
    for (auto [box, mortar] : world.each<Mortar>()) {
        if (mortar.marking.empty()) {
            continue;
        }
        const EntityId player = find_player(world);
        if (player == EntityId::none || is_dead(world, player) || refusal_of(world, box, mortar.marking)) {
            mortar.marking.clear();
        } else if (world.command().use && world.events<Used>().empty()) {
            world.emit(Announcement{mark_spot(world, box, mortar, player)});
        } else if ((world.level_ticks() - mortar.marking_since) % reminder == 0) {
            world.emit(Announcement{mortar.rounds.at(mortar.marking).title + ": look at a spot and press {use}"});
        }
    }
}

/// It is there only while a press of Use would call the round.
void move_pointer(World& world) {
    PrefabId prefab;
    Vec3 place{0};
    for (const auto [box, mortar] : world.each<Mortar>()) {
        const auto round = mortar.rounds.find(mortar.marking);
        if (mortar.marking.empty() || round == mortar.rounds.end()) {
            continue;
        }
        const EntityId player = find_player(world);
        if (player == EntityId::none || world.get<Stance>(player).focus != EntityId::none) {
            continue;
        }
        if (const Result<RayHit> spot = spot_in_view(world, mortar, player)) {
            prefab = round->second.pointer;
            place = spot->point;
        }
    }
    EntityId& pointer = world.resource<MortarPointer>().entity;
    if (world.exists(pointer)) {
        if (world.prefab_of(pointer) == prefab) {
            world.get<Transform>(pointer).position = place;
            return;
        }
        world.destroy(pointer);
    }
    pointer = spawn_at(world, prefab, place);
}

}  // namespace

void add_marking(Registry& registry) {
    registry.resource<MortarPointer>();
    registry.system(Phase::commands, "mark spots for mortars", mark_spots);
    registry.system(Phase::clean_up, "move the mortar's pointer", move_pointer);
}

}  // namespace enfilade
