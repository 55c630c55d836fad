#pragma once

#include "enfilade/world/feature.hpp"
#include "features/walkers/navigation.hpp"
#include "navigation/scout.hpp"

namespace enfilade {

inline constexpr float farthest_goal = 1e5F;

/// A resource: the gates as walkers last saw them. It is saved, so that a load changes nobody's plans.
struct OpenWays {
    /// Those that are missing are shut.
    std::map<std::string, int> delays;

    static void describe(Fields<OpenWays>& fields);
};

/// A world's meshes, with their gates as `OpenWays` says. It is a cache.
class Ways {
public:
    /// Null if the level has no navigation. The first call may bake.
    [[nodiscard]] static Ways* of(const World& world);

    [[nodiscard]] const Navigation& navigation() const { return *navigation_; }
    /// For walkers of this radius.
    [[nodiscard]] const NavMesh& mesh(float radius) const { return meshes_[navigation_->size_for(radius)]; }

    /// Looks at every door and structure. Returns whether any way has opened or closed.
    bool follow_gates(World& world);

    /// Whether the mesh has this object down as closing a way.
    [[nodiscard]] bool is_barring(EntityId entity) const;
    /// In id order: objects that the level placed, though perhaps not all that it has now.
    [[nodiscard]] std::span<const EntityId> placed() const { return placed_; }

    /// Makes sure that this many threads can each have scouts of their own.
    void hire_scouts(std::size_t teams);
    /// The team's scout for walkers of this radius.
    [[nodiscard]] Scout& scout(float radius, std::size_t team = 0);

private:
    struct Barrier {
        std::string name;
        EntityId entity;
        /// Its middle, in its own frame and as it was placed.
        Vec3 middle;
        Vec3 placed;
        /// How far that must move to clear the way.
        float clearance;
    };

    void begin(const World& world);
    Gate add_barrier(const World& world, const Placement& placement, std::span<const Vec3> corners);
    [[nodiscard]] static bool has_given_way(const World& world, const Barrier& barrier);
    bool apply(const OpenWays& ways);

    const Navigation* navigation_ = nullptr;
    bool begun_ = false;
    std::vector<EntityId> placed_;
    std::vector<Barrier> barriers_;
    std::vector<bool> open_;
    std::vector<NavMesh> meshes_;
    /// Team by team, one for each mesh.
    std::vector<Scout> scouts_;
};

/// The ground under feet, or near them. Those who want to get somewhere look further.
[[nodiscard]] std::optional<Foothold> find_foothold(const Scout& scout, Vec3 feet, bool eager);

}  // namespace enfilade
