#include <set>

#include <gmock/gmock.h>

#include "enfilade/features/torch/torch.hpp"
#include "shell/view/presenter.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

constexpr std::string_view view_yard = R"(
[level.test.weather]
wind = { velocity = [3, 0, 0], gusts = 0 }
[level.test.objects]
player = { prefab = "player" }
ground = { position = [0, -0.5, 0], block = { shape = "box", size = [200, 1, 200] }, collider = {} }
wall = { position = [0, 0, -431], block = { shape = "box", size = [50, 50, 2] }, collider = {} }
lever = { position = [0, 1.6, 1.5], block = { shape = "box", size = 0.4 }, collider = {}, usable = "Pull" }
plate = { position = [-10, 1.6, 0], block = { shape = "box", size = 1 }, collider = {}, body = "driven", target = {} }
)";

/// The shipped player, and what they see.
struct Viewing {
    explicit Viewing(const std::string& more = "") : scene(std::string(view_yard) + more, Base::common) { run(40); }

    void run(int ticks, const Command& command = {}) {
        for (int i = 0; i < ticks; ++i) {
            scene.play.step(command);
            presenter.observe(scene.world());
        }
    }

    void take(int weapon, bool aim = false) { run(90, {.aim = aim, .weapon = weapon}); }

    const Scene& see(const ViewFrame& frame = {}) { return presenter.compose(scene.world(), frame); }

    template <class Shape>
    std::vector<Shape> drawn(const ViewFrame& frame = {}) {
        std::vector<Shape> found;
        for (const Overlay::Shape& shape : see(frame).overlay.shapes) {
            if (const auto* wanted = std::get_if<Shape>(&shape)) {
                found.push_back(*wanted);
            }
        }
        return found;
    }

    std::vector<std::string> on_screen(const ViewFrame& frame = {}) { return words(drawn<Overlay::Text>(frame)); }
    std::vector<std::string> on_weapon() { return words(see().first_person.texts); }

    template <class Text>
    static std::vector<std::string> words(const std::vector<Text>& texts) {
        std::vector<std::string> all(texts.size());
        std::ranges::transform(texts, all.begin(), &Text::text);
        return all;
    }

    TestScene scene;
    Presenter presenter;
};

Vec2 pixel_of(const Camera& camera, Vec3 point, glm::ivec2 pixels) {
    const Vec3 local = glm::inverse(camera.rotation) * (point - camera.position);
    const float scale = static_cast<float>(pixels.y) / 2 / std::tan(camera.field_of_view / 2) / -local.z;
    return Vec2(pixels) / 2.0F + Vec2(local.x, -local.y) * scale;
}

/// The corners of the meshes that can be seen within `radius` of the eye, in the middle of the picture.
std::vector<Vec3> corners_in_view(const Scene& scene, float radius) {
    std::vector<Vec3> corners;
    for (const MeshInstance& instance : scene.world.meshes) {
        for (std::size_t vertex = 0; vertex < instance.mesh->vertices.size(); ++vertex) {
            const Vec3 point = scene.world.place_of(instance, vertex);
            const Vec3 out = point - scene.camera.position;
            if (instance.shadow != Shadow::only && glm::length(out) < radius &&
                glm::dot(glm::normalize(out), forward(scene.camera.rotation)) > std::cos(30 * degree)) {
                corners.push_back(point);
            }
        }
    }
    return corners;
}

using testing::Contains;
using testing::IsSupersetOf;

TEST(Scope, APointSoManyMilsOffTheLineOfSightFallsOnThatMarkAtEveryZoomAndSize) {
    Viewing view;
    view.take(4, true);
    for (const float zoom : {6.0F, 12.0F, 24.0F}) {
        for (const glm::ivec2 pixels : {glm::ivec2(960, 540), glm::ivec2(2560, 1440), glm::ivec2(700, 1100)}) {
            const Camera camera = view.see({.pixels = pixels}).camera;
            EXPECT_NEAR(std::tan(35 * degree) / std::tan(camera.field_of_view / 2), zoom, 1e-3);
            const auto lines = view.drawn<Overlay::Line>({.pixels = pixels});
            const auto at = [&](float right, float down) {
                const Vec3 out(1000 * std::tan(right / 1000), -1000 * std::tan(down / 1000), -1000);
                return pixel_of(camera, camera.position + camera.rotation * out, pixels);
            };
            int numbered = 0;
            for (const Overlay::Text& text : view.drawn<Overlay::Text>({.pixels = pixels})) {
                if (!text.outlined) {
                    continue;
                }
                const float mils = std::stof(text.text);
                const Vec2 from_center = text.position - Vec2(pixels) / 2.0F;
                const bool drop = from_center.y > 0;
                const Vec2 point = drop ? at(0, mils) : at(std::copysign(mils, from_center.x), 0);
                EXPECT_NEAR(text.position[drop ? 1 : 0], point[drop ? 1 : 0], 0.02) << mils << " mil at " << zoom;
                EXPECT_TRUE(std::ranges::any_of(lines,
                                                [&](const Overlay::Line& line) {
                                                    return glm::distance((line.from + line.to) / 2.0F, point) < 0.02F;
                                                }))
                    << mils << " mil at " << zoom;
                ++numbered;
            }
            EXPECT_GE(numbered, 8);
        }
        view.run(1, {.aim = true, .cycle_zoom = 1});
        view.run(30, {.aim = true});
    }
}

TEST(Scope, ItMagnifiesWhateverFieldOfViewIsChosenAndItsMarksFollow) {
    Viewing view;
    view.presenter.shown.field_of_view = 90 * degree;
    EXPECT_NEAR(view.see().camera.field_of_view, pi / 2, 1e-5);
    view.take(4, true);
    EXPECT_NEAR(std::tan(view.see().camera.field_of_view / 2), 1.0 / 6, 1e-4);
    // 360 pixels span a sixth, so 20 mils are 43.2 of them.
    EXPECT_TRUE(std::ranges::any_of(view.drawn<Overlay::Line>(), [](const Overlay::Line& line) {
        return line.from.x == line.to.x && std::abs(line.from.x - 683.206F) < 0.02F;
    }));
}

TEST(Scope, AtFullZoomTheNthTickLiesNHalfMilsOut) {
    Viewing view;
    view.take(4, true);
    view.run(1, {.aim = true, .cycle_zoom = -1});
    view.run(30, {.aim = true});
    std::set<float> ticks;
    for (const Overlay::Line& line : view.drawn<Overlay::Line>({.pixels = {960, 540}})) {
        if (line.from.x == line.to.x && line.from.x > 480 && line.from.y < 270 && line.to.y > 270) {
            ticks.insert(line.from.x - 480);
        }
    }
    ASSERT_GE(ticks.size(), 30);
    // 270 pixels span tan 35° / 24, so one mil is 9.254 of them.
    for (float mils = 0.5F; const float tick : ticks) {
        EXPECT_NEAR(tick, 9.2544F * mils, 0.04);
        mils += 0.5F;
    }
}

TEST(Scope, ItsDisplaysFollowZeroRangeWindAndCalibre) {
    Viewing view;
    view.take(4, true);
    EXPECT_THAT(view.on_screen(), IsSupersetOf({"100 m", "430 m", "3.0 m/s", "6×", ".308"}));
    EXPECT_TRUE(view.see().first_person.meshes.empty());

    view.run(1, {.aim = true, .next_calibre = true, .cycle_zero = 1});
    view.scene.world().resource<Weather>().wind.velocity = {0, 0, 7.5F};
    view.run(1, {.turn = {0, 0.5F}});
    view.run(200, {.aim = true});
    EXPECT_THAT(view.on_screen(), IsSupersetOf({"200 m", "---", "7.5 m/s", ".338"}));
}

TEST(Scope, TheWindsArrowTurnsWithTheView) {
    Viewing view;
    view.take(4, true);
    const auto arrow = [&] {
        const auto lines = view.drawn<Overlay::Line>();
        const Overlay::Line shaft = lines.at(lines.size() - 3);
        return glm::normalize(shaft.to - shaft.from);
    };
    EXPECT_NEAR(arrow().x, 1, 1e-3);
    view.run(1, {.turn = {-pi / 2, 0}, .aim = true});
    EXPECT_NEAR(arrow().y, -1, 1e-3);
}

TEST(HeldWeapon, TheMuzzleAndReadoutFollowEquippingFiringAndCalibre) {
    Viewing view;
    EXPECT_THAT(view.on_weapon(), IsSupersetOf({"15", "9 mm", "SEMI"}));
    const Vec3 pistol = view.presenter.muzzle();
    view.take(2);
    EXPECT_THAT(view.on_weapon(), IsSupersetOf({"30", "5.56 mm", "AUTO", "100 m"}));
    EXPECT_LT(view.presenter.muzzle().z, pistol.z - 0.2F);
    view.run(1, {.fire = true});
    EXPECT_THAT(view.on_weapon(), Contains("29"));
    view.run(1, {.next_calibre = true});
    EXPECT_THAT(view.on_weapon(), IsSupersetOf({"0", "7.62 mm", "LOAD"}));
    view.run(1, {.holster = true});
    view.run(60);
    EXPECT_THAT(view.on_weapon(), testing::IsEmpty());
    EXPECT_FALSE(view.see().first_person.meshes.empty());
}

TEST(HeldWeapon, AimedItLiesStraightUnderTheLineOfSight) {
    Viewing view;
    for (const int weapon : {1, 2, 3}) {
        view.take(weapon, true);
        view.see();
        EXPECT_NEAR(view.presenter.muzzle().x, 0, 1e-4);
        EXPECT_LT(view.presenter.muzzle().y, 0);
    }
}

TEST(HeldWeapon, OneWithNoViewShowsEmptyHandsAndStillHasItsCrosshair) {
    Viewing view("[weapon.bare]\ncalibres = ['slug']\n[prefab.player]\narsenal = ['bare']");
    const std::size_t meshes = view.see().first_person.meshes.size();
    EXPECT_FALSE(view.drawn<Overlay::Line>().empty());
    view.run(1, {.holster = true});
    view.run(60);
    EXPECT_EQ(view.see().first_person.meshes.size(), meshes);
}

TEST(HeldWeapon, AModelWithNoMuzzleAndKeyframesForNoPartAreRefused) {
    EXPECT_THAT(problems_in("[weapon.pistol.view]\nmodel = 'glove'", Base::common),
                IsSupersetOf({"\"model\" needs a marker called \"muzzle\"", "the model has no part \"slide\""}));
}

TEST(Crosshair, TheCircleIsAsWideAsTheSpreadAndThePellets) {
    Viewing view("[weapon.shotgun.handling]\nspread = 1\n[ammo.buckshot.pellets]\nspread = 2");
    view.take(3);
    const Overlay::Ring ring = view.drawn<Overlay::Ring>().at(0);
    EXPECT_NEAR((ring.inner + ring.outer) / 2, 360 * std::tan(3 * degree) / std::tan(35 * degree), 0.01);
    view.take(3, true);
    EXPECT_TRUE(view.drawn<Overlay::Ring>().empty());
}

TEST(Crosshair, AHitIsMarkedForAMomentAndAUsableThingPrompts) {
    Viewing view;
    view.run(1, {.turn = {pi / 2, 0}});
    view.run(5, {.fire = true});
    // A scene composed before its tick is observed loses nothing.
    view.scene.run(1);
    view.see();
    view.presenter.observe(view.scene.world());
    EXPECT_FALSE(view.drawn<Overlay::Line>().empty());
    view.run(60);
    EXPECT_TRUE(view.drawn<Overlay::Line>().empty());
    EXPECT_THAT(view.on_screen(), testing::IsEmpty());
    view.run(1, {.turn = {pi / 2, 0}});
    EXPECT_THAT(view.on_screen({.use_key = "X"}), testing::ElementsAre("X", "Pull"));
}

TEST(ViewCamera, APendingTurnShowsAtOnceAndOtherwiseTheLookIsInterpolated) {
    Viewing view;
    view.run(1, {.turn = {0.2F, 0}});
    const auto ahead = [&](const ViewFrame& frame) { return forward(view.see(frame).camera.rotation); };
    EXPECT_NEAR(yaw_of(ahead({.blend = 0.25F})), 0.05F, 1e-5);
    EXPECT_NEAR(yaw_of(ahead({.blend = 0.25F, .pending_turn = Vec2(0.1F, 0)})), 0.3F, 1e-5);
    EXPECT_NEAR(pitch_of(ahead({.pending_turn = Vec2(0, 3)})), 89 * degree, 1e-3);
    view.presenter.reset();
    EXPECT_NEAR(yaw_of(ahead({.blend = 0})), 0.2F, 1e-5);
}

TEST(ViewCamera, ALitTorchTurnsWithTheMouseBetweenTicks) {
    Viewing view;
    const auto beam = [&] {
        const auto& lights = view.see({.pending_turn = Vec2(0.4F, 0)}).lights;
        const auto found = std::ranges::find_if(lights, [](const PointLight& light) { return light.cone.has_value(); });
        return found != lights.end() ? std::optional(found->direction) : std::nullopt;
    };
    EXPECT_FALSE(beam());
    view.scene.get<Torch>("player").on = true;
    ASSERT_TRUE(beam());
    EXPECT_NEAR(yaw_of(*beam()), 0.4F, 1e-5);
}

TEST(ViewCamera, ItLooksExactlyWhereShotsGoWhileRunningAndFiring) {
    Viewing view;
    view.take(2);
    for (int i = 0; i < 40; ++i) {
        view.run(1, {.move = {0.5F, 1}, .turn = {0.01F, 0}, .fire = true, .jump = i == 10});
        const Eye eye = eye_of(view.scene.world(), view.scene["player"]);
        const Camera camera = view.see().camera;
        EXPECT_LT(glm::distance(camera.position, eye.position), 1e-5);
        EXPECT_LT(glm::distance(forward(camera.rotation), forward(eye.rotation())), 1e-5);
    }
}

TEST(ViewCamera, ALevelWithNoPlayerIsSeenFromAbove) {
    TestScene scene("[level.test.objects]\nbox = { position = [40, 0, 9], block = { shape = 'box', size = 1 } }");
    Presenter presenter;
    presenter.observe(scene.world());
    const Scene& seen = presenter.compose(scene.world(), {});
    EXPECT_EQ(corners_in_view(seen, 100).size(), seen.world.meshes.at(0).mesh->vertices.size());
    EXPECT_GT(seen.camera.position.y, 1);
}

TEST(OwnBody, LookingDownShowsBootsOnTheGroundStandingAndCrouched) {
    Viewing view;
    EXPECT_THAT(corners_in_view(view.see(), 2), testing::IsEmpty());
    view.run(1, {.turn = {0, -80 * degree}});
    for (const bool crouch : {false, true}) {
        view.run(40, {.crouch = crouch});
        const std::vector<Vec3> corners = corners_in_view(view.see(), 2);
        ASSERT_GT(corners.size(), 100);
        EXPECT_NEAR(std::ranges::min(corners, {}, [](Vec3 corner) { return corner.y; }).y, 0, 0.03);
    }
}

}  // namespace
}  // namespace enfilade::test
