#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include <Jolt/Jolt.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include "physics/jolt.hpp"
#include "physics/ray_screen.hpp"
#include "physics/simulation.hpp"

namespace enfilade {

/// A body's layer is a sum of these.
inline constexpr JPH::ObjectLayer moves = 1;
inline constexpr JPH::ObjectLayer passes_rays = 2;
inline constexpr JPH::ObjectLayer passes_walkers = 4;
inline constexpr JPH::ObjectLayer walks = 8;
inline constexpr JPH::ObjectLayer layer_count = 16;

/// The broad phase's trees. Walkers are many, and always moving, so they have their own: then neither they nor rays
/// need look through a crowd for what cannot be there.
enum class Storey : JPH::BroadPhaseLayer::Type { fixed, moving, walking, walking_unseen, count };

/// Leaves out the walkers that rays pass through.
class SeenByRays final : public JPH::BroadPhaseLayerFilter {
public:
    bool ShouldCollide(JPH::BroadPhaseLayer layer) const override {
        return Storey{layer.GetValue()} != Storey::walking_unseen;
    }
};

/// Leaves out the bodies that let something pass.
class Stopping final : public JPH::ObjectLayerFilter {
public:
    explicit Stopping(JPH::ObjectLayer passes) : passes_(passes) {}
    bool ShouldCollide(JPH::ObjectLayer layer) const override { return (layer & passes_) == 0; }

private:
    JPH::ObjectLayer passes_;
};

/// Bodies are in simulation.cpp, queries in rays.cpp, figures in walking.cpp and what a hand needs in holding.cpp.
/// A body's user data is its entity.
class JoltSimulation final : public Simulation {
public:
    JoltSimulation(int threads, ParallelFor in_parallel);

    void add_all(std::span<const BodySetup> setups, const PhysicsState* saved);
    bool restore(const PhysicsState& saved);

    void put(const BodySetup& setup) override;
    void remove(EntityId entity) override;
    Movement exchange(EntityId entity, const Movement& movement) override;
    Movement drive(EntityId entity, Vec3 position, const Quat& rotation, float seconds) override;
    void place(EntityId entity, Vec3 position, const Quat& rotation) override;
    void push(EntityId entity, Vec3 impulse, Vec3 point) override;
    bool step(float seconds) override;
    PhysicsState save() const override;

    void cast(std::span<const Segment> segments, std::span<std::optional<RayHit>> hits) const override;
    std::optional<RayHit> cast_unscreened(const Segment& segment) const override;
    std::optional<float> depth(const RayHit& entry, Vec3 direction) const override;

    Footing walk(const Stride& stride, float seconds) override;
    bool has_room(const Figure& figure) const override;

    void steer(EntityId entity, const Steering& steering, float seconds) override;
    std::optional<Extent> own_extent_of(EntityId entity) const override;
    bool touch(EntityId first, EntityId second) const override;

    std::optional<Extent> extent_of(EntityId entity) const override;
    void overlapping(const Extent& extent, std::vector<EntityId>& found) const override;

private:
    struct Record {
        JPH::Body* body = nullptr;
        std::uint64_t signature = 0;
        Movement exchanged;
        std::shared_ptr<const TriangleTree> triangles;
    };

    JPH::BodyID next_id();
    void create(const BodySetup& setup, JPH::BodyID id);
    std::optional<RayHit> cast_among(const Segment& segment, const Suspects& suspects) const;
    void cast_screened(std::span<const Segment> segments, std::span<std::optional<RayHit>> hits) const;
    RayScreen& screen_of(const JPH::Body& body) { return body.IsStatic() ? fixed_screen_ : moving_screen_; }
    JPH::BodyInterface& bodies() { return system_.GetBodyInterfaceNoLock(); }

    ParallelFor in_parallel_;
    std::unique_ptr<JPH::BroadPhaseLayerInterface> layers_;
    std::unique_ptr<JPH::ObjectLayerPairFilter> layer_pairs_;
    std::unique_ptr<JPH::ObjectVsBroadPhaseLayerFilter> layer_filter_;
    JPH::TempAllocatorImplWithMallocFallback scratch_;
    std::unique_ptr<JPH::JobSystem> jobs_;
    JPH::PhysicsSystem system_;

    std::unordered_map<EntityId, Record> records_;
    /// By the index of a body's id, which a hit finds sooner than it does a record.
    std::vector<SurfaceId> surfaces_;
    /// A body takes the lowest free index, so the bodies that exist say which comes next.
    std::set<std::uint32_t> free_indices_;
    std::uint32_t bodies_made_ = 0;

    /// Of the bodies that stop rays. They change no result.
    mutable RayScreen fixed_screen_;
    mutable RayScreen moving_screen_;

    /// By radius and height. They only spare the making of a shape; each stride sets all else afresh.
    std::map<std::pair<float, float>, JPH::Ref<JPH::CharacterVirtual>> walkers_;
};

}  // namespace enfilade
