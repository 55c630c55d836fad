#include "enfilade/features/logic/logic.hpp"

#include <algorithm>

#include "enfilade/features/logic/befalls.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/world/world.hpp"
#include "features/sunlight/parts.hpp"

namespace enfilade {
namespace {

struct IsSunlit {
    std::string object;

    bool holds(const World& world, Incident& incident) const {
        const Shade shade(world);
        const auto is_lit = [&](EntityId entity) { return shade.exposure_of(entity) > 0; };
        return object.empty() ? is_lit(find_player(world))
                              : std::ranges::any_of(entities_meant(world, object, incident), is_lit);
    }

    static void describe(Fields<IsSunlit>& fields) {
        fields.call("in_sun", "The sun reaches some of an object, sensitive or not.");
        fields.add("object", &IsSunlit::object, "Which. Unset: the player.").names("object").shorthand();
    }
};

struct ChangeSunlight {
    std::optional<float> damage;
    std::optional<float> range;
    std::optional<Vec3> centre;

    void act(World& world, Incident& /*incident*/) const {
        auto& sun = world.resource<Sunlight>();
        sun.damage.amount = damage.value_or(sun.damage.amount);
        sun.range = range ? range : sun.range;
        sun.centre = centre.value_or(sun.centre);
    }

    static void describe(Fields<ChangeSunlight>& fields) {
        fields.call("sunlight", "Changes what the sun does. What it leaves unset stays as it is.");
        fields.add("damage", &ChangeSunlight::damage, "In each second.").range(0, most_damage).shorthand();
        fields.add("range", &ChangeSunlight::range, "How near to its centre it harms.")
            .unit(Quantity::length)
            .range(0, 1e8);
        fields.add("centre", &ChangeSunlight::centre, "Of its range.").unit(Quantity::length).range(-1e8, 1e8);
    }
};

}  // namespace

void add_sun_logic(Registry& registry) {
    add_level_event<Befalls<Scorched, nullptr, SunSensitive>>(registry);
    add_level_condition<IsSunlit>(registry);
    add_level_action<ChangeSunlight>(registry);
}

}  // namespace enfilade
