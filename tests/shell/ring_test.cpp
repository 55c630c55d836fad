#include <gmock/gmock.h>

#include "wearer.hpp"

namespace enfilade::test {
namespace {

/// No model has this colour.
constexpr Color telltale{1, 0, 1};

const MeshInstance* stripe_in(const Scene& scene) {
    const auto found = std::ranges::find_if(scene.first_person.meshes, [](const MeshInstance& mesh) {
        return mesh.material.color.g == 0 && mesh.material.color.r > 0 &&
               mesh.material.color.r == mesh.material.color.b;
    });
    return found != scene.first_person.meshes.end() ? &*found : nullptr;
}

/// What can be seen of the stripe in a picture of 960 by 720, the narrowest that is not widened for the hands.
struct Glimpse {
    float pixels = 0;
    float from_center = 1e9F;
};

/// For each vertex, a bit for each side of a window that it is beyond. Tests are not optimised, so this avoids glm.
std::vector<int> sides_beyond(const MeshInstance& instance, Vec2 low, Vec2 high) {
    const auto [a, b, c, d] =
        std::array{instance.matrix[0], instance.matrix[1], instance.matrix[2], instance.matrix[3]};
    std::vector<int> sides(instance.mesh->vertices.size());
    int* next = sides.data();
    for (const Vertex& vertex : instance.mesh->vertices) {
        const Vec3& p = vertex.position;
        const float x = (a.x * p.x) + (b.x * p.y) + (c.x * p.z) + d.x;
        const float y = (a.y * p.x) + (b.y * p.y) + (c.y * p.z) + d.y;
        const float depth = -((a.z * p.x) + (b.z * p.y) + (c.z * p.z) + d.z);
        *next++ = (x < low.x * depth ? 1 : 0) | (x > high.x * depth ? 2 : 0) | (y < low.y * depth ? 4 : 0) |
                  (y > high.y * depth ? 8 : 0);
    }
    return sides;
}

/// Draws the first-person layer, and the display over it, into a depth buffer about the stripe.
Glimpse glimpse_of(const Scene& scene) {
    const MeshInstance* stripe = stripe_in(scene);
    if (stripe == nullptr) {
        return {};
    }
    const float focal_length = 360 / std::tan(scene.camera.first_person_field_of_view / 2);
    const auto project = [&](Vec3 point) { return Vec3(Vec2(point) * focal_length, 1) / std::max(-point.z, 0.01F); };
    // One sample for each square of this many pixels a side, over all that a stripe of 2 cm in radius can cover.
    const float reach = 0.024F * focal_length / std::max(-stripe->matrix[3].z, 0.1F);
    constexpr int side = 20;
    const float step = 2 * reach / side;
    const Vec2 origin = Vec2(project(stripe->matrix[3])) - reach;
    std::vector<std::pair<float, bool>> nearest(std::size_t{side} * side);
    const auto fill = [&](Vec3 a, Vec3 b, Vec3 c, bool is_stripe) {
        const auto area = [](Vec2 p, Vec2 q, Vec2 r) {
            return ((q.x - p.x) * (r.y - p.y)) - ((q.y - p.y) * (r.x - p.x));
        };
        const glm::ivec2 low =
            glm::ceil(glm::clamp((Vec2(glm::min(a, glm::min(b, c))) - origin) / step, 0.0F, float{side}));
        const glm::ivec2 high =
            glm::floor(glm::clamp((Vec2(glm::max(a, glm::max(b, c))) - origin) / step, -1.0F, side - 1.0F));
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const Vec2 at = origin + Vec2(x, y) * step;
                const Vec3 weights = Vec3(area(b, c, at), area(c, a, at), area(a, b, at)) / area(a, b, c);
                const float nearness = glm::dot(weights, Vec3(a.z, b.z, c.z));
                if (weights.x >= 0 && weights.y >= 0 && weights.z >= 0 && nearness > nearest[(y * side) + x].first) {
                    nearest[(y * side) + x] = {nearness, is_stripe};
                }
            }
        }
    };
    for (const MeshInstance& instance : scene.first_person.meshes) {
        const Mesh& mesh = *instance.mesh;
        const std::vector<int> sides =
            sides_beyond(instance, origin / focal_length, (origin + 2 * reach) / focal_length);
        const auto corner = [&](std::size_t i) {
            return project(scene.first_person.place_of(instance, mesh.indices[i]));
        };
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            if (const std::uint32_t* at = &mesh.indices[i]; (sides[at[0]] & sides[at[1]] & sides[at[2]]) == 0) {
                fill(corner(i), corner(i + 1), corner(i + 2), &instance == stripe);
            }
        }
    }
    if (scene.display) {
        const auto corner = [&](float x, float y) {
            return Vec3(Vec2(project(scene.display->matrix * glm::vec4(x, y, 0, 1))), 1e3F);
        };
        fill(corner(-1, -1), corner(1, -1), corner(1, 1), false);
        fill(corner(-1, -1), corner(1, 1), corner(-1, 1), false);
    }
    Glimpse glimpse;
    for (int i = 0; i < side * side; ++i) {
        const Vec2 at = origin + Vec2(i % side, i / side) * step;
        if (nearest[i].second && std::abs(at.x) < 480 && std::abs(at.y) < 360) {
            glimpse.pixels += step * step;
            glimpse.from_center = std::min(glimpse.from_center, glm::length(at));
        }
    }
    return glimpse;
}

bool shines_on_the_rim(const Scene& scene) {
    return std::ranges::any_of(scene.overlay.shapes, [](const Overlay::Shape& shape) {
        const auto* line = std::get_if<Overlay::Line>(&shape);
        return line != nullptr && line->color == telltale && line->width > 4 && line->from.y < 700 &&
               glm::distance(line->from, Vec2(480, 360)) > 340;
    });
}

/// Goes through all that a player can do with what they hold, and names each part in `pose` as it comes.
void go_through_poses(Wearer& wearer, std::string& pose) {
    const auto act = [&](const char* name, int ticks, const Command& first, const Command& rest) {
        pose = name;
        wearer.run(1, first);
        wearer.run(ticks, rest);
    };
    act("hip", 4, {}, {});
    act("sprinting", 45, {}, {.move = {0, 1}, .sprint = true});
    act("jumping", 60, {.jump = true}, {.turn = {0.05F, 0}, .crouch = true});
    act("aimed", 40, {}, {.aim = true});
    act("drawing_aimed", 70, {}, {.fire = true, .aim = true});
    act("loosing", 70, {}, {});
    act("firing", 70, {}, {.fire = true});
    act("recovering", 70, {}, {});
    act("reloading", 200, {.reload = true}, {});
    act("swinging", 50, {.melee = true}, {});
}

std::vector<std::string> weapons_with_a_view() {
    const auto game = make_game("", Base::shipped);
    std::vector<std::string> names;
    for (const Definition& weapon : game->content->all(WeaponId::kind)) {
        if (weapon.get<WeaponView>().model) {
            names.push_back(weapon.name());
        }
    }
    return names;
}

/// The last has empty hands.
std::string arsenal_of(const std::vector<std::string>& weapons) {
    std::string toml =
        "[prefab.player]\nstats.armour.value = 5\nstats.mana = { value = 900, max = 5000 }\narsenal.weapons = [";
    for (const std::string& weapon : weapons) {
        toml += "'" + weapon + "', ";
    }
    return toml + "]\n";
}

void take_up(Wearer& wearer, std::size_t index, std::size_t count) {
    wearer.run(1, index < count ? Command{.weapon = static_cast<int>(index) + 1} : Command{.holster = true});
    wearer.run(90);
}

TEST(Ring, IsOnScreenUnhiddenAndClearOfTheCentreWithEveryWeaponInEveryPose) {
    const std::vector<std::string> weapons = weapons_with_a_view();
    ASSERT_GE(weapons.size(), 8);
    Wearer wearer(arsenal_of(weapons));
    wearer.presenter.shown.ring.fine = telltale;
    for (std::size_t i = 0; i <= weapons.size(); ++i) {
        const std::string weapon = i < weapons.size() ? weapons[i] : "";
        take_up(wearer, i, weapons.size());
        const Carried* carried = carried_by(wearer.scene.world(), wearer.scene["player"]);
        ASSERT_EQ(carried != nullptr ? wearer.scene.world().content()[carried->weapon].name() : "", weapon);
        std::string pose;
        std::map<std::string, Glimpse> worst;
        wearer.watch = [&] {
            if (wearer.scene.world().tick() % 5 != 0) {
                return;
            }
            const Scene& scene = wearer.see({.pixels = {960, 720}});
            if (!shines_on_the_rim(scene)) {
                const Glimpse now = glimpse_of(scene);
                Glimpse& least = worst.try_emplace(pose, now).first->second;
                least = {std::min(least.pixels, now.pixels), std::min(least.from_center, now.from_center)};
            }
        };
        go_through_poses(wearer, pose);
        wearer.watch = nullptr;
        EXPECT_GE(worst.size(), 9);
        for (const auto& [name, least] : worst) {
            EXPECT_GE(least.pixels, 60) << weapon << ", " << name;
            EXPECT_GE(least.from_center, 36) << weapon << ", " << name;
        }
    }
}

/// The shipped tablet, with its screen 0.24 m wide at `distance`.
HeldDevice tablet_in(const World& world, float distance) {
    const Content& content = world.content();
    const auto& device = content[*content.find<Ref<"tablet">>("field")].get<FieldDevice>();
    return {content[*content.find<ModelId>("field_tablet")].prepared<Model>(), Transform{{0, 0, -distance}}.matrix(),
            device.left, device.right, 1};
}

TEST(Ring, IsSeenOnTheTabletInPlayInTheDarkAndInDeathWithNothingElseOfTheWeapon) {
    Wearer wearer;
    wearer.presenter.shown.ring = {"", telltale, telltale, telltale};
    wearer.run(90, {.aim = true, .weapon = 4});
    // Its screen takes 86% of the picture's width, which is the most that it ever does.
    ViewFrame frame{.pixels = {960, 720}, .device = tablet_in(wearer.scene.world(), 0.201F), .clock = 0.01};
    const auto pixels_seen = [&] {
        Scene scene = wearer.see(frame);
        scene.display = {.matrix = frame.device->matrix * Transform{.scale = {0.12F, 0.075F, 1}}.matrix()};
        return glimpse_of(scene).pixels;
    };
    EXPECT_GE(pixels_seen(), 60);
    EXPECT_TRUE(wearer.see(frame).overlay.shapes.empty());
    EXPECT_NEAR(wearer.see(frame).camera.field_of_view, 70 * degree, 1e-5);
    kill(wearer.scene.world(), {wearer.scene["player"]});
    wearer.run(90);
    EXPECT_GE(pixels_seen(), 60);
    frame.world_hidden = true;
    EXPECT_GE(pixels_seen(), 60);
    EXPECT_TRUE(wearer.see(frame).world.meshes.empty());
    EXPECT_TRUE(wearer.see(frame).overlay.shapes.empty());
}

TEST(Ring, ItsStateChangesAtEightyAndAtThirtyOfAHundredWhateverTheMostHealth) {
    using enum Vitality;
    Wearer wearer;
    wearer.presenter.shown.ring = {"", Color{0.5F, 0, 0.5F}, Color{0.75F, 0, 0.75F}, telltale};
    wearer.presenter.shown.health_indicator = true;
    for (const float most : {100.0F, 150.0F}) {
        for (const auto& [health, vitality, red, number] : {std::tuple(80.0F, fine, 0.5F, "80"),
                                                            {79.9F, caution, 0.75F, "79"},
                                                            {30.1F, caution, 0.75F, "31"},
                                                            {30.0F, danger, 1.0F, "30"}}) {
            wearer.stat("health") = {.max = most, .value = health * most / 100};
            const Heartbeat heartbeat =
                heartbeat_of(wearer.scene.world(), wearer.presenter.shown).value_or(Heartbeat());
            EXPECT_NEAR(heartbeat.health, health, 1e-4);
            EXPECT_EQ(heartbeat.vitality, vitality) << health;
            const Scene& scene = wearer.see({.clock = 0.01});
            EXPECT_FLOAT_EQ(stripe_in(scene)->material.color.r, red);
            EXPECT_THAT(words_in(scene.overlay), testing::ElementsAre("Health", number));
        }
    }
}

TEST(Ring, BlinksAsContentSaysOrSwellsSoftlyAndLightsNothing) {
    Wearer wearer(
        "[prefab.player.avatar.ring]\nember = 0.25\nvitals = { danger_up_to = 50, danger = { blinks = 1, lit = 1, "
        "pause = 3 } }");
    wearer.presenter.shown.ring.danger = telltale;
    wearer.stat("health").value = 50;
    const auto brightness = [&](double seconds) { return stripe_in(wearer.see({.clock = seconds}))->material.color.r; };
    EXPECT_EQ(brightness(0.99), 1);
    EXPECT_EQ(brightness(1.01), 0.25);
    EXPECT_EQ(brightness(4.01), 1);
    wearer.presenter.shown.reduced_flashing = true;
    EXPECT_NEAR(brightness(0.99), 0.625, 0.01);
    EXPECT_NEAR(brightness(1.01), 0.625, 0.01);
    EXPECT_TRUE(wearer.see().lights.empty());
    wearer.scene.world().resource<Environment>().exposure = 4;
    EXPECT_FLOAT_EQ(4 * stripe_in(wearer.see())->material.glow, avatar_in(wearer.scene.world()).ring.glow);
}

TEST(Ring, IsOfTheChosenMaterialOrElseOfTheGamesOwn) {
    Wearer wearer("[ring_material]\ndefault.band.color = '#ff0000'\ngold.band.color = '#0000ff'");
    for (const auto& [name, color] :
         {std::pair("", Color{1, 0, 0}), {"gold", Color{0, 0, 1}}, {"lost", Color{1, 0, 0}}}) {
        wearer.presenter.shown.ring.material = name;
        EXPECT_EQ(std::ranges::count(wearer.see().first_person.meshes, color,
                                     [](const MeshInstance& mesh) { return mesh.material.color; }),
                  1)
            << name;
    }
}

TEST(Ring, ThresholdsThatCrossAreRefused) {
    EXPECT_THAT(problems_in("[prefab.player.avatar.ring.vitals]\ndanger_up_to = 80", Base::common),
                testing::Contains(testing::HasSubstr("must be less than \"fine_from\"")));
}

}  // namespace
}  // namespace enfilade::test
