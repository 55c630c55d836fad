#include <gmock/gmock.h>

#include "enfilade/features/factions/factions.hpp"
#include "shell/view/presenter.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// The shipped player before two posts, one near and one far. Blows are dealt between ticks, and seen at once.
struct Witness {
    Witness()
        : scene(R"([level.test.objects]
player = { prefab = "player" }
ground = { position = [0, -0.5, 0], block = { shape = "box", size = [20, 1, 20] } }
near = { position = [0, 1.6, -5], stats = { health.max = 1e6, armour = { max = 10, value = 0 } } }
ally = { faction = "allied" }
far = { position = [0, 1.6, -600], stats.health.max = 1e6 }
plated = { position = [0, 1.6, -5], stats = { health.max = 1e6, armour.max = 30 } })",
                Base::common) {
        run(40);
    }

    void run(int ticks, const Command& command = {}) {
        for (int i = 0; i < ticks; ++i) {
            scene.run(1, command);
            presenter.observe(scene.world());
        }
    }

    /// One tick in which these land.
    void deal(std::string_view victim, const std::vector<float>& amounts, std::string_view type = "",
              Vec3 direction = {0, 0, -1}) {
        scene.run(1);
        for (const float amount : amounts) {
            Damage damage{amount, {}, static_cast<Handle>(scene["player"]), scene.position(victim), direction};
            if (!type.empty()) {
                damage.types = {*scene.world().content().find<DamageTypeId>(type)};
            }
            ASSERT_TRUE(hurt(scene.world(), scene[victim], damage));
        }
        presenter.observe(scene.world());
    }

    template <class Shape>
    std::vector<Shape> drawn() {
        std::vector<Shape> found;
        for (const Overlay::Shape& shape : presenter.compose(scene.world(), {}).overlay.shapes) {
            if (const auto* wanted = std::get_if<Shape>(&shape)) {
                found.push_back(*wanted);
            }
        }
        return found;
    }

    std::vector<Overlay::Text> numbers() {
        std::vector<Overlay::Text> texts = drawn<Overlay::Text>();
        std::erase_if(texts, [](const Overlay::Text& text) { return !text.outline; });
        return texts;
    }

    TestScene scene;
    Presenter presenter;
};

auto reads(const char* text) {
    return testing::Field(&Overlay::Text::text, text);
}

TEST(Numbers, OneTicksPelletsMakeOneWhichRisesFadesAndGoes) {
    Witness witness;
    witness.deal("near", {14, 14, 14});
    ASSERT_THAT(witness.numbers(), ElementsAre(reads("42")));
    const Overlay::Text fresh = witness.numbers()[0];
    witness.run(45);
    EXPECT_LT(witness.numbers().at(0).position.y, fresh.position.y - 20);
    EXPECT_LT(witness.numbers().at(0).color.a, 0.9);
    witness.run(15);
    EXPECT_THAT(witness.numbers(), IsEmpty());
}

TEST(Numbers, BlockedCriticalIsAsLargeAsCriticalButDarkGrey) {
    const auto number = [](std::string_view victim, std::string_view type) {
        Witness witness;
        witness.deal(victim, {20}, type);
        witness.run(20);
        return witness.numbers().at(0);
    };
    const Overlay::Text critical = number("near", "critical");
    const Overlay::Text blocked = number("plated", "critical");
    EXPECT_EQ(blocked.text, "10");
    EXPECT_GT(critical.size, 1.3 * number("near", "").size);
    EXPECT_EQ(blocked.size, critical.size);
    EXPECT_EQ(blocked.swell, critical.swell);
    EXPECT_GT(critical.color.r, 0.9);
    EXPECT_LT(std::max({blocked.color.r, blocked.color.g, blocked.color.b}), 0.4);
}

TEST(Numbers, AreAsLargeAtSixHundredMetresAsAtFiveAndGoneWhenBehindOrTurnedOff) {
    Witness witness;
    witness.deal("near", {10});
    witness.run(20);
    const float size = witness.numbers().at(0).size;
    witness.run(60);
    witness.deal("far", {10});
    witness.run(20);
    EXPECT_NEAR(witness.numbers().at(0).size, size, 0.01);
    witness.presenter.shown.numbers = false;
    EXPECT_THAT(witness.numbers(), IsEmpty());
    witness.presenter.shown.numbers = true;
    witness.run(1, {.turn = {pi, 0}});
    EXPECT_THAT(witness.numbers(), IsEmpty());
}

TEST(Numbers, AreNotShownForTheBlowsOfAnotherSide) {
    Witness witness;
    witness.scene.run(1);
    const auto ally = static_cast<Handle>(witness.scene["ally"]);
    ASSERT_TRUE(hurt(witness.scene.world(), witness.scene["near"], {20, {}, ally, {0, 1.6F, -5}, {0, 0, -1}}));
    witness.presenter.observe(witness.scene.world());
    EXPECT_THAT(witness.numbers(), IsEmpty());
    witness.deal("near", {20});
    EXPECT_EQ(witness.numbers().size(), 1);
}

TEST(Numbers, AStreamOfThemNeverOverlapsAndIsCapped) {
    Witness witness;
    for (int tick = 0; tick < 50; ++tick) {
        witness.deal("near", {25});
        const std::vector<Overlay::Text> numbers = witness.numbers();
        for (std::size_t a = 0; a < numbers.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                const Vec2 apart = glm::abs(numbers[a].position - numbers[b].position);
                ASSERT_TRUE(apart.x > 30 || apart.y > 20) << tick;
            }
        }
    }
    EXPECT_EQ(witness.numbers().size(), DamageNumbers::most);
}

TEST(Numbers, OfThePlayersSideAreFewAndSmallAndLeaveRoomForTheirOwn) {
    Witness witness;
    witness.scene.get<Allegiance>("ally") = witness.scene.get<Allegiance>("player");
    for (int tick = 0; tick < 20; ++tick) {
        witness.scene.run(1);
        ASSERT_TRUE(
            hurt(witness.scene.world(), witness.scene["near"],
                 {7, {}, static_cast<Handle>(witness.scene["ally"]), witness.scene.position("near"), {0, 0, -1}}));
        witness.presenter.observe(witness.scene.world());
    }
    witness.deal("near", {25});
    witness.run(20);
    const std::vector<Overlay::Text> numbers = witness.numbers();
    ASSERT_EQ(numbers.size(), 9);
    EXPECT_EQ(numbers.front().text, "25");
    EXPECT_LT(numbers.back().size, 0.8 * numbers.front().size);
}

TEST(Numbers, RiseClearOfTheWeaponInHand) {
    Witness witness;
    witness.presenter.compose(witness.scene.world(), {});
    const Vec3 muzzle = witness.presenter.muzzle();
    // Straight behind the pistol, a little under its muzzle.
    const Vec2 slope =
        (Vec2(muzzle) / -muzzle.z + Vec2(0.04F, -0.12F)) * (std::tan(35 * degree) / std::tan(27.5F * degree));
    witness.scene.get<Transform>("near").position += Vec3(5.0F * slope, 0);
    witness.deal("near", {12});
    EXPECT_LT(witness.numbers().at(0).position.y, 360 + (360 / std::tan(27.5F * degree) * muzzle.y / muzzle.z));
}

TEST(Feedback, AWoundShowsAnArcAndAnEdgeTowardItsSourceButNoNumber) {
    Witness witness;
    EXPECT_THAT(witness.drawn<Overlay::Text>(), IsEmpty());
    witness.deal("player", {5}, "", {-1, 0, 0});
    EXPECT_THAT(witness.drawn<Overlay::Text>(), IsEmpty());
    const std::vector<Overlay::Line> arc = witness.drawn<Overlay::Line>();
    EXPECT_LT(glm::distance(arc.at(arc.size() / 2).from, Vec2(760, 360)), 1);
    const Overlay::Ring edge = witness.drawn<Overlay::Ring>().at(0);
    EXPECT_NEAR(edge.center.x + edge.inner, 1280, 1);
    witness.run(10 * ticks_per_second);
    EXPECT_THAT(witness.drawn<Overlay::Text>(), IsEmpty());
    EXPECT_THAT(witness.drawn<Overlay::Ring>(), IsEmpty());
}

TEST(Feedback, AKillIsMarkedApartFromAHitAndTheDeadSeeFromTheGround) {
    Witness witness;
    witness.deal("near", {1});
    EXPECT_GT(witness.drawn<Overlay::Line>().back().color.g, 0.6);
    witness.deal("near", {1e6});
    EXPECT_LT(witness.drawn<Overlay::Line>().back().color.g, 0.3);
    witness.deal("player", {100});
    witness.run(60);
    const Scene& scene = witness.presenter.compose(witness.scene.world(), {});
    EXPECT_NEAR(scene.camera.position.y, 0.2, 0.1);
    EXPECT_THAT(scene.first_person.meshes, IsEmpty());
}

TEST(Feedback, NeitherHarmNorDeathVeilsARaisedTablet) {
    Witness witness;
    witness.deal("player", {100});
    witness.run(30);
    const Scene& scene =
        witness.presenter.compose(witness.scene.world(), {.pixels = {1280, 720}, .device = HeldDevice{.raised = 1}});
    int rings = 0;
    for (const Overlay::Shape& shape : scene.overlay.shapes) {
        if (const auto* ring = std::get_if<Overlay::Ring>(&shape)) {
            ++rings;
            EXPECT_GT(ring->inner - ring->feather - glm::distance(ring->center, Vec2(640, 360)), 220);
        } else if (const auto* veil = std::get_if<Overlay::Rectangle>(&shape)) {
            EXPECT_EQ(veil->color.a, 0);
        } else if (const auto* arc = std::get_if<Overlay::Line>(&shape)) {
            EXPECT_EQ(arc->color.a, 0);
        }
    }
    EXPECT_GT(rings, 0);
}

}  // namespace
}  // namespace enfilade::test
