#include "features/walkers/navigation.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/walkers/walkers.hpp"
#include "enfilade/world/solids.hpp"
#include "features/halls/halls.hpp"
#include "features/walkers/ground_checks.hpp"
#include "world/scenery.hpp"

namespace enfilade {
namespace {

/// By the box round a triangle.
bool is_in(const Extent& region, const Vec3* corner) {
    const Vec3 low = glm::min(corner[0], glm::min(corner[1], corner[2]));
    const Vec3 high = glm::max(corner[0], glm::max(corner[1], corner[2]));
    return glm::all(glm::lessThanEqual(low, region.max + 0.05F)) &&
           glm::all(glm::greaterThanEqual(high, region.min - 0.05F));
}

bool is_ground_in(const Extent& region, const Vec3* corner, float steepest_slope) {
    const Vec3 normal = glm::cross(corner[1] - corner[0], corner[2] - corner[0]);
    return normal.y > std::cos(steepest_slope) * glm::length(normal) && is_in(region, corner);
}

void require_ground(Preparation& preparation, const Navigation& navigation) {
    const std::vector<Extent> regions = navigation.extents();
    std::vector<bool> found(regions.size());
    for (const Definition& object : preparation.definition().nested("objects")) {
        if (std::ranges::count(found, false) == 0 || footprint_of(object) != Footprint::fixed) {
            continue;
        }
        const std::vector<Vec3> corners = solid_triangles(preparation.content(), {.source = &object});
        for (std::size_t region = 0; region < regions.size(); ++region) {
            for (std::size_t i = 0; i < corners.size() && !found[region]; i += 3) {
                found[region] = is_ground_in(regions[region], &corners[i], navigation.steepest_slope);
            }
        }
    }
    for (std::size_t region = 0; region < regions.size(); ++region) {
        if (!found[region]) {
            preparation.refuse("navigation.regions." + std::to_string(region),
                               "there is no ground in this region: it must hold the top of a solid that has no body "
                               "and no stats");
        }
    }
}

}  // namespace

std::vector<Extent> Navigation::extents() const {
    std::vector<Extent> all;
    all.reserve(regions.size());
    for (const Region& region : regions) {
        all.push_back({region.centre - (region.size / 2.0F), region.centre + (region.size / 2.0F)});
    }
    return all;
}

Clearance Navigation::clearance(const BodySize& size) const {
    // The mesh keeps a whole number of cells and a half from walls, so a gap need be no wider than it must.
    constexpr float widest_cell = 0.25F;
    const float cell = size.radius / (std::max(2.0F, std::ceil((size.radius / widest_cell) - 0.5F)) + 0.5F);
    return {size.radius, size.height, step_height, steepest_slope, size.cell.value_or(std::max(cell, 0.1F))};
}

std::size_t Navigation::size_for(float radius) const {
    const std::size_t narrow = sizes.back().radius < sizes.front().radius ? 1 : 0;
    return radius <= sizes[narrow].radius ? narrow : sizes.size() - 1 - narrow;
}

Footprint footprint_of(const Definition& object) {
    const auto* body = object.find<Body>();
    if (object.find<Walker>() != nullptr || object.find<Player>() != nullptr ||
        (body != nullptr && body->motion != Motion::driven)) {
        return Footprint::none;
    }
    return body != nullptr || object.find<Stats>() != nullptr ? Footprint::gate : Footprint::fixed;
}

void check_walker(Preparation& preparation) {
    const Definition& prefab = preparation.definition();
    const auto* body = prefab.find<Body>();
    const bool solid = (prefab.find<Collider>() != nullptr || prefab.find<Block>() != nullptr) &&
                       prefab.get<Collider>().fit != Fit::none;
    if (prefab.find<Walker>() == nullptr) {
        return;
    }
    if (prefab.find<Player>() != nullptr) {
        preparation.refuse("walker", "the player cannot be a walker too");
    } else if (body != nullptr ? body->motion != Motion::walking : solid) {
        preparation.refuse("walker", R"(a walker that is solid or has a body needs body = "walking")");
    }
}

bool require_ground_for(Preparation& preparation, const std::string& path, const Definition& thing) {
    const auto* navigation = preparation.definition().find<Navigation>();
    const auto* walker = thing.find<Walker>();
    if (walker == nullptr) {
        return true;
    }
    const std::string who = "the walker " + in_quotes(thing.name());
    if (navigation == nullptr) {
        preparation.refuse(path, who + " needs ground to walk on: give the level navigation.regions");
        return false;
    }
    if (walker->radius > navigation->sizes[navigation->size_for(walker->radius)].radius) {
        preparation.refuse(path, who + " is wider than any of the level's navigation.sizes");
        return false;
    }
    return true;
}

void require_unbaked(Preparation& preparation, const std::string& path, const Definition& object) {
    const auto* navigation = preparation.definition().find<Navigation>();
    if (navigation == nullptr || footprint_of(object) != Footprint::fixed) {
        return;
    }
    const std::vector<Vec3> corners = solid_triangles(preparation.content(), {.source = &object});
    for (const Extent& region : navigation->extents()) {
        for (std::size_t i = 0; i < corners.size(); i += 3) {
            if (is_in(region, &corners[i])) {
                preparation.refuse(path, "walkers would not know that the solid " + in_quotes(object.name()) +
                                             R"( had gone: give it body = "driven")");
                return;
            }
        }
    }
}

void prepare_navigation(Preparation& preparation) {
    const auto* navigation = preparation.definition().find<Navigation>();
    for (const Definition& object : preparation.definition().nested("objects")) {
        if (!require_ground_for(preparation, "objects." + object.name(), object) && navigation == nullptr) {
            return;
        }
    }
    if (navigation != nullptr) {
        // Generated ground is not there until the level begins.
        if (preparation.definition().find<Halls>() == nullptr) {
            require_ground(preparation, *navigation);
        }
        preparation.keep(std::make_shared<Bakery>());
    }
}

}  // namespace enfilade
