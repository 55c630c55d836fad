#pragma once

#include <memory>

#include <DetourCrowd.h>

#include "navigation/bake.hpp"

namespace enfilade::bench {

/// DetourCrowd, set up as its own sample is, at the low avoidance setting.
class DetourWalkers {
public:
    DetourWalkers(BakedMesh mesh, int most, float radius, float speed);

    /// It has its whole path at once, since DetourCrowd's own queue would keep most of a large crowd waiting.
    void add(Vec3 start, Vec3 goal);
    void step(float seconds) { crowd_->update(seconds, nullptr); }
    [[nodiscard]] std::vector<Vec3> places() const;

private:
    BakedMesh baked_;
    dtCrowdAgentParams agent_;
    int count_ = 0;
    std::unique_ptr<dtNavMesh, void (*)(dtNavMesh*)> mesh_{dtAllocNavMesh(), dtFreeNavMesh};
    std::unique_ptr<dtNavMeshQuery, void (*)(dtNavMeshQuery*)> query_{dtAllocNavMeshQuery(), dtFreeNavMeshQuery};
    std::unique_ptr<dtCrowd, void (*)(dtCrowd*)> crowd_{dtAllocCrowd(), dtFreeCrowd};
};

}  // namespace enfilade::bench
