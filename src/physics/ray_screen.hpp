#pragma once

#include <array>
#include <atomic>
#include <mutex>

#include <Jolt/Jolt.h>
#include <Jolt/Physics/Body/Body.h>

#include "core/grid.hpp"
#include "enfilade/core/ray_cast.hpp"
#include "physics/triangle_tree.hpp"

namespace enfilade {

/// The few bodies that a segment may meet.
struct Suspects {
    std::array<const JPH::Body*, 12> bodies;
    std::size_t count = 0;
};

/// A grid of bodies' bounds, which tells what a segment may meet far sooner than Jolt's broad phase does. After a
/// change it is built again only once enough rays have been cast to pay for that.
class RayScreen {
public:
    /// A `mesh` is screened piece by piece, so that a ray above uneven ground does not count as meeting it.
    void add(const JPH::Body& body, const TriangleTree* mesh);
    void remove(const JPH::Body& body);
    /// A body has moved. It may be called from several threads, but not while rays are cast.
    void outdate();

    /// Says that so many rays are to be cast, and returns whether `find` may be used. Threads may call it at once.
    [[nodiscard]] bool is_ready_for(std::size_t rays);
    /// Has the processor fetch what `find` will read, since waiting for memory is most of its time.
    void look_ahead(const Segment& segment) const;
    /// Adds each body that the segment may meet, once. Returns false if it cannot tell, or they are too many.
    [[nodiscard]] bool find(const Segment& segment, Suspects& suspects) const;

private:
    struct Member {
        const JPH::Body* body;
        const TriangleTree* mesh;
    };

    void gather();
    void build();

    std::vector<Member> members_;
    std::atomic<bool> is_built_ = false;
    std::atomic<std::size_t> rays_waiting_ = 0;
    std::atomic<std::size_t> last_size_ = 0;
    std::mutex building_;

    std::vector<Extent> boxes_;
    std::vector<const JPH::Body*> owners_;
    /// The boxes, widened so that the cell at the middle of a short segment holds all that it may meet.
    std::vector<Extent> widened_;
    Grid grid_;
    /// For each cell in turn, eight lists of its boxes: their centres and half sizes by axis, which are tested side by
    /// side, and the two halves of their indices. They are short numbers so that they stay in the processor's cache.
    std::vector<std::int16_t> lists_;
    /// The same eight numbers, box by box.
    std::vector<std::array<std::int16_t, 8>> entries_;
};

}  // namespace enfilade
