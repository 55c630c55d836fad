#include "features/senses/roster.hpp"

#include <algorithm>

#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/torch/torch.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/world.hpp"
#include "features/senses/lines.hpp"
#include "features/senses/surroundings.hpp"

namespace enfilade {
namespace {

template <class T>
bool holds(const std::vector<T>& list, T value) {
    return std::ranges::find(list, value) != list.end();
}

bool is_listed(const World& world, const Among& among, EntityId entity) {
    const auto* tags = world.find<Tags>(entity);
    return (tags != nullptr && (holds(among.layers, tags->layer) ||
                                std::ranges::any_of(tags->all, [&](TagId tag) { return holds(among.tags, tag); }))) ||
           std::ranges::any_of(among.objects, [&](const std::string& name) { return world.placed(name) == entity; });
}

/// A block's origin is in its middle, so a tall one that stands on the same ground would seem far above it.
bool is_level_with(const World& world, const Roster::Entry& other, float height, float most) {
    if (std::abs(other.position.y - height) <= most) {
        return true;
    }
    const std::optional<Extent> extent = world.physics().extent_of(other.entity);
    return extent && std::abs(extent->min.y - height) <= most;
}

}  // namespace

void Roster::gather(const World& world) {
    table_ = &faction_table(world);
    entries_.clear();
    const Rows<const PartOf> parts = world.each<PartOf>();
    for (const auto [entity, allegiance] : world.each<Allegiance>()) {
        if (allegiance.faction && !is_dead(world, entity) &&
            (parts.size() == 0 || world.find<PartOf>(entity) == nullptr)) {
            entries_.push_back({entity, entity, world.get<Transform>(entity).position, allegiance});
        }
    }
    for (const auto [entity, part] : parts) {
        const EntityId owner = owner_of(world, entity);
        const Allegiance allegiance = allegiance_of(world, entity);
        if (allegiance.faction && !is_dead(world, owner) && !is_dead(world, entity)) {
            entries_.push_back({entity, owner, world.get<Transform>(entity).position, allegiance});
        }
    }
    if (parts.size() > 0) {
        std::ranges::sort(entries_, {}, &Entry::entity);
    }

    sides_.resize(world.content().all(FactionId::kind).size());
    for (Side& side : sides_) {
        side.entries.clear();
        side.points.clear();
    }
    for (const Entry& entry : entries_) {
        Side& side = sides_[entry.allegiance.faction.index];
        side.entries.push_back(entry);
        side.points.push_back({entry.position, entry.position});
    }
    for (Side& side : sides_) {
        constexpr float least_cell = 4;
        side.grid.build(side.points, least_cell);
    }
    gather_lamps(world);
}

void Roster::gather_lamps(const World& world) {
    light_level_ = world.resource<LightLevel>().level;
    lamps_.clear();
    lamp_extents_.clear();
    if (light_level_ < 1) {
        for (const auto [entity, light] : world.each<Light>()) {
            add_lamp(entity, light, world.get<Transform>(entity));
        }
        const EntityId player = find_player(world);
        if (const auto* torch = world.find<Torch>(player); torch != nullptr && torch->on) {
            const Eye eye = eye_of(world, player);
            add_lamp(player, torch->light, {eye.position, eye.rotation()});
            // This one lights its carrier alone.
            add_lamp(player, {.range = 0.1F}, world.get<Transform>(player));
        }
    }
    constexpr float least_cell = 16;
    lamp_grid_.build(lamp_extents_, least_cell);
}

void Roster::add_lamp(EntityId holder, const Light& light, const Transform& place) {
    const Vec3 position = place.apply(light.offset);
    lamps_.push_back({holder, position, light.range, light.intensity, forward(place.rotation),
                      light.cone ? std::optional(std::cos(*light.cone)) : std::nullopt});
    lamp_extents_.push_back({position - light.range, position + light.range});
}

bool Roster::Lamp::reaches(const World& world, const Entry& entry) const {
    return std::ranges::any_of(std::array{0.8F, 1.6F, 0.1F}, [&](float height) {
        const Vec3 point = entry.position + Vec3(0, height, 0);
        const Vec3 way = point - position;
        return (!least_cosine || glm::dot(way, direction) >= *least_cosine * glm::length(way)) &&
               (holder == entry.entity || is_line_open(world, holder, position, entry.entity, point));
    });
}

const Roster::Entry* Roster::find(EntityId entity) const {
    const auto found = std::ranges::lower_bound(entries_, entity, {}, &Entry::entity);
    return found != entries_.end() && found->entity == entity ? &*found : nullptr;
}

float Roster::light_on(const World& world, const Entry& entry) const {
    const Vec3 point = entry.position;
    float light = light_level_;
    // A room lamp gives full light within half its range.
    lamp_grid_.each_within({point, point}, [&](std::uint32_t index) {
        const Lamp& lamp = lamps_[index];
        const float given = 2 * lamp.intensity * (1 - (glm::distance(lamp.position, point) / lamp.range));
        if (light < 1 && given > 0 && lamp.reaches(world, entry)) {
            light += given;
        }
    });
    return std::min(light, 1.0F);
}

bool is_among(const World& world, const Among& among, Vec3 feet, const Roster::Entry& other) {
    const RoleId role = other.allegiance.role;
    if ((!among.roles.empty() && !holds(among.roles, role)) || holds(among.except_roles, role) ||
        (among.height_difference && !is_level_with(world, other, feet.y, *among.height_difference))) {
        return false;
    }
    return (among.objects.empty() && among.tags.empty() && among.layers.empty()) ||
           is_listed(world, among, other.entity) || is_listed(world, among, other.owner);
}

bool is_friend_between(const World& world, EntityId entity, EntityId other) {
    // Each is taken for an upright person, and the line runs from waist to waist.
    constexpr float half_width = 0.45F;
    constexpr float half_height = 0.9F;
    const Roster& roster = world.cache<Roster>();
    const Roster::Entry* self = roster.find(entity);
    const auto* goal = world.find<Transform>(other);
    if (self == nullptr || goal == nullptr) {
        return false;
    }
    const Vec3 from = self->position;
    const Vec3 way = goal->position - from;
    const float square = glm::dot(way, way);
    bool found = false;
    const Extent around{glm::min(from, goal->position) - half_height, glm::max(from, goal->position) + half_height};
    roster.each_within(self->allegiance.faction, Attitude::befriend, around, [&](const Roster::Entry& each) {
        const float along = glm::dot(each.position - from, way);
        if (along > 0 && along < square && each.owner != self->owner) {
            const Vec3 miss = each.position - from - way * (along / square);
            found = found || (std::abs(miss.y) < half_height && glm::length(Vec2(miss.x, miss.z)) < half_width);
        }
    });
    return found;
}

}  // namespace enfilade
