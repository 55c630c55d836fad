#include <algorithm>

#include "enfilade/features/minds/tasks.hpp"
#include "enfilade/features/walkers/walkers.hpp"
#include "enfilade/world/world.hpp"
#include "features/sunlight/parts.hpp"

namespace enfilade {
namespace {

constexpr float footstep_spacing = 0.75F;

/// The way that a follower's leader has gone, from the oldest place.
struct Footsteps {
    std::vector<Vec3> places;

    void add(Vec3 leader, Vec3 follower) {
        constexpr std::size_t most = 400;
        if (places.size() < most && (places.empty() || glm::distance(places.back(), leader) > footstep_spacing)) {
            places.push_back(leader);
        }
        // Where the way comes back past the follower, all before that is a detour.
        const auto passed = std::ranges::find_if(places.rbegin(), places.rend(), [&](Vec3 place) {
            return glm::distance(place, follower) < 1.5F * footstep_spacing;
        });
        places.erase(places.begin(), passed.base());
    }

    static void describe(Fields<Footsteps>& fields) {
        fields.call("footsteps", "The way that its leader has gone.");
        fields.add("places", &Footsteps::places, "From the oldest.").unit(Quantity::length);
    }
};

struct FollowInShade {
    Whom whom = Whom::player;
    Subject subject;
    float distance = 1.1F;
    float dash = 5;

    [[nodiscard]] EntityId leader_of(const Thinker& self) const {
        const std::optional<Located> leader = locate(self, whom, subject);
        const bool can =
            leader && self.world.find<Walker>(self.entity) != nullptr && !is_dead(self.world, leader->entity);
        return can ? leader->entity : EntityId::none;
    }

    /// The leader's shade is likeliest to go on away from the sun, so it tries there first, and then to either side.
    [[nodiscard]] std::optional<Vec3> place_by(const Thinker& self, const Shade& shade, EntityId leader) const {
        const Vec3 centre = self.world.get<Transform>(leader).position;
        for (const float aside : {0.0F, 40.0F, -40.0F, 80.0F, -80.0F, 125.0F, -125.0F, 180.0F}) {
            const Vec3 place = centre + forward(facing(yaw_of(-shade.toward_sun()) + (aside * degree))) * distance;
            // Nor does it trust to the leader's own shadow, which is too narrow to keep to.
            if (danger_to(self.world, shade, self.entity, place - self.position()) == 0 &&
                is_safe(self.world, shade, place, leader) && is_a_step_away(self.world, leader, centre, place)) {
                return place;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] static bool is_safe(const World& world, const Shade& shade, Vec3 ground, EntityId ignored) {
        return !world.resource<Sunlight>().reaches(ground) || shade.covers(ground + Vec3(0, 1.2F, 0), ignored);
    }

    /// The first shaded footstep that is a little way ahead.
    [[nodiscard]] static std::optional<Vec3> next_in(const Thinker& self, const Shade& shade, const Footsteps& steps) {
        const std::size_t skipped = std::min<std::size_t>(1, std::max<std::size_t>(steps.places.size(), 1) - 1);
        for (const Vec3 place : std::span(steps.places).subspan(skipped)) {
            if (danger_to(self.world, shade, self.entity, place - self.position()) == 0) {
                return place;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool dares(const Thinker& self, const Shade& shade, Vec3 goal) const {
        constexpr int most_samples = 64;
        const float length = glm::distance(self.position(), goal);
        const int samples = static_cast<int>(std::min<float>(2 * length, most_samples)) + 1;
        float sunny = 0;
        for (int i = 1; i <= samples; ++i) {
            const Vec3 ground = glm::mix(self.position(), goal, static_cast<float>(i) / static_cast<float>(samples));
            sunny += is_safe(self.world, shade, ground, self.entity) ? 0 : length / static_cast<float>(samples);
        }
        return sunny <= dash;
    }

    Progress attempt(Thinker& self) const {
        return leader_of(self) != EntityId::none ? Progress::running : Progress::failure;
    }

    Progress work(Thinker& self, std::int32_t& /*memory*/) const {
        World& world = self.world;
        const EntityId leader = leader_of(self);
        auto* steps = world.find<Footsteps>(self.entity);
        if (leader == EntityId::none) {
            return Progress::failure;
        }
        if (steps == nullptr) {
            world.set(self.entity, Footsteps{});
            return Progress::running;
        }
        const Vec3 there = world.get<Transform>(leader).position;
        const Vec3 velocity = velocity_of(world, leader) * Vec3(1, 0, 1);
        const float gap = glm::distance(there, self.position());
        const bool in_sun = burns(world, self.entity);
        steps->add(there, self.position());
        self.mind.faces = walking_of(world, self.entity) != Walking::moving ? std::optional(there) : std::nullopt;
        // Beside someone who stands, any shade will do.
        if (glm::length(velocity) < 0.2F && gap < 2 * distance && !in_sun &&
            walking_of(world, self.entity) != Walking::moving) {
            return Progress::running;
        }
        const Shade shade(world);
        std::optional<Vec3> goal = gap < distance + 2 ? place_by(self, shade, leader) : std::nullopt;
        if (goal) {
            // It makes for where the place will be, or it would trail a moving shadow by its time to react.
            constexpr float lead = 0.3F;
            *goal += velocity * lead;
            steps->places.clear();
        } else {
            goal = next_in(self, shade, *steps);
        }
        if (in_sun || (goal && dares(self, shade, *goal))) {
            walk_to(world, self.entity, goal.value_or(there), goal ? on_the_spot : distance, true);
        } else {
            stop_walking(world, self.entity);
        }
        return Progress::running;
    }

    void clean_up(Thinker& self) const {
        stop_walking(self.world, self.entity);
        self.mind.faces.reset();
        if (auto* steps = self.world.find<Footsteps>(self.entity)) {
            steps->places.clear();
        }
    }

    static void describe(Fields<FollowInShade>& fields) {
        fields.call("follow_in_shade", "Goes the way that someone went, and keeps to the shade beside them.");
        add_subject(fields);
        fields.add("distance", &FollowInShade::distance, "From them.").unit(Quantity::length).range(0.5, 100);
        fields.add("dash", &FollowInShade::dash, "It waits, rather than cross more sunlight than this.")
            .unit(Quantity::length)
            .range(0, 1e4);
    }
};

}  // namespace

void add_following(Registry& registry) {
    registry.state<Footsteps>();
    add_task<FollowInShade>(registry);
}

}  // namespace enfilade
