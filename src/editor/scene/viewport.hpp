#pragma once

#include <set>

#include "editor/scene/picture.hpp"
#include "editor/scene/workshop.hpp"
#include "shell/governor.hpp"

namespace enfilade::editor {

/// The scene's panel: the picture, the features' overlays, the camera, and the tools' turns at the pointer.
class Viewport {
public:
    Viewport(Workshop& shop, Renderer renderer) : shop_(shop), picture_(std::move(renderer)) {}

    /// The names of those that are switched on.
    std::set<std::string, std::less<>> overlays;

    [[nodiscard]] const Renderer& renderer() const { return picture_.renderer(); }
    /// As of the last frame.
    [[nodiscard]] const Projector& projector() const { return projector_; }
    [[nodiscard]] bool wants_mouse() const { return is_flying_; }

    /// Call it when the workbench has a new game or level.
    void take_up_content();
    /// Fills the current panel.
    void draw(const Toolbox& tools, float seconds);
    /// Brings the selection into the picture, or else the whole level.
    void frame_selection();

private:
    void follow_selection();
    void look_over_level(const World& world);
    void sketch_overlays();
    void paint(float seconds);
    [[nodiscard]] std::optional<Vec3> ground(const Ray& ray, std::span<const EntityId> ignored) const;
    void draw_remarks() const;

    Workshop& shop_;
    ScenePicture picture_;
    Projector projector_;
    Stage stage_;
    Scene scene_;
    Governor governor_;
    bool is_flying_ = false;

    std::string looked_over_;
    KeyPath exhibited_;
    bool is_exhibit_stale_ = true;
    int rehearsal_generation_ = 0;

    Sketch sketch_;
    std::vector<MeshInstance> faces_;
    std::tuple<std::uint64_t, Tick, EntityId, std::set<std::string, std::less<>>> sketched_;
    std::tuple<std::uint64_t, Vec3, Quat> painted_;
    /// Far shadows catch up over a few frames.
    int repaints_ = 0;
};

}  // namespace enfilade::editor
