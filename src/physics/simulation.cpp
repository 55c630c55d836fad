#include <algorithm>
#include <ranges>

#include <Jolt/Jolt.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/StateRecorderImpl.h>

#include "physics/jolt_simulation.hpp"

namespace enfilade {
namespace {

constexpr std::uint32_t most_bodies = 1U << 18U;
constexpr std::uint32_t most_pairs = 1U << 18U;
constexpr std::uint32_t most_contacts = 1U << 17U;
/// Room for the most contacts. Only the pages that are used take memory.
constexpr std::uint32_t scratch_bytes = 160U << 20U;

JPH::ObjectLayer layer_of(const BodySetup& setup) {
    return static_cast<JPH::ObjectLayer>((setup.mobility == Mobility::fixed ? 0 : moves) +
                                         (setup.stops_rays ? 0 : passes_rays) +
                                         (setup.stops_walkers ? 0 : passes_walkers) + (setup.walks ? walks : 0));
}

constexpr auto storeys = static_cast<JPH::uint>(Storey::count);

Storey storey_of(JPH::ObjectLayer layer) {
    if ((layer & walks) != 0) {
        return (layer & passes_rays) != 0 ? Storey::walking_unseen : Storey::walking;
    }
    return (layer & moves) != 0 ? Storey::moving : Storey::fixed;
}

std::uint64_t signature_of(const BodySetup& setup) {
    const std::uint64_t signature = sign(setup.solid->signature, setup.entity, setup.mobility, setup.mass,
                                         setup.friction, setup.bounce, setup.gravity_factor, layer_of(setup));
    return setup.mobility == Mobility::fixed ? sign(signature, setup.movement.position, setup.movement.rotation)
                                             : signature;
}

std::uint64_t signature_of(std::uint64_t bodies, const PhysicsState& state) {
    const std::uint64_t signature = sign(bodies, JPH_VERSION_MAJOR, JPH_VERSION_MINOR, JPH_VERSION_PATCH);
    return sign_all(sign_all(sign(signature, state.bodies_made), state.body_ids), state.engine);
}

/// Jolt trusts what it restores, and crashes on a body that is not the one that it saved.
bool belongs_to(const PhysicsState& saved, std::span<const BodySetup> bodies) {
    std::uint64_t signature = 0;
    for (const BodySetup& setup : bodies) {
        signature = sign(signature, signature_of(setup));
    }
    std::set<std::uint32_t> indices;
    const auto is_usable = [&](std::uint32_t id) {
        const std::uint32_t index = id & JPH::BodyID::cMaxBodyIndex;
        return (id & JPH::BodyID::cBroadPhaseBit) == 0 && index < most_bodies && indices.insert(index).second;
    };
    return saved.signature == signature_of(signature, saved) && saved.body_ids.size() == bodies.size() &&
           std::ranges::all_of(saved.body_ids, is_usable);
}

Movement movement_of(const JPH::Body& body) {
    return {from_jolt(body.GetPosition()), from_jolt(body.GetRotation()), from_jolt(body.GetLinearVelocity()),
            from_jolt(body.GetAngularVelocity())};
}

JPH::BodyCreationSettings settings_for(const BodySetup& setup) {
    JPH::BodyCreationSettings settings(setup.solid->shape, to_jolt(setup.movement.position),
                                       to_jolt(setup.movement.rotation), JPH::EMotionType::Static, layer_of(setup));
    settings.mUserData = handle_of(setup.entity);
    settings.mFriction = setup.friction;
    settings.mRestitution = setup.bounce;
    settings.mGravityFactor = setup.gravity_factor;
    if (setup.mobility == Mobility::dynamic) {
        settings.mMotionType = JPH::EMotionType::Dynamic;
        settings.mMotionQuality = JPH::EMotionQuality::LinearCast;
        settings.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
        settings.mMassPropertiesOverride.mMass = setup.mass;
    } else if (setup.mobility == Mobility::kinematic) {
        settings.mMotionType = JPH::EMotionType::Kinematic;
        // Never used, but Jolt wants one, and cannot work it out for a mesh.
        settings.mOverrideMassProperties = JPH::EOverrideMassProperties::MassAndInertiaProvided;
        settings.mMassPropertiesOverride.SetMassAndInertiaOfSolidBox(JPH::Vec3::sOne(), 1);
    }
    return settings;
}

}  // namespace

void PhysicsState::describe(Fields<PhysicsState>& fields) {
    fields.call("physics", "The physics engine's own state.");
    fields.add("signature", &PhysicsState::signature, "Says which engine and bodies it belongs to.");
    fields.add("bodies_made", &PhysicsState::bodies_made, "How many bodies have been made.");
    fields.add("body_ids", &PhysicsState::body_ids, "The engine's id for each body, in entity order.");
    fields.add("engine", &PhysicsState::engine, "What the engine wrote.");
}

std::unique_ptr<Simulation> Simulation::make(std::span<const BodySetup> bodies, const PhysicsState* saved, int threads,
                                             const ParallelFor& in_parallel) {
    start_jolt();
    auto simulation = std::make_unique<JoltSimulation>(threads, in_parallel);
    const bool exact = saved != nullptr && belongs_to(*saved, bodies);
    simulation->add_all(bodies, exact ? saved : nullptr);
    if (exact && !simulation->restore(*saved)) {
        return make(bodies, nullptr, threads, in_parallel);
    }
    return simulation;
}

JoltSimulation::JoltSimulation(int threads, ParallelFor in_parallel)
    : in_parallel_(std::move(in_parallel)), scratch_(scratch_bytes) {
    auto layers = std::make_unique<JPH::BroadPhaseLayerInterfaceTable>(layer_count, storeys);
    auto pairs = std::make_unique<JPH::ObjectLayerPairFilterTable>(layer_count);
    for (JPH::ObjectLayer mover = 0; mover < layer_count; ++mover) {
        layers->MapObjectToBroadPhaseLayer(
            mover, JPH::BroadPhaseLayer(static_cast<JPH::BroadPhaseLayer::Type>(storey_of(mover))));
        for (JPH::ObjectLayer other = 0; other < layer_count && (mover & moves) != 0; ++other) {
            const auto walks_through = [](JPH::ObjectLayer a, JPH::ObjectLayer b) {
                // The engine does not move a walker, so only what it does move can be pushed by one.
                return (a & walks) != 0 && ((b & (passes_walkers | walks)) != 0 || (b & moves) == 0);
            };
            if (!walks_through(mover, other) && !walks_through(other, mover)) {
                pairs->EnableCollision(mover, other);
            }
        }
    }
    layer_filter_ = std::make_unique<JPH::ObjectVsBroadPhaseLayerFilterTable>(*layers, storeys, *pairs, layer_count);
    layers_ = std::move(layers);
    layer_pairs_ = std::move(pairs);

    if (threads > 1) {
        jobs_ = std::make_unique<JPH::JobSystemThreadPool>(JPH::cMaxPhysicsJobs, JPH::cMaxPhysicsBarriers, threads - 1);
    } else {
        jobs_ = std::make_unique<JPH::JobSystemSingleThreaded>(JPH::cMaxPhysicsJobs);
    }
    system_.Init(most_bodies, 0, most_pairs, most_contacts, *layers_, *layer_filter_, *layer_pairs_);
    system_.SetGravity({0, -gravity, 0});
    JPH::PhysicsSettings settings;
    settings.mPenetrationSlop = 0.004F;  // at the default 2 cm, cans visibly sink into tables
    system_.SetPhysicsSettings(settings);
}

JPH::BodyID JoltSimulation::next_id() {
    auto index = static_cast<std::uint32_t>(records_.size());
    if (!free_indices_.empty()) {
        index = free_indices_.extract(free_indices_.begin()).value();
    }
    ensure(index < most_bodies, "a world has too many solid objects");
    // The sequence number keeps a new body from inheriting the cached contacts of the last one at its index.
    return JPH::BodyID(index, static_cast<std::uint8_t>(bodies_made_++));
}

void JoltSimulation::create(const BodySetup& setup, JPH::BodyID id) {
    JPH::Body* body = bodies().CreateBodyWithID(id, settings_for(setup));
    if (setup.mobility != Mobility::fixed) {
        body->SetLinearVelocityClamped(to_jolt(setup.movement.velocity));
        body->SetAngularVelocityClamped(to_jolt(setup.movement.spin));
    }
    records_[setup.entity] = {body, signature_of(setup), movement_of(*body), setup.solid->triangles};
    surfaces_.resize(std::max<std::size_t>(surfaces_.size(), id.GetIndex() + 1));
    surfaces_[id.GetIndex()] = setup.surface;
    if (setup.stops_rays) {
        screen_of(*body).add(*body, body->IsStatic() ? setup.solid->triangles.get() : nullptr);
    }
}

void JoltSimulation::add_all(std::span<const BodySetup> setups, const PhysicsState* saved) {
    std::vector<JPH::BodyID> ids;
    for (const BodySetup& setup : setups) {
        ids.push_back(saved != nullptr ? JPH::BodyID(saved->body_ids[ids.size()]) : next_id());
        create(setup, ids.back());
    }
    if (!ids.empty()) {
        const int count = static_cast<int>(ids.size());
        bodies().AddBodiesFinalize(ids.data(), count, bodies().AddBodiesPrepare(ids.data(), count),
                                   JPH::EActivation::Activate);
    }
    system_.OptimizeBroadPhase();
}

bool JoltSimulation::restore(const PhysicsState& saved) {
    JPH::StateRecorderImpl recorder;
    recorder.WriteBytes(saved.engine.data(), saved.engine.size());
    if (!system_.RestoreState(recorder) || recorder.IsFailed()) {
        return false;
    }
    bodies_made_ = saved.bodies_made;
    std::set<std::uint32_t> used;
    for (auto& [entity, record] : records_) {
        record.exchanged = movement_of(*record.body);
        used.insert(record.body->GetID().GetIndex());
    }
    for (std::uint32_t index = 0; !used.empty() && index < *used.rbegin(); ++index) {
        if (!used.contains(index)) {
            free_indices_.insert(index);
        }
    }
    return true;
}

PhysicsState JoltSimulation::save() const {
    PhysicsState state{.bodies_made = bodies_made_};
    std::uint64_t signature = 0;
    std::vector<EntityId> entities(std::views::keys(records_).begin(), std::views::keys(records_).end());
    std::ranges::sort(entities);
    for (const EntityId entity : entities) {
        const Record& record = records_.at(entity);
        state.body_ids.push_back(record.body->GetID().GetIndexAndSequenceNumber());
        signature = sign(signature, record.signature);
    }
    JPH::StateRecorderImpl recorder;
    system_.SaveState(recorder);
    const std::string data = recorder.GetData();
    const auto bytes = std::as_bytes(std::span(data));
    state.engine.assign(bytes.begin(), bytes.end());
    state.signature = signature_of(signature, state);
    return state;
}

void JoltSimulation::put(const BodySetup& setup) {
    // A kinematic body is always made anew, so that one which was set elsewhere is there at once and does not sweep
    // there.
    if (const auto found = records_.find(setup.entity); found != records_.end() &&
                                                        found->second.signature == signature_of(setup) &&
                                                        setup.mobility != Mobility::kinematic) {
        surfaces_[found->second.body->GetID().GetIndex()] = setup.surface;
        return;
    }
    remove(setup.entity);
    const JPH::BodyID id = next_id();
    create(setup, id);
    bodies().AddBody(id, JPH::EActivation::Activate);
}

void JoltSimulation::remove(EntityId entity) {
    const auto found = records_.find(entity);
    if (found == records_.end()) {
        return;
    }
    const JPH::BodyID id = found->second.body->GetID();
    JPH::AABox around = found->second.body->GetWorldSpaceBounds();
    around.ExpandBy(JPH::Vec3::sReplicate(0.05F));
    screen_of(*found->second.body).remove(*found->second.body);
    bodies().RemoveBody(id);
    bodies().DestroyBody(id);
    free_indices_.insert(id.GetIndex());
    records_.erase(found);

    std::vector<EntityId> neighbours;
    overlapping({from_jolt(around.mMin), from_jolt(around.mMax)}, neighbours);
    for (const EntityId neighbour : neighbours) {
        if (const JPH::Body& body = *records_.at(neighbour).body; body.IsDynamic()) {
            bodies().ActivateBody(body.GetID());
        }
    }
}

Movement JoltSimulation::exchange(EntityId entity, const Movement& movement) {
    const auto found = records_.find(entity);
    if (found == records_.end() || !found->second.body->IsDynamic()) {
        return movement;
    }
    Record& record = found->second;
    const Movement& last = record.exchanged;
    const JPH::BodyID id = record.body->GetID();
    if (movement.position != last.position || movement.rotation != last.rotation) {
        bodies().SetPositionAndRotation(id, to_jolt(movement.position), to_jolt(movement.rotation),
                                        JPH::EActivation::Activate);
        moving_screen_.outdate();
    }
    if (movement.velocity != last.velocity || movement.spin != last.spin) {
        // As a change, so that pushes since the last exchange still count.
        bodies().AddLinearAndAngularVelocity(id, to_jolt(movement.velocity - last.velocity),
                                             to_jolt(movement.spin - last.spin));
    }
    return record.exchanged = movement_of(*record.body);
}

Movement JoltSimulation::drive(EntityId entity, Vec3 position, const Quat& rotation, float seconds) {
    const auto found = records_.find(entity);
    if (found == records_.end()) {
        return {position, rotation};
    }
    const JPH::Body& body = *found->second.body;
    bodies().MoveKinematic(body.GetID(), to_jolt(position), to_jolt(rotation), seconds);
    return movement_of(body);
}

void JoltSimulation::place(EntityId entity, Vec3 position, const Quat& rotation) {
    if (const auto found = records_.find(entity); found != records_.end()) {
        bodies().SetPositionAndRotation(found->second.body->GetID(), to_jolt(position), to_jolt(rotation),
                                        JPH::EActivation::DontActivate);
        screen_of(*found->second.body).outdate();
    }
}

void JoltSimulation::push(EntityId entity, Vec3 impulse, Vec3 point) {
    if (const auto found = records_.find(entity); found != records_.end()) {
        bodies().AddImpulse(found->second.body->GetID(), to_jolt(impulse), to_jolt(point));
    }
}

bool JoltSimulation::step(float seconds) {
    moving_screen_.outdate();
    return system_.Update(seconds, 1, &scratch_, jobs_.get()) == JPH::EPhysicsUpdateError::None;
}

}  // namespace enfilade
