#include "detour_crowd.hpp"

#include <array>

#include <glm/gtc/type_ptr.hpp>

#include "enfilade/core/result.hpp"
#include "navigation/tile.hpp"

namespace enfilade::bench {

DetourWalkers::DetourWalkers(BakedMesh mesh, int most, float radius, float speed)
    : baked_(std::move(mesh)),
      agent_{.radius = radius,
             .height = 1.8F,
             .maxAcceleration = 8,
             .maxSpeed = speed,
             .collisionQueryRange = 12 * radius,
             .pathOptimizationRange = 30 * radius,
             .updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_OPTIMIZE_VIS |
                            DT_CROWD_OPTIMIZE_TOPO} {
    const dtNavMeshParams params{.tileWidth = baked_.tile_width,
                                 .tileHeight = baked_.tile_width,
                                 .maxTiles = most_tiles,
                                 .maxPolys = most_tile_polygons};
    ensure(dtStatusSucceed(mesh_->init(&params)), "Detour cannot make a mesh");
    for (BakedMesh::Tile& tile : baked_.tiles) {
        mesh_->addTile(tile.data.data(), static_cast<int>(tile.data.size()), 0, 0, nullptr);
    }
    constexpr int most_nodes = 16384;
    ensure(dtStatusSucceed(query_->init(mesh_.get(), most_nodes)) && crowd_->init(most, radius, mesh_.get()),
           "Detour cannot make a crowd");
    dtObstacleAvoidanceParams low = *crowd_->getObstacleAvoidanceParams(0);
    low.velBias = 0.5F;
    low.adaptiveDivs = 5;
    low.adaptiveRings = 2;
    low.adaptiveDepth = 1;
    crowd_->setObstacleAvoidanceParams(0, &low);
}

void DetourWalkers::add(Vec3 start, Vec3 goal) {
    dtCrowdAgent& agent = *crowd_->getEditableAgent(crowd_->addAgent(glm::value_ptr(start), &agent_));
    ++count_;
    const dtQueryFilter* filter = crowd_->getFilter(0);
    query_->findNearestPoly(glm::value_ptr(goal), crowd_->getQueryHalfExtents(), filter, &agent.targetRef,
                            agent.targetPos);
    std::array<dtPolyRef, 255> path{};
    int length = 0;
    query_->findPath(agent.corridor.getFirstPoly(), agent.targetRef, agent.npos, agent.targetPos, filter, path.data(),
                     &length, static_cast<int>(path.size()));
    ensure(length > 0 && path[length - 1] == agent.targetRef, "Detour finds no way for a walker");
    agent.corridor.setCorridor(agent.targetPos, path.data(), length);
    agent.targetState = DT_CROWDAGENT_TARGET_VALID;
}

std::vector<Vec3> DetourWalkers::places() const {
    std::vector<Vec3> all(count_);
    for (int i = 0; i < count_; ++i) {
        all[i] = glm::make_vec3(crowd_->getAgent(i)->npos);
    }
    return all;
}

}  // namespace enfilade::bench
