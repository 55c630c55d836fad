#include <algorithm>

#include "enfilade/features/factions/factions.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/physics/physics.hpp"
#include "features/limbs/sides.hpp"
#include "features/minds/legs.hpp"

namespace enfilade {
namespace {

struct FriendsNear {
    float within = 8;
    int count = 1;
    std::vector<RoleId> roles;
    std::vector<RoleId> except_roles;

    [[nodiscard]] bool takes(RoleId role) const {
        return (roles.empty() || std::ranges::count(roles, role) > 0) && std::ranges::count(except_roles, role) == 0;
    }

    Progress attempt(Thinker& self) const {
        const World& world = self.world;
        int found = 0;
        for (const auto [other, allegiance] : world.each<Allegiance>()) {
            if (other == self.entity || !takes(allegiance.role) ||
                attitude_of(world, self.entity, other) != Attitude::befriend || is_dead(world, other) ||
                world.find<PartOf>(other) != nullptr) {
                continue;
            }
            const Vec3 there = world.get<Transform>(other).position;
            const Vec3 here = near_side_of(world, self.entity, there).value_or(self.position());
            if (glm::distance(here, there) <= within && ++found >= count) {
                return Progress::success;
            }
        }
        return Progress::failure;
    }

    static void describe(Fields<FriendsNear>& fields) {
        fields.call("friends_near", "Whether enough living friends are near, seen or not.");
        add_length(fields, "within", &FriendsNear::within, "How near.").shorthand();
        fields.add("count", &FriendsNear::count, "How many, at least.").range(1, 1e6);
        fields.add("roles", &FriendsNear::roles, "Only these count. Empty: any.");
        fields.add("except_roles", &FriendsNear::except_roles, "These do not count.");
    }
};

struct Escort {
    Whom whom = Whom::player;
    Subject subject;
    float distance = 2.5F;
    float runs_beyond = 5;

    /// A task's memory.
    static constexpr std::int32_t standing = 0;
    static constexpr std::int32_t walking = 1;
    static constexpr std::int32_t running = 2;

    [[nodiscard]] std::optional<Located> charge_of(const Thinker& self) const {
        const std::optional<Located> charge = locate(self, whom, subject);
        return charge && can_walk(self) && !is_dead(self.world, charge->entity) ? charge : std::nullopt;
    }

    /// On a flank or behind, and never in the way. It follows from the id, by the golden ratio, so that any number
    /// spread out with no word between them, and none has to move when another dies.
    [[nodiscard]] Vec3 station_by(const Thinker& self, const Located& charge) const {
        constexpr float foremost = 30 * degree;
        constexpr float hindmost = 170 * degree;
        constexpr double golden = std::numbers::phi - 1;
        const auto id = static_cast<std::uint64_t>(self.entity);
        const auto share = static_cast<float>(std::fmod(static_cast<double>(id >> 1U) * golden, 1));
        const float bearing = glm::mix(foremost, hindmost, share) * (id % 2 == 0 ? 1.0F : -1.0F);
        const auto* found = self.world.find<Transform>(charge.entity);
        const Transform place = found != nullptr ? *found : Transform{charge.place};
        const Vec3 way = forward(facing(yaw_of(forward(place.rotation)) + bearing));
        const Extent extent = self.world.physics().extent_of(charge.entity).value_or(Extent{});
        const Vec3 outside = Vec3(place.position.x, charge.place.y, place.position.z) +
                             way * (distance + (glm::length((extent.max - extent.min) * Vec3(1, 0, 1)) / 2));
        const Vec3 side = near_side_of(self.world, charge.entity, outside).value_or(place.position);
        return glm::mix(side, outside, distance / std::max(glm::distance(side, outside), distance));
    }

    Progress attempt(Thinker& self) const { return charge_of(self) ? Progress::running : Progress::failure; }

    /// It lets a slow charge gain a few steps before it moves up, or it would shuffle.
    Progress work(Thinker& self, std::int32_t& gait) const {
        constexpr float slack = 1.8F;
        constexpr float near_enough = 0.5F;
        const std::optional<Located> charge = charge_of(self);
        if (!charge) {
            return Progress::failure;
        }
        const Vec3 station = station_by(self, *charge);
        const float gap = glm::distance(station, self.position());
        if (gap > (gait == running ? std::min(slack, runs_beyond) : runs_beyond)) {
            gait = running;
        } else if (gait != standing || gap > slack) {
            gait = walking;
        }
        if (gait != standing && walk(self, station, near_enough, gait == running) == Progress::success) {
            gait = standing;
        }
        return Progress::running;
    }

    void clean_up(Thinker& self) const { stop_walking(self.world, self.entity); }

    static void describe(Fields<Escort>& fields) {
        fields.call("escort",
                    "Keeps a place of its own beside or behind someone. It fails once they are dead or gone.");
        add_subject(fields);
        add_length(fields, "distance", &Escort::distance, "How far from their side.");
        add_length(fields, "runs_beyond", &Escort::runs_beyond, "It runs when it is farther than this from its place.");
    }
};

}  // namespace

void add_company_tasks(Registry& registry) {
    add_task<FriendsNear>(registry);
    add_task<Escort>(registry);
}

}  // namespace enfilade
