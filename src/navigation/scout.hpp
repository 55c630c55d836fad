#pragma once

#include <optional>

#include "enfilade/core/random.hpp"
#include "navigation/nav_mesh.hpp"

class dtNavMeshQuery;  // NOLINT(readability-identifier-naming): Detour's

namespace enfilade {

/// A point on a mesh. It holds until a gate changes, and is never saved: `Scout::nearest` finds it again.
struct Foothold {
    Vec3 point{0};
    std::uint32_t polygon = 0;
};

/// Asks questions of a mesh, which must outlive it. It holds only working memory, so each thread needs its own, and all
/// give the same answers.
class Scout {
public:
    explicit Scout(const NavMesh& mesh);

    /// The nearest open ground, looking about `across` to the sides and `up` above and below.
    [[nodiscard]] std::optional<Foothold> nearest(Vec3 point, float across, float up) const;
    /// Takes a short step along X and Z, sliding along walls, and follows the ground's height.
    [[nodiscard]] Foothold slide(const Foothold& from, Vec2 step);
    /// Whether a straight walk gets there.
    [[nodiscard]] bool is_clear(const Foothold& from, Vec3 to);
    /// Replaces `corners` by those of a way to the goal, or else to the nearest point that can be reached. The start is
    /// left out and the end is not, so there is at least one.
    void find_path(const Foothold& from, Vec3 goal, std::vector<Vec3>& corners);
    /// A place within `radius` of `centre` that can be reached, unless a number of tries finds none.
    [[nodiscard]] std::optional<Vec3> random_place(const Foothold& from, Vec3 centre, float radius,
                                                   Random& random) const;

private:
    [[nodiscard]] Foothold nearest_on(std::uint32_t polygon, Vec3 point) const;
    [[nodiscard]] Foothold nearest_reachable(const Foothold& from, Vec3 goal) const;
    [[nodiscard]] Foothold rounded(const Foothold& before, const Foothold& corner, Vec3 outward);

    const NavMesh* mesh_;
    std::unique_ptr<dtNavMeshQuery, void (*)(dtNavMeshQuery*)> query_;
    std::vector<std::uint32_t> polygons_;
    std::vector<Vec3> turns_;
    std::vector<std::uint32_t> turn_polygons_;
};

}  // namespace enfilade
