#include "enfilade/features/logic/volumes.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/world/objects.hpp"
#include "enfilade/world/travel.hpp"
#include "enfilade/world/world.hpp"
#include "features/logic/parts.hpp"

namespace enfilade {
namespace {

/// A middle is costly to find, so it is sought only for what has its origin this near to the box.
constexpr float furthest_middle = 4;

struct Zone {
    Vec3 centre;
    Quat unturn;
    Vec3 half;

    Zone(const Transform& place, const Volume& volume)
        : centre(place.position),
          unturn(glm::conjugate(place.rotation)),
          half(volume.size * glm::abs(place.scale) / 2.0F) {}

    [[nodiscard]] bool has(Vec3 point, float margin = 0) const {
        return Extent{-half - margin, half + margin}.contains(unturn * (point - centre));
    }
    [[nodiscard]] bool has(const World& world, EntityId entity, Vec3 origin) const {
        return has(origin, furthest_middle) && (has(origin) || has(centre_of(world, entity)));
    }
};

struct VolumeWork {
    std::vector<EntityId> inside;
};

void find_inside(const World& world, EntityId self, const Volume& volume, std::vector<EntityId>& inside) {
    const Zone zone(world.get<Transform>(self), volume);
    const auto consider = [&](EntityId entity) {
        const auto* place = world.find<Transform>(entity);
        if (place != nullptr && entity != self && zone.has(world, entity, place->position) && !is_dead(world, entity)) {
            inside.push_back(entity);
        }
    };
    inside.clear();
    if (volume.objects.empty() && volume.prefabs.empty()) {
        consider(find_player(world));
        return;
    }
    bool has_crowds = !volume.prefabs.empty();
    for (const std::string& name : volume.objects) {
        consider(world.placed(name));
        has_crowds = has_crowds || name.find('#') != std::string::npos;
    }
    for (std::size_t row = 0; has_crowds && row < world.each<Transform>().size(); ++row) {
        const auto [entity, place] = world.each<Transform>()[row];
        const auto is_listed = [&](const std::string& name) { return is_meant(world, name, entity); };
        const auto is_of = [&](PrefabId prefab) { return prefab && is_kind_of(world, entity, prefab); };
        if (zone.has(place.position, furthest_middle) &&
            (std::ranges::any_of(volume.objects, is_listed) || std::ranges::any_of(volume.prefabs, is_of))) {
            consider(entity);
        }
    }
    std::ranges::sort(inside);
    inside.erase(std::ranges::unique(inside).begin(), inside.end());
}

void watch_volumes(World& world) {
    std::vector<EntityId>& inside = world.cache<VolumeWork>().inside;
    const auto arrivals = world.events<Arrived>();
    const EntityId traveller = arrivals.empty() ? EntityId::none : arrivals.front().traveller;
    for (auto [self, volume] : world.each<Volume>()) {
        find_inside(world, self, volume, inside);
        for (const EntityId entity : volume.inside) {
            if (entity != traveller && !std::ranges::binary_search(inside, entity) && world.exists(entity) &&
                !is_dead(world, entity)) {
                world.emit(VolumeLeft{entity, self});
            }
        }
        for (const EntityId entity : inside) {
            if (entity != traveller && !std::ranges::binary_search(volume.inside, entity)) {
                world.emit(VolumeEntered{entity, self});
            }
        }
        volume.inside = inside;
    }
}

void check_volumes(Preparation& preparation) {
    for (const Definition& object : preparation.definition().nested("objects")) {
        if (const auto* volume = object.find<Volume>()) {
            check_names(preparation, "objects." + object.name() + ".volume", type_of<Volume>(), volume);
        }
    }
}

/// For one who is named, and a volume that lists no prefabs and no broods. Of others it cannot be told at load.
void require_noticed(Preparation& preparation, const std::string& path, const std::string& name,
                     const std::string& by) {
    const Definition& level = preparation.definition();
    const Definition* box = find_object(level, name);
    const Definition* crosser = find_object(level, by);
    const auto* volume = box != nullptr ? box->find<Volume>() : nullptr;
    if (volume == nullptr || !volume->prefabs.empty() || (crosser == nullptr && !by.ends_with("#spawned"))) {
        return;
    }
    const auto may_be_it = [&](const std::string& listed) {
        return crosser == nullptr || listed.find('#') != std::string::npos || find_object(level, listed) == crosser;
    };
    if (volume->objects.empty() ? crosser == nullptr || crosser->find<Player>() == nullptr
                                : std::ranges::none_of(volume->objects, may_be_it)) {
        preparation.refuse(path, "the volume " + in_quotes(name) + " does not notice " + in_quotes(by) +
                                     ": list it among the volume's objects");
    }
}

template <class Event>
struct Crossing {
    std::string volume;
    std::string by;

    void watch(const World& world, std::vector<Incident>& incidents) const {
        for (const Event& event : world.events<Event>()) {
            if (is_meant(world, volume, event.volume) && is_meant(world, by, event.entity)) {
                incidents.push_back({event.entity, event.volume});
            }
        }
    }

    void check(Preparation& preparation, const std::string& path) const {
        require_one_of(preparation, path, volume, {&type_of<Volume>()});
        require_noticed(preparation, path + ".by", volume, by);
    }

    static void describe(Fields<Crossing>& fields) {
        fields.call(type_of<Event>().name, type_of<Event>().doc);
        fields.add("volume", &Crossing::volume, "Which.").names("object").required().shorthand();
        fields.add("by", &Crossing::by, "Only this one of those that it notices.").names("object");
    }
};

struct Inside {
    std::string volume;
    std::string object;

    bool holds(const World& world, Incident& incident) const {
        return std::ranges::any_of(entities_meant(world, volume, incident), [&](EntityId self) {
            const auto is_there = [&](EntityId one) { return is_inside(world, one, self) && !is_dead(world, one); };
            const auto* box = world.find<Volume>(self);
            return box != nullptr &&
                   std::ranges::any_of(object.empty() ? box->inside : entities_meant(world, object, incident),
                                       is_there);
        });
    }

    void check(Preparation& preparation, const std::string& path) const {
        require_one_of(preparation, path, volume, {&type_of<Volume>()});
    }

    static void describe(Fields<Inside>& fields) {
        fields.call("inside", "Someone is in a volume.");
        fields.add("volume", &Inside::volume, "Which.").names("object").required().shorthand();
        fields.add("object", &Inside::object, "Unset: anyone whom it notices.").names("object");
    }
};

}  // namespace

bool is_inside(const World& world, EntityId entity, EntityId volume) {
    const auto* box = world.find<Volume>(volume);
    const auto* place = world.find<Transform>(entity);
    return box != nullptr && place != nullptr &&
           Zone(world.get<Transform>(volume), *box).has(world, entity, place->position);
}

void Volume::describe(Fields<Volume>& fields) {
    fields.call("volume", "An unseen box that notices who comes and goes: the player, unless it lists others.");
    fields.add("size", &Volume::size, "It is centred on the object, and turns and scales with it.")
        .unit(Quantity::length)
        .range(0.01, 1e5)
        .shorthand();
    fields.add("objects", &Volume::objects, "It notices these.").names("object");
    fields.add("prefabs", &Volume::prefabs, "It notices all that are, or extend, one of these.");
    fields.add("inside", &Volume::inside, "Who is in it.").state();
}

void add_volumes(Registry& registry) {
    registry.component<Volume>();
    registry.event<VolumeEntered>();
    registry.event<VolumeLeft>();
    registry.prepare(LevelId::kind, check_volumes);
    registry.system(Phase::level_logic, "watch volumes", watch_volumes);
    add_level_event<Crossing<VolumeEntered>>(registry);
    add_level_event<Crossing<VolumeLeft>>(registry);
    add_level_condition<Inside>(registry);
    add_volume_overlay(registry);
}

}  // namespace enfilade
