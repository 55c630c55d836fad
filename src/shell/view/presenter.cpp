#include "shell/view/presenter.hpp"

#include <algorithm>

#include "enfilade/features/torch/torch.hpp"
#include "enfilade/world/travel.hpp"
#include "shell/view/body.hpp"
#include "shell/view/crosshair.hpp"
#include "shell/view/hands.hpp"
#include "shell/view/scope.hpp"

namespace enfilade {
namespace {

float narrowed(float field_of_view, float magnification) {
    return 2 * std::atan(std::tan(field_of_view / 2) / magnification);
}

/// Looks down on the nearer three quarters of a level's objects, so that a few far ones do not shrink the rest.
Camera overview(const World& world) {
    std::vector<Vec3> places;
    for (const auto [entity, transform] : world.each<Transform>()) {
        places.push_back(transform.position);
    }
    std::ranges::sort(places, {}, [](Vec3 place) { return glm::length(place); });
    places.resize(places.size() - (places.size() / 4));
    Vec3 low = places.empty() ? Vec3(0) : places.front();
    Vec3 high = low;
    for (const Vec3 place : places) {
        low = glm::min(low, place);
        high = glm::max(high, place);
    }
    const Quat rotation = facing(25 * degree, -25 * degree);
    return {(low + high) / 2.0F - forward(rotation) * (6 + glm::distance(low, high)), rotation};
}

/// The dead player's eye drops to the ground, ever faster, and comes to lie on its side.
void sink(const World& world, const Moment& moment, Camera& camera) {
    const float lying = 0.7F * world.get<Player>(moment.player).radius;
    camera.position.y = glm::mix(camera.position.y, moment.feet.y + lying, moment.fallen * moment.fallen);
    camera.rotation = glm::slerp(camera.rotation, facing(moment.look.x, 8 * degree, 62 * degree), eased(moment.fallen));
}

/// It goes with the camera, and so with the mouse in every frame.
void add_torch(const Torch& torch, Scene& scene) {
    const PointLight beam = PointLight::of(torch.light, {scene.camera.position, scene.camera.rotation});
    scene.lights.push_back(beam);
    // What the walls throw back shows the hands.
    scene.lights.push_back({scene.camera.position + Vec3(0, 0.3F, 0), beam.color, 0.06F * beam.intensity, 4});
}

}  // namespace

void Presenter::reset() {
    stage_.reset();
    before_ = last_ = {};
    numbers_ = {};
    condition_ = {};
}

void Presenter::observe(const World& world) {
    if (!world.events<Arrived>().empty()) {
        reset();
    }
    const EntityId player = find_player(world);
    stage_.viewer.entity = player;
    stage_.viewer.gore = shown.gore;
    stage_.observe(world);
    numbers_.observe(world, player);
    condition_.observe(world, player);
    if (player == EntityId::none) {
        before_ = last_ = {};
    } else if (player == last_.player && world.tick() == last_.tick + 1) {
        before_ = last_;
        last_ = next_moment(world, before_);
    } else {
        before_ = last_ = first_moment(world, player);
    }
}

Scene& Presenter::compose(const World& world, const ViewFrame& frame) {
    scene_.clear();
    stage_.viewer.entity = find_player(world);
    stage_.viewer.gore = shown.gore;
    if (stage_.viewer.entity == EntityId::none) {
        scene_.camera = overview(world);
        magnification_ = 1;
        draw_numbers(world, frame);
    } else {
        compose_player(world, frame);
    }
    stage_.compose(world, frame.blend, frame.seconds, scene_);
    return scene_;
}

void Presenter::draw_numbers(const World& world, const ViewFrame& frame) {
    if (shown.numbers) {
        const double now = to_seconds(world.tick()) - ((1 - frame.blend) * tick_seconds);
        numbers_.draw(now, scene_.camera, Lens(scene_.camera, glm::max(frame.pixels, 1)), scene_.overlay);
    }
}

void Presenter::compose_player(const World& world, const ViewFrame& frame) {
    // A tick that has not been observed is shown as it stands.
    const bool observed = last_.player == stage_.viewer.entity && last_.tick == world.tick();
    const Moment latest = observed ? last_ : first_moment(world, stage_.viewer.entity);
    Moment moment = observed ? between(before_, latest, std::clamp(frame.blend, 0.0F, 1.0F)) : latest;
    if (frame.pending_turn && latest.fallen == 0) {
        moment.look = latest.look + *frame.pending_turn;
        moment.look.y = std::clamp(moment.look.y, -steepest_pitch, steepest_pitch);
    }
    const Vec2 look = moment.look + moment.kick;
    const bool has_scope = moment.weapon && world.content()[moment.weapon].get<Sight>().scope;
    // Most of a scope's power comes only once the eye is at it.
    magnification_ = std::pow(moment.zoom, has_scope ? std::pow(eased(moment.aim), 4.0F) : eased(moment.aim));

    const glm::ivec2 pixels = glm::max(frame.pixels, 1);
    // The hands would fall outside a picture narrower than 4:3.
    const float room = std::clamp(0.75F * static_cast<float>(pixels.x) / static_cast<float>(pixels.y), 0.3F, 1.0F);
    const Camera naked;
    scene_.camera = {moment.eye, facing(look.x, std::clamp(look.y, -steepest_pitch, steepest_pitch)),
                     narrowed(naked.field_of_view, magnification_), narrowed(naked.first_person_field_of_view, room)};

    if (moment.fallen > 0) {
        sink(world, moment, scene_.camera);
    } else {
        add_body(world, moment, std::clamp(frame.blend, 0.0F, 1.0F), stage_, scene_.world);
    }
    if (const auto* torch = world.find<Torch>(moment.player); torch != nullptr && torch->on) {
        add_torch(*torch, scene_);
    }
    if (moment.fallen < 1) {
        add_hands(world, moment, stage_, scene_.first_person);
    }
    draw_numbers(world, frame);
    if (has_scope) {
        if (moment.aim >= eye_at_scope) {
            scene_.first_person.clear();
        }
        draw_scope(world, moment, scene_.camera, pixels, scene_.overlay);
    }
    const Lens lens(scene_.camera, pixels);
    condition_.draw(world, moment.player, scene_.camera, lens, scene_.overlay);
    if (moment.fallen == 0) {
        draw_crosshair(world, moment, lens, frame.use_key, scene_.overlay);
    }
}

}  // namespace enfilade
