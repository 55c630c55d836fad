#include "features/senses/hearing.hpp"

#include <algorithm>

#include "enfilade/features/explosions/explosions.hpp"
#include "enfilade/features/weapons/weapons.hpp"
#include "enfilade/world/world.hpp"
#include "features/senses/lines.hpp"
#include "features/senses/roster.hpp"

namespace enfilade {
namespace {

struct Heard {
    Noise noise;
    /// Who made it, or null for no one.
    const Roster::Entry* maker = nullptr;
};

struct HearingWork {
    std::vector<Heard> all;
};

void make_noises(World& world) {
    const Content& content = world.content();
    for (const Fired& shot : world.events<Fired>()) {
        if (const auto* place = world.find<Transform>(shot.use.by)) {
            world.emit(Noise{place->position, content[shot.use.weapon].get<Loudness>().distance, shot.use.by});
        }
    }
    for (const Exploded& blast : world.events<Exploded>()) {
        world.emit(Noise{blast.position, content[blast.explosion].get<Loudness>().distance, blast.source});
    }
}

bool minds(const World& world, const FactionTable& table, const Roster::Entry& self, const Senses& senses,
           const Roster::Entry& other) {
    return other.owner != self.owner && table.attacks(self.allegiance.faction, other.allegiance.faction) &&
           is_among(world, senses.among, self.position, other);
}

void alert(const World& world, Awareness& knows, EntityId enemy, Vec3 place) {
    knows.enemy = enemy;
    knows.place = place;
    knows.at = world.level_ticks();
}

/// A shot is placed at the feet of whoever fires it, so it is tried from the height of a gun too.
bool is_in_the_open(const World& world, const Noise& noise, const Roster::Entry& self, const Senses& senses) {
    const Vec3 ear = world.get<Transform>(self.entity).apply({0, senses.eye_height, 0});
    return std::ranges::any_of(std::array{1.5F, 0.05F}, [&](float height) {
        return is_line_open(world, EntityId::none, noise.position + Vec3(0, height, 0), self.entity, ear);
    });
}

/// Of all that it hears, it heeds the nearest.
void hear(const World& world, const FactionTable& table, std::span<const Heard> all, const Roster::Entry& self,
          Senses& senses) {
    float nearest = std::numeric_limits<float>::max();
    // In a din, the faint noises beyond these few are lost.
    int tries_left = 4;
    for (const auto& [noise, maker] : all) {
        const float distance = glm::distance(noise.position, self.position);
        const float carries = noise.loudness * senses.hearing;
        if (distance >= std::min(nearest, carries) ||
            (maker != nullptr && !minds(world, table, self, senses, *maker))) {
            continue;
        }
        if (distance < carries * senses.through_walls ||
            (tries_left-- > 0 && is_in_the_open(world, noise, self, senses))) {
            nearest = distance;
            alert(world, senses.knows, maker != nullptr ? maker->owner : EntityId::none, noise.position);
        }
    }
}

}  // namespace

void listen(World& world) {
    make_noises(world);
    const Rows<Senses> listeners = world.each<Senses>();
    if (listeners.size() == 0) {
        return;
    }
    const Roster& roster = world.cache<Roster>();
    const FactionTable& table = faction_table(world);
    std::vector<Heard>& all = world.cache<HearingWork>().all;
    all.clear();
    for (const Noise& noise : world.events<Noise>()) {
        if (const Roster::Entry* maker = roster.find(noise.source);
            maker != nullptr || noise.source == EntityId::none) {
            all.push_back({noise, maker});
        }
    }
    const auto work = [&](std::size_t first, std::size_t last) {
        for (std::size_t row = first; row < last; ++row) {
            const auto [entity, senses] = listeners[row];
            if (const Roster::Entry* self = senses.knows.sees() ? nullptr : roster.find(entity)) {
                hear(world, table, all, *self, senses);
            }
        }
    };
    constexpr std::size_t grain = 512;
    world.in_parallel(all.empty() ? 0 : listeners.size(), grain, std::cref(work));

    for (const Hurt& blow : world.events<Hurt>()) {
        const Roster::Entry* victim = roster.find(blow.entity);
        const Roster::Entry* self = victim != nullptr ? roster.find(victim->owner) : nullptr;
        const Roster::Entry* attacker = roster.find(blow.source);
        auto* senses = self != nullptr ? world.find<Senses>(self->entity) : nullptr;
        // A wound that goes on bleeding does not tell where its giver has got to.
        if (senses != nullptr && attacker != nullptr && !senses->knows.sees() &&
            (blow.direction != Vec3(0) || !senses->knows.place) && minds(world, table, *self, *senses, *attacker)) {
            alert(world, senses->knows, attacker->owner, attacker->position);
        }
    }
}

}  // namespace enfilade
