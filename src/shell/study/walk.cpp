#include "shell/study/walk.hpp"

#include <algorithm>

#include "world/scenery.hpp"

namespace enfilade {
namespace {

constexpr float study_eye_height = 1.6F;

Vec3 over_ground(Vec2 place, float height = 0) {
    return {place.x, height, place.y};
}

BuiltHalls halls_for(const Content& content, const Enrolment& enrolment) {
    const Study& study = enrolment.configuration;
    Halls halls{.preset = study.preset,
                .contents = study.contents,
                .count = static_cast<int>(enrolment.plan.size()),
                .widths = {},
                .lengths = Vec2(std::ceil(study.distances.z) + 2)};
    std::ranges::transform(enrolment.plan, std::back_inserter(halls.widths), &PlannedTrial::hall_width);
    Random random = Random{study.design.seed}.fork("walk").fork(enrolment.participant);
    return build_halls(content, halls, random.next(), TargetGrid{study.distances});
}

}  // namespace

StudyWalk::StudyWalk(const Content& content, const StudyRun& run)
    : content_(content),
      run_(run),
      study_(run.enrolment().configuration),
      grid_{study_.distances},
      built_(halls_for(content, run.enrolment())),
      piece_((2 * run.done()) + 1),
      place_(built_.pieces[piece_ - 1].floor.centre()),
      yaw_(yaw_of(over_ground(hall().in))) {}

void StudyWalk::set_out() {
    piece_ = (2 * run_.done()) + 1;
    from_ = place_;
    from_yaw_ = yaw_;
    share_ = 0;
    roaming_ = study_.walking == StudyWalking::free;
}

Vec2 StudyWalk::on_the_way(float distance) const {
    const HallPiece& corner = built_.pieces[piece_ - 1];
    const float to_corner = glm::distance(from_, corner.floor.centre());
    const bool before = distance < to_corner && to_corner > 0;
    return corner.floor.centre() + (before ? corner.in : corner.out) * (distance - to_corner);
}

void StudyWalk::follow_the_way(float seconds) {
    const Vec2 corner = built_.pieces[piece_ - 1].floor.centre();
    const float length = glm::distance(from_, corner) + glm::distance(corner, hall().at(TargetGrid::viewpoint));
    share_ = std::min(1.0F, share_ + (seconds * study_.walking_speed / length));
    const float distance = length * glm::smoothstep(0.0F, 1.0F, share_);
    // The mean of the way just behind and ahead rounds the corner.
    constexpr int reach = 8;
    place_ = Vec2(0);
    for (int step = -reach; step <= reach; ++step) {
        place_ += on_the_way(distance + (static_cast<float>(step) / reach)) / float{(2 * reach) + 1};
    }
    const float turn = std::remainder(yaw_of(over_ground(hall().in)) - from_yaw_, 2 * pi);
    const float to_corner = glm::distance(from_, corner);
    yaw_ = from_yaw_ + (turn * glm::smoothstep(to_corner - 5, to_corner + 1.5F, distance));
}

void StudyWalk::roam(float seconds, Vec2 push, float turn) {
    constexpr float girth = 0.3F;
    constexpr float longest_step = 0.1F;
    yaw_ += turn;
    const Vec3 way = facing(yaw_) * Vec3(push.x, 0, -push.y) / std::max(glm::length(push), 1.0F);
    const float distance = seconds * study_.walking_speed;
    const int steps = static_cast<int>(std::ceil(distance / longest_step));
    for (int i = 0; i < steps && roaming_; ++i) {
        const Vec3 step = way * (distance / static_cast<float>(steps));
        // One axis at a time, so as to slide along a wall.
        for (const Vec2 part : {Vec2(step.x, 0), Vec2(0, step.z)}) {
            place_ += built_.floor.can_stand(piece_ - 1, place_ + part, girth) ? part : Vec2(0);
        }
        roaming_ = glm::dot(place_ - hall().at(0), hall().in) < 0;
    }
    from_ = place_;
    from_yaw_ = yaw_;
}

void StudyWalk::advance(float seconds, Vec2 push, float turn) {
    const float facing_the_hall = yaw_of(over_ground(hall().in));
    if (study_.walking == StudyWalking::guided) {
        follow_the_way(seconds);
    } else if (roaming_) {
        roam(seconds, push, turn);
    } else {
        constexpr float settling_seconds = 0.6F;
        share_ = std::min(1.0F, share_ + (seconds / settling_seconds));
        const float eased = glm::smoothstep(0.0F, 1.0F, share_);
        place_ = glm::mix(from_, hall().at(TargetGrid::viewpoint), eased);
        yaw_ = from_yaw_ + (eased * std::remainder(facing_the_hall - from_yaw_, 2 * pi));
    }
    if (has_arrived()) {
        place_ = hall().at(TargetGrid::viewpoint);
        yaw_ = facing_the_hall;
    }
}

bool StudyWalk::turns_left() const {
    const HallPiece& corner = built_.pieces[piece_ - 1];
    return glm::dot(corner.out, Vec2(corner.in.y, -corner.in.x)) > 0;
}

void StudyWalk::add(const Placement& placement, Scene& scene) {
    const Transform place = transform_of(placement);
    if (const auto* block = placement.find<Block>()) {
        scene.world.meshes.push_back({props_.mesh_of(static_cast<EntityId>(++blocks_), block->shape), place.matrix(),
                                      block->material, nullptr, false, block->shadow ? Shadow::cast : Shadow::none});
    }
    if (const auto* look = placement.find<Appearance>(); look != nullptr && look->model && !look->gore) {
        props_.add(*content_[look->model].prepared<Model>(),
                   {.matrix = place.matrix(),
                    .tint = look->tint,
                    .shadow = look->casts_shadow() ? Shadow::cast : Shadow::none,
                    .appearance = look},
                   scene.world);
    }
    if (const auto* light = placement.find<Light>()) {
        scene.lights.push_back(PointLight::of(*light, place));
    }
    if (const auto* label = placement.find<Label>()) {
        const Transform written{place.apply(label->offset), place.rotation, place.scale};
        scene.world.texts.push_back({label->text, written.matrix(), label->size, label->color, label->glow});
    }
}

void StudyWalk::compose(Scene& scene) {
    scene.world.clear();
    scene.lights.clear();
    scene.environment = content_[study_.preset].get<HallPreset>().sky;
    scene.camera = {over_ground(place_, study_eye_height), facing(yaw_), study_.field_of_view};
    // No more can be seen round the corners, unless halls are nearly as wide as they are long.
    const std::size_t ahead = std::ranges::max(study_.widths) > hall().length() * 0.75F ? 8 : 3;
    const std::size_t behind = ahead + 1;
    blocks_ = 0;
    for (std::size_t i = piece_ - std::min(piece_, behind); i < std::min(piece_ + ahead, built_.pieces.size()); ++i) {
        for (const Placement& placement : built_.placements[i]) {
            add(placement, scene);
        }
    }
    props_.sweep();
}

void StudyWalk::add_target(glm::ivec2 pixels, Scene& scene) {
    const Likeness& likeness = run_.gallery().of(*run_.next());
    const Vec3 foot = over_ground(grid_.place_of(hall(), run_.next()->cell));
    if (likeness.photograph) {
        // Over the picture, so that neither lamps nor haze change its colours.
        const Vec3 seen = glm::conjugate(scene.camera.rotation) * (foot - scene.camera.position);
        const float per_metre = static_cast<float>(pixels.y) / (2 * std::tan(study_.field_of_view / 2) * -seen.z);
        const Vec2 photograph(likeness.photograph->width, likeness.photograph->height);
        const Vec2 size = photograph * (likeness.height * per_metre / photograph.y);
        const Vec2 base = Vec2(pixels) / 2.0F + Vec2(seen.x, -seen.y) * per_metre;
        scene.overlay.add(Overlay::Picture{base - Vec2(size.x / 2, size.y), size, likeness.photograph, {}});
        return;
    }
    const Vec3 toward = glm::normalize(over_ground(place_) - foot);
    const glm::mat4 matrix = Transform{foot, facing(yaw_of(likeness.is_gltf ? -toward : toward))}.matrix();
    const std::size_t first = scene.world.meshes.size();
    props_.add(*likeness.model, {.matrix = matrix}, scene.world);
    if (likeness.held != nullptr) {
        props_.add(*likeness.held, {.matrix = matrix * likeness.grip}, scene.world);
    }
    // It shines a little, so that it can be made out in any shade. A lamp would light the hall too.
    for (MeshInstance& mesh : std::span(scene.world.meshes).subspan(first)) {
        mesh.material.glow += 0.22F;
    }
}

}  // namespace enfilade
