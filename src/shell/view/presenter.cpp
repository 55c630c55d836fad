#include "shell/view/presenter.hpp"

#include <algorithm>

#include "enfilade/features/torch/torch.hpp"
#include "enfilade/world/travel.hpp"
#include "shell/bindings.hpp"
#include "shell/view/bearing.hpp"
#include "shell/view/body.hpp"
#include "shell/view/carried.hpp"
#include "shell/view/crosshair.hpp"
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

double seconds_shown(const World& world, const ViewFrame& frame) {
    return to_seconds(world.tick()) - ((1 - frame.blend) * tick_seconds);
}

/// From 1 down to 0, as a device takes the hands.
float left_for_weapon(const ViewFrame& frame) {
    return frame.device ? 1 - std::clamp(frame.device->raised / hands_free, 0.0F, 1.0F) : 1;
}

/// Looks straight down, where there are no stars, by one lamp over the shoulder.
void darken(Scene& scene) {
    constexpr Color dark{0.035F, 0.045F, 0.06F};
    scene.camera = {.rotation = facing(0, -90 * degree)};
    scene.environment = {.sun_direction = {0, -1, 0},
                         .sun_intensity = 0,
                         .moon_intensity = 0,
                         .sky_color = dark,
                         .horizon_color = dark,
                         .ground_color = dark,
                         .clouds = 0};
    scene.lights.push_back({scene.camera.rotation * Vec3(-0.2F, 0.45F, 0.15F), {0.75F, 0.86F, 1}, 0.3F, 4});
}

}  // namespace

float first_person_field_of_view(glm::ivec2 pixels) {
    // The hands would fall outside a picture narrower than 4:3.
    const Vec2 size = glm::max(pixels, 1);
    return narrowed(Camera().first_person_field_of_view, std::clamp(0.75F * size.x / size.y, 0.3F, 1.0F));
}

void Presenter::reset() {
    stage_.reset();
    before_ = last_ = {};
    numbers_ = {};
    condition_ = {};
    wrist_ = {};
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
    wrist_.observe(world, player);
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
    stage_.viewer.reduced_flashing = shown.reduced_flashing;
    stage_.viewer.gore = shown.gore;
    stage_.viewer.load.reset();
    stage_.pixels = frame.pixels;
    magnification_ = 1;
    const RingLook ring = ring_look(world, shown, frame.clock.value_or(seconds_shown(world, frame)),
                                    frame.world_hidden ? 1 : world.resource<Environment>().exposure);
    if (frame.world_hidden) {
        darken(scene_);
    } else if (stage_.viewer.entity == EntityId::none) {
        scene_.camera = overview(world);
        draw_numbers(world, frame);
    } else {
        compose_player(world, frame, ring);
    }
    scene_.camera.first_person_field_of_view = first_person_field_of_view(frame.pixels);
    if (frame.device && frame.device->raised > 0) {
        add_device(world, *frame.device, ring, stage_, scene_.first_person);
    }
    if (!frame.world_hidden) {
        stage_.compose(world, frame.blend, frame.seconds, scene_);
        for (auto& sign : scene_.world.texts) {
            if (sign.text.find('{') != std::string::npos) {
                sign.text =
                    frame.prompts ? frame.prompts(sign.text) : with_prompts(sign.text, Bindings{}, Device::keyboard);
            }
        }
    }
    return scene_;
}

void Presenter::draw_numbers(const World& world, const ViewFrame& frame) {
    if (shown.numbers) {
        numbers_.draw(seconds_shown(world, frame), left_for_weapon(frame),
                      Lens(scene_.camera, glm::max(frame.pixels, 1)), scene_);
    }
}

void Presenter::compose_player(const World& world, const ViewFrame& frame, const RingLook& ring) {
    // A tick that has not been observed is shown as it stands.
    const bool observed = last_.player == stage_.viewer.entity && last_.tick == world.tick();
    const Moment latest = observed ? last_ : first_moment(world, stage_.viewer.entity);
    Moment moment = observed ? between(before_, latest, std::clamp(frame.blend, 0.0F, 1.0F)) : latest;
    if (frame.pending_turn && latest.fallen == 0) {
        moment.look = latest.look + *frame.pending_turn;
        moment.look.y = std::clamp(moment.look.y, -steepest_pitch, steepest_pitch);
    }
    stage_.viewer.load = load_of(world, latest, moment);
    const float armed = left_for_weapon(frame);
    for (float* const share : {&moment.raised, &moment.empty_handed, &moment.aim, &moment.hit, &moment.kill}) {
        *share *= armed;
    }
    const Vec2 look = moment.look + moment.kick;
    const bool has_scope = moment.weapon && world.content()[moment.weapon].get<Sight>().scope;
    // Most of a scope's power comes only once the eye is at it.
    magnification_ = std::pow(moment.zoom, has_scope ? std::pow(eased(moment.aim), 4.0F) : eased(moment.aim));

    const glm::ivec2 pixels = glm::max(frame.pixels, 1);
    scene_.camera = {moment.eye, facing(look.x, std::clamp(look.y, -steepest_pitch, steepest_pitch)),
                     narrowed(shown.field_of_view, magnification_), first_person_field_of_view(pixels)};

    if (moment.fallen > 0) {
        sink(world, moment, scene_.camera);
    } else {
        add_body(world, moment, std::clamp(frame.blend, 0.0F, 1.0F), stage_, scene_.world);
    }
    if (const auto* torch = world.find<Torch>(moment.player); torch != nullptr && torch->on) {
        add_torch(*torch, scene_);
    }
    const Lens lens(scene_.camera, pixels);
    if (moment.fallen < 1 && armed > 0) {
        show_hands(world, moment, ring, armed, lens);
        add_tether(world, moment, stage_.viewer, scene_);
    }
    if (has_scope && moment.aim >= eye_at_scope) {
        scene_.first_person.clear();
        scene_.display.reset();
    }
    draw_numbers(world, frame);
    if (has_scope) {
        draw_scope(world, moment, scene_.camera, pixels, ring, wrist_, scene_.overlay);
    }
    draw_cues(world, moment, frame, lens);
}

void Presenter::show_hands(const World& world, const Moment& moment, const RingLook& ring, float armed,
                           const Lens& lens) {
    const std::optional<Vec3> source = add_hands(world, moment, ring, stage_, scene_.first_person);
    if (source) {
        const float open = armed * (1 - moment.fallen) * (1 - off_hand_presence(moment));
        wrist_.project(*source, open, eased(moment.aim), shown.text_size, lens, scene_);
    } else if (moment.fallen == 0) {
        // With no wrist to stand over, it stands in the corner.
        wrist_.draw(Vec2(32, 90) * lens.unit, 160 * lens.unit * shown.text_size, armed, scene_.overlay);
    }
}

void Presenter::draw_cues(const World& world, const Moment& moment, const ViewFrame& frame, const Lens& lens) {
    const float armed = left_for_weapon(frame);
    condition_.draw(world, moment.player, scene_.camera, lens, shown, armed, scene_.overlay);
    if (moment.fallen > 0 || armed == 0) {
        return;
    }
    if (const auto heartbeat = shown.health_indicator ? heartbeat_of(world, shown) : std::nullopt) {
        draw_health(*heartbeat, shown.text_size, lens, scene_.overlay);
    }
    if (const auto way = shown.objective_cue ? way_ahead(world, moment.eye) : std::nullopt) {
        draw_bearing(*way, scene_.camera, lens, armed * (1 - glm::smoothstep(0.0F, 0.5F, moment.aim)), scene_.overlay);
    }
    draw_crosshair(world, moment, lens, frame.use_key, armed, scene_.overlay);
}

}  // namespace enfilade
