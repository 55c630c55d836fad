#include "editor/scene/viewport.hpp"

#include "enfilade/features/player/player.hpp"

namespace enfilade::editor {

void Viewport::take_up_content() {
    stage_.reset();
    shop_.surveyor.reset();
    is_exhibit_stale_ = true;
    ++shop_.changes;
    if (const World* still = shop_.bench.still()) {
        stage_.observe(*still);
        if (std::exchange(looked_over_, still->level().name()) != still->level().name()) {
            look_over_level(*still);
        }
    }
}

void Viewport::look_over_level(const World& world) {
    const EntityId player = find_player(world);
    if (player == EntityId::none) {
        shop_.level_eye = {};
        return;
    }
    // From behind and above the player, unless that is outside the room that they are in.
    const auto& place = world.get<Transform>(player);
    const Quat turn = facing(yaw_of(forward(place.rotation)));
    const Vec3 head = place.position + Vec3(0, 1.7F, 0);
    const Ray back{head, turn * glm::normalize(Vec3(0.25F, 1, 0.9F))};
    const auto wall = shop_.surveyor.pick(world, back, {&player, 1});
    const float distance = std::min(wall ? 0.8F * glm::distance(wall->point, head) : 17, 17.0F);
    shop_.level_eye.look_from(back.at(distance), place.position + turn * Vec3(0, 0, -8) - back.at(distance));
}

void Viewport::follow_selection() {
    const Workbench& bench = shop_.bench;
    const KeyPath wanted = bench.selection.empty() ? KeyPath() : bench.selection.back();
    if (wanted == exhibited_ && !std::exchange(is_exhibit_stale_, false)) {
        return;
    }
    const bool was_there = shop_.exhibit && wanted == exhibited_;
    shop_.exhibit = Exhibit::of(bench.game(), wanted, bench.seed);
    exhibited_ = wanted;
    ++shop_.changes;
    if (shop_.exhibit && !was_there) {
        shop_.exhibit_eye.look_from({}, {-0.55F, -0.3F, 1});
        frame_selection();
    }
}

void Viewport::frame_selection() {
    const World* world = shop_.world();
    if (world == nullptr) {
        if (shop_.exhibit && shop_.exhibit->entrance()) {
            shop_.exhibit_eye.look_from(shop_.exhibit->entrance()->origin, shop_.exhibit->entrance()->way);
        } else if (shop_.exhibit) {
            shop_.exhibit_eye.frame(shop_.exhibit->extent());
        }
        return;
    }
    std::vector<EntityId> entities{shop_.selected_entity()};
    for (const KeyPath& address : shop_.bench.selected_objects()) {
        entities.push_back(shop_.entity_of(address));
    }
    std::optional<Extent> whole;
    for (const EntityId entity : entities) {
        if (world->exists(entity)) {
            const Extent extent = shop_.surveyor.extent(*world, entity);
            whole = joined(whole.value_or(extent), extent);
        }
    }
    const KeyPath& detail = shop_.bench.detail;
    if (const Sheet* sheet = shop_.bench.selected_sheet(); detail.size() > 2 && detail[0] == "waypoints") {
        const Vec3 at = sheet->read<Vec3>(head_of(detail, 3) / "at", Vec3(0));
        whole = Extent{at - 4.0F, at + 4.0F};
    }
    whole ? shop_.level_eye.frame({whole->min - 0.5F, whole->max + 0.5F}) : look_over_level(*world);
}

std::optional<Vec3> Viewport::ground(const Ray& ray, std::span<const EntityId> ignored) const {
    if (const auto found =
            shop_.world() != nullptr ? shop_.surveyor.pick(*shop_.world(), ray, ignored) : std::nullopt) {
        return found->point;
    }
    const std::optional<Vec3> level = ray.meet({0, 0, 0}, {0, 1, 0});
    return level && glm::distance(*level, ray.origin) < 2000 ? std::optional(Vec3(level->x, 0, level->z))
                                                             : std::nullopt;
}

void Viewport::sketch_overlays() {
    constexpr float far_from_last = 4;
    const World* world = shop_.world();
    const Vec3 eye = projector_.camera.position;
    const std::tuple now(shop_.changes, world != nullptr ? world->tick() : 0, shop_.selected_entity(), overlays);
    if (std::exchange(sketched_, now) == now && glm::distance(eye, sketch_.eye) < far_from_last) {
        return;
    }
    sketch_ = {eye, shop_.selected_entity()};
    for (const Registry::Overlay& aid : shop_.bench.registry.overlays()) {
        if (world != nullptr && overlays.contains(aid.name)) {
            aid.draw(*world, sketch_);
        }
    }
    if (!faces_.empty() || !sketch_.faces.empty()) {
        repaints_ = std::max(repaints_, 1);
    }
    faces_ = meshes_of(sketch_);
}

void Viewport::paint(float seconds) {
    const Camera& camera = projector_.camera;
    const auto pixels = glm::max(glm::ivec2(projector_.size * Vec2(ImGui::GetIO().DisplayFramebufferScale)), 1);
    const std::tuple now(shop_.changes, camera.position, camera.rotation);
    const bool is_running = shop_.rehearsal && !shop_.rehearsal->is_paused;
    const bool has_changed = std::exchange(painted_, now) != now || pixels != picture_.pixels() || is_running;
    repaints_ = has_changed ? 4 : repaints_ - 1;
    shop_.is_lively = shop_.is_lively || repaints_ > 0;
    if (repaints_ < 0) {
        repaints_ = 0;
        return;
    }
    scene_.clear();
    scene_.camera = camera;
    Scene& scene = shop_.rehearsal ? shop_.rehearsal->compose(camera, pixels) : scene_;
    if (shop_.rehearsal) {
        projector_.camera = scene.camera;
    } else if (shop_.exhibit) {
        scene = shop_.exhibit->scene();
        scene.camera = camera;
    } else if (const World* still = shop_.world()) {
        stage_.compose(*still, 1, 0, scene);
    }
    scene.world.meshes.insert(scene.world.meshes.end(), faces_.begin(), faces_.end());
    // On a slow machine, what moves is drawn smaller, and sharp again once it rests.
    const bool adapts = has_changed && renderer().quality() == Quality::low;
    picture_.draw(scene, pixels, adapts ? governor_.advance(seconds) : 1);
}

void Viewport::draw_remarks() const {
    const auto remark = [&](std::string_view text, float y, Color color) {
        const float width = std::min(width_of(text), projector_.size.x - em(2));
        const Vec2 corner = projector_.corner + Vec2((projector_.size.x - width) / 2, y);
        if (!text.empty()) {
            ImGui::GetWindowDrawList()->AddRectFilled(corner - Vec2(em(0.6F), em(0.2F)),
                                                      corner + Vec2(width + em(0.6F), em(1.3F)),
                                                      packed(ink::gap, 0.75F), em(0.3F));
            draw_text(corner, text, color, width);
        }
    };
    remark(shop_.hint, projector_.size.y - em(1.9F), ink::plain);
    if (!shop_.bench.problems().empty()) {
        remark(shop_.world() != nullptr || shop_.exhibit
                   ? "The content has problems, so this is the last that had none"
                   : "There is nothing to show until the problems below are mended",
               projector_.size.y - em(3.7F), ink::bad);
    } else if (shop_.exhibit && !shop_.rehearsal) {
        remark(shop_.exhibit->note(), em(0.7F), ink::dim);
    }
}

void Viewport::draw(const Toolbox& tools, float seconds) {
    follow_selection();
    if (const int generation = shop_.rehearsal ? shop_.rehearsal->generation() : 0;
        std::exchange(rehearsal_generation_, generation) != generation) {
        shop_.surveyor.reset();
        ++shop_.changes;
    }
    projector_.corner = ImGui::GetCursorScreenPos();
    projector_.size = glm::max(glm::floor(Vec2(ImGui::GetContentRegionAvail())), 8.0F);
    ImGui::InvisibleButton("scene", projector_.size, ImGuiButtonFlags_MouseButtonMask_);
    mark("scene");
    const bool is_played = shop_.rehearsal && shop_.rehearsal->is_in_control();
    const bool is_hovered = ImGui::IsItemHovered() && !is_played;
    is_flying_ =
        !is_played && shop_.eye().steer(is_hovered, ImGui::IsItemActive() && !shop_.handles.is_dragging(), seconds);
    if (is_played) {
        // So that leaving the player leaves the camera where they were.
        shop_.level_eye.look_from(projector_.camera.position, forward(projector_.camera.rotation));
    }
    projector_.camera = shop_.eye().camera();
    sketch_overlays();
    paint(seconds);
    ImGui::GetWindowDrawList()->AddImage(picture_.texture(), projector_.corner, projector_.corner + projector_.size,
                                         {0, 1}, {1, 0});

    const ImGuiIO& io = ImGui::GetIO();
    Easel easel{.projector = projector_,
                .pointer = io.MousePos,
                .is_free = is_hovered && !is_flying_ && !io.KeyAlt,
                .is_pressed = ImGui::IsMouseClicked(ImGuiMouseButton_Left)};
    easel.ground = [&](std::span<const EntityId> ignored) { return ground(easel.ray(), ignored); };
    shop_.hint = is_played ? "Esc leaves the player and pauses.  F5 stops." : "";
    easel.draw(sketch_);
    if (!is_played) {
        std::ranges::for_each(tools, [&](const auto& tool) { tool->draw(easel); });
        std::ranges::for_each(tools, [&](const auto& tool) { tool->work(easel); });
        std::ranges::for_each(tools, [&](const auto& tool) { tool->float_panel(easel); });
    }
    if (shop_.handles.end_frame()) {
        // The level may be showing the drag.
        shop_.bench.reload();
    }
    draw_remarks();
}

}  // namespace enfilade::editor
