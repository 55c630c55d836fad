#pragma once

#include "render/scene.hpp"

namespace enfilade::editor {

/// The designer's eye.
class FlyCamera {
public:
    [[nodiscard]] Camera camera() const { return {position_, facing(yaw_, pitch_), 55 * degree}; }

    void look_from(Vec3 position, Vec3 way);
    /// Backs off until the whole of a box is in the picture.
    void frame(const Extent& extent);
    /// Call it each frame. `is_held` says that a mouse button went down over the scene, and is down still. Returns
    /// whether the mouse should be captured.
    bool steer(bool is_hovered, bool is_held, float seconds);

private:
    void turn(Vec2 motion);
    void fly(float seconds);

    Vec3 position_{10, 12, 18};
    float yaw_ = 29 * degree;
    float pitch_ = -30 * degree;
    /// To what it orbits. Panning and the wheel go by it.
    float distance_ = 24;
    float speed_ = 10;
};

}  // namespace enfilade::editor
