#include "world/bodies.hpp"

#include "world/colliders.hpp"

namespace enfilade {

bool Bodies::depends_on(const Type& component) {
    return &component == &type_of<Transform>() || &component == &type_of<Collider>() ||
           &component == &type_of<Block>() || &component == &type_of<Appearance>() || &component == &type_of<Body>();
}

std::optional<BodySetup> Bodies::setup_of(const World& world, EntityId entity) {
    const auto* transform = world.find<Transform>(entity);
    const auto* body = world.find<Body>(entity);
    const std::optional<Outline> outline = transform == nullptr
                                               ? std::nullopt
                                               : outline_of(world.find<Collider>(entity), world.find<Block>(entity),
                                                            world.find<Appearance>(entity), body, transform->scale);
    if (!outline) {
        return std::nullopt;
    }
    std::shared_ptr<const Solid>& solid = solids_[key_of(*outline)];
    if (!solid) {
        solid = make_solid(*outline, world.content());
    }
    if (!solid) {
        return std::nullopt;  // every part of its model is left out
    }
    const bool is_terrain = std::get_if<HeightField>(outline->shape) != nullptr;
    BodySetup setup{.entity = entity,
                    .solid = solid,
                    .movement = {transform->position, transform->rotation},
                    .surface = is_terrain ? SurfaceId{} : outline->collider.surface,
                    .friction = outline->collider.friction,
                    .stops_rays = outline->collider.stops_rays,
                    .stops_walkers = outline->collider.stops_walkers};
    if (body != nullptr) {
        setup.mobility = outline->loose ? Mobility::dynamic : Mobility::kinematic;
        setup.walks = body->motion == Motion::walking;
        setup.mass = body->mass;
        setup.bounce = body->bounce;
        setup.gravity_factor = body->gravity_factor;
        if (body->motion != Motion::walking) {
            setup.movement.velocity = body->velocity;
            setup.movement.spin = body->spin;
        }
    }
    return setup;
}

void Bodies::start(const World& world, const PhysicsState* saved, int threads) {
    std::vector<BodySetup> setups;
    for (const auto [entity, transform] : world.each<Transform>()) {
        if (std::optional<BodySetup> setup = setup_of(world, entity)) {
            setups.push_back(std::move(*setup));
        }
    }
    simulation_ = Simulation::make(setups, saved, threads, [&world](std::size_t count, std::size_t grain, auto& work) {
        world.in_parallel(count, grain, work);
    });
}

void Bodies::refresh(const World& world, EntityId entity) {
    if (const std::optional<BodySetup> setup = setup_of(world, entity)) {
        simulation_->put(*setup);
    } else {
        simulation_->remove(entity);
    }
}

void Bodies::exchange(World& world) {
    for (auto [entity, body] : world.each<Body>()) {
        if (body.motion != Motion::loose) {
            continue;
        }
        auto& transform = world.get<Transform>(entity);
        const Movement now =
            simulation_->exchange(entity, {transform.position, transform.rotation, body.velocity, body.spin});
        transform.position = now.position;
        transform.rotation = now.rotation;
        body.velocity = now.velocity;
        body.spin = now.spin;
    }
}

void Bodies::step(World& world) {
    const Rows<Body> bodies = world.each<Body>();
    for (auto [entity, body] : bodies) {
        if (body.motion == Motion::driven) {
            const auto& transform = world.get<Transform>(entity);
            const Movement now = simulation_->drive(entity, transform.position, transform.rotation, tick_seconds);
            body.velocity = now.velocity;
            body.spin = now.spin;
        }
    }
    const auto place_walkers = [&](std::size_t first, std::size_t last) {
        for (std::size_t row = first; row < last; ++row) {
            if (bodies[row].value.motion == Motion::walking) {
                const auto& transform = world.get<Transform>(bodies[row].id);
                simulation_->place(bodies[row].id, transform.position, transform.rotation);
            }
        }
    };
    constexpr std::size_t grain = 256;
    world.in_parallel(bodies.size(), grain, std::cref(place_walkers));
    exchange(world);
    if (!simulation_->step(tick_seconds)) {
        world.emit(PhysicsOverloaded{});
    }
    exchange(world);
}

}  // namespace enfilade
