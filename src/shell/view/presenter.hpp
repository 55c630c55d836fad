#pragma once

#include "render/stage.hpp"
#include "shell/view/condition.hpp"
#include "shell/view/hands.hpp"
#include "shell/view/numbers.hpp"
#include "shell/view/shown.hpp"
#include "shell/view/wrist.hpp"

namespace enfilade {

struct ViewFrame {
    /// As for `Stage::compose`.
    float blend = 1;
    float seconds = 0;
    glm::ivec2 pixels{1280, 720};
    /// What the player has turned by since the last tick. Unset when nobody is at the controls, and the view is
    /// interpolated between ticks like all else.
    std::optional<Vec2> pending_turn;
    /// What to press to use something.
    std::string use_key = "E";
    /// Puts keys or buttons in place of the prompts on signs. Empty: the default keys.
    std::function<std::string(std::string_view)> prompts;
    /// As it rises, the weapon sinks, and crosshair, prompts, numbers and scope fade.
    std::optional<HeldDevice> device;
    /// Only the device and the hands are seen, in the dark.
    bool world_hidden = false;
    /// The seconds that the ring blinks by. Unset: the world's, which stop in a pause.
    std::optional<double> clock;
};

/// That of the hands and what they hold, in a picture of this size.
[[nodiscard]] float first_person_field_of_view(glm::ivec2 pixels);

/// A world as its player sees it. It needs no OpenGL, and changes nothing in the world.
class Presenter {
public:
    Shown shown;

    /// Call it when the world is replaced. It notices travel by itself.
    void reset();
    /// Call it once after each tick.
    void observe(const World& world);
    /// The scene holds until the next call. The caller may add to it.
    Scene& compose(const World& world, const ViewFrame& frame);

    /// How many times larger things looked in the last scene than to the naked eye.
    [[nodiscard]] float magnification() const { return magnification_; }

    /// Where the last scene's muzzle was, in the space of `Scene::first_person`.
    [[nodiscard]] Vec3 muzzle() const { return stage_.viewer.muzzle; }

private:
    void compose_player(const World& world, const ViewFrame& frame, const RingLook& ring);
    void show_hands(const World& world, const Moment& moment, const RingLook& ring, float armed, const Lens& lens);
    void draw_cues(const World& world, const Moment& moment, const ViewFrame& frame, const Lens& lens);
    void draw_numbers(const World& world, const ViewFrame& frame);

    Moment before_;
    Moment last_;
    DamageNumbers numbers_;
    Condition condition_;
    Wrist wrist_;
    Stage stage_;
    Scene scene_;
    float magnification_ = 1;
};

}  // namespace enfilade
