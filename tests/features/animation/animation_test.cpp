#include "enfilade/features/animation/animation.hpp"

#include "enfilade/features/damage/damage.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/world/solids.hpp"
#include "support/soldier.hpp"

namespace enfilade::test {
namespace {

constexpr std::string_view level_ground =
    "ground = { position = [0, -0.5, 0], block = { shape = 'box', size = [60, 1, 60] } }\n";

/// Blows that the next tick lands, since events last only for their own tick.
struct Blows {
    std::vector<Vec3> directions;
    float amount = 0;

    static void describe(Fields<Blows>& fields) {
        fields.call("blows", "Blows to land.");
        fields.add("directions", &Blows::directions, "In which they travel.");
        fields.add("amount", &Blows::amount, "Of each.");
    }
};

void blows_feature(Registry& registry) {
    registry.resource<Blows>();
    registry.system(Phase::hurt, "land the blows", [](World& world) {
        auto& blows = world.resource<Blows>();
        for (const Vec3 direction : std::exchange(blows.directions, {})) {
            EXPECT_TRUE(hurt(world, world.placed("man"), {.amount = blows.amount, .direction = direction}));
        }
    });
}

std::shared_ptr<const Game> game_with_blows(const std::string& toml) {
    std::vector<Feature> features = standard_features();
    features.push_back(blows_feature);
    return make_game(toml, Base::common, features);
}

/// A mannequin on the origin, facing -Z.
struct Yard : TestScene {
    explicit Yard(std::string_view objects = level_ground, std::string_view more = "")
        : TestScene(game_with_blows(
              "[level.test.objects]\n" + std::string(objects) +
              "[level.test.objects.man]\nmodel = 'dummy'\nanimation = 'humanoid'\nanatomy = 'humanoid'\n"
              "stats.health = 100\n" +
              std::string(more))) {}

    EntityId man = (*this)["man"];

    void strike(Vec3 direction, float amount) { world().resource<Blows>() = {{direction}, amount}; }
    Vec3 at(std::string_view bone) { return (*bone_frame(world(), man, bone))[3]; }
    std::vector<glm::mat4> pose() {
        std::vector<glm::mat4> matrices;
        pose_of(world(), man, matrices);
        return matrices;
    }
};

constexpr std::string_view pacing = "shuttle = { travel = [0, 0, -20], speed = 1.4 }\nbody = 'driven'\n";

TEST(Animation, FindsItsOwnPaceAndPlantsItsFeet) {
    Yard yard(level_ground, pacing);
    yard.run(60);
    int planted = 0;
    for (int i = 0; i < 120; ++i) {
        const Vec3 before = yard.at("left_foot");
        yard.run(1);
        planted += std::abs(yard.at("left_foot").z - before.z) < 0.002F ? 1 : 0;
    }
    EXPECT_THAT(planted, testing::AllOf(testing::Gt(50), testing::Lt(85)));
}

TEST(Animation, TheGripPointsAlongTheAimUntilItIsLowered) {
    Yard yard(level_ground, "rotation = [0, 90, 0]\n");
    const Vec3 aim = glm::normalize(Vec3(-2, 1, 1));
    aim_at(yard.world(), yard.man, aim * 5.0F);
    yard.run(30);
    EXPECT_LT(glm::distance(-Vec3((*bone_frame(yard.world(), yard.man, "right_grip"))[2]), aim), 0.01);
    aim_at(yard.world(), yard.man, std::nullopt);
    yard.run(30);
    EXPECT_LT(yard.at("right_grip").y, 0.95);
    EXPECT_FALSE(bone_frame(yard.world(), yard.man, "tail"));
}

TEST(Animation, AStrikeReachesOutHalfWayThrough) {
    Yard yard;
    play_act(yard.world(), yard.man, Act::strike, 1);
    play_act(yard.world(), yard["ground"], Act::strike, 1);
    yard.run(20);
    EXPECT_GT(yard.at("right_hand").z, 0);
    yard.run(10);
    EXPECT_LT(yard.at("right_hand").z, -0.7);
}

TEST(Animation, ABlowRocksItAndItRecovers) {
    Yard yard;
    yard.strike({1, 0, 0}, 30);
    yard.run(5);
    EXPECT_GT(yard.at("head").x, 0.06);
    yard.run(60);
    EXPECT_NEAR(yard.at("head").x, 0, 0.01);
}

TEST(Animation, WithoutALegItCrawls) {
    Yard yard(level_ground, pacing);
    const Anatomy& anatomy = *anatomy_of(yard.world(), yard.man);
    sever(anatomy, yard.get<Limbs>("man").injuries, anatomy.find_limb("left_shin"));
    yard.run(60);
    EXPECT_LT(yard.at("head").y, 0.5);
    EXPECT_LT(yard.at("hips").y, 0.2);
}

TEST(Animation, APlayerCrouchesBeneathTheirCrouchedHeight) {
    Yard yard(std::string(level_ground) + "me = { prefab = 'player', position = [5, 0, 0] }\n");
    const auto crown = [&] { return (*bone_frame(yard.world(), yard["me"], "head") * glm::vec4(0, 0.23F, 0, 1)).y; };
    yard.run(10);
    EXPECT_NEAR(crown(), 1.8, 0.03);
    yard.run(40, {.crouch = true});
    EXPECT_NEAR(crown(), yard.get<Player>("me").crouch_height, 0.06);
}

TEST(Falling, ABodyGoesTheWayOfTheBlowAndThenLiesStill) {
    for (const Vec3 way : {Vec3(0, 0, 1), Vec3(0, 0, -1), Vec3(1, 0, 0)}) {
        Yard yard(level_ground, "rotation = [0, 30, 0]\n");
        yard.strike(way, 500);
        yard.run(150);
        EXPECT_GT(glm::dot(yard.at("head"), way), 0.9);
        EXPECT_NEAR(yard.at("head").y, 0.12, 0.06);
        const std::vector<glm::mat4> lying = yard.pose();
        play_act(yard.world(), yard.man, Act::strike, 1);
        yard.run(30);
        EXPECT_EQ(yard.pose(), lying);
    }
}

TEST(Falling, ABodyLiesAlongASlope) {
    for (const Vec3 way : {Vec3(0, 0, 1), Vec3(0, 0, -1), Vec3(1, 0, 0)}) {
        Yard yard("hill = { rotation = [20, 0, 0], block = { shape = 'box', size = [20, 0.002, 20] } }\n");
        yard.strike(way, 500);
        yard.run(150);
        for (const char* bone : {"head", "hips", "left_hand", "right_hand", "left_foot"}) {
            EXPECT_NEAR(glm::dot(yard.at(bone), facing(0, 20 * degree) * Vec3(0, 1, 0)), 0.1, 0.07) << bone;
        }
    }
}

TEST(Falling, ABodyKeepsOutOfAWallAndOffALedge) {
    for (const std::string& objects :
         {std::string(level_ground) +
              "wall = { position = [0, 1, 0.7], block = { shape = 'box', size = [9, 2, 0.2] } }\n",
          std::string("ledge = { position = [0, -0.5, -4.4], block = { shape = 'box', size = [9, 1, 10] } }\n")}) {
        Yard yard(objects);
        yard.strike({0, 0, 1}, 500);
        yard.run(150);
        EXPECT_LT(yard.at("head").z, 0.55);
        EXPECT_NEAR(yard.at("head").y, 0.12, 0.06);
    }
}

TEST(Animation, ASaveInMidStrideOrMidFallGoesOnExactly) {
    Yard kept(level_ground, pacing);
    Yard saved(level_ground, pacing);
    for (int round = 0; round < 8; ++round) {
        for (Yard* yard : {&kept, &saved}) {
            aim_at(yard->world(), yard->man, Vec3(round, 1, -3));
            play_act(yard->world(), yard->man, round % 2 == 0 ? Act::charge : Act::strike, 0.6F);
            yard->strike({1, 0, 0}, 21);
            yard->run(13);
        }
        saved.reload();
        ASSERT_EQ(saved.pose(), kept.pose());
        ASSERT_EQ(saved.play.hash(), kept.play.hash());
    }
    EXPECT_LT(saved.at("head").y, 1);
}

TEST(Rigs, OneThatDoesNotFitIsRefusedWithTheCause) {
    const auto problems = [](const std::string& keys) {
        return problems_in("[model.post]\nparts = [{ shape = 'box', name = 'hip' }]\n[prefab.a]\n" + keys,
                           Base::common);
    };
    EXPECT_THAT(
        problems("model = 'post'\nanimation = 'humanoid'"),
        ElementsAre(HasSubstr("does not fit the model \"post\": the model has no part \"hips\"; did you mean")));
    EXPECT_THAT(problems("animation = 'humanoid'"), ElementsAre(HasSubstr("no model to animate")));
    EXPECT_THAT(problems("model = 'dummy'\nattachments.a = { model = 'shield', bone = 'left_forarm' }"),
                ElementsAre(HasSubstr("did you mean \"left_forearm\"")));
}

TEST(Soldier, LosesTheArmThatIsShotInMidStride) {
    SKIP_WITHOUT_REFERENCE();
    SoldierScene scene;
    scene.walk_to_mid_stride();
    const glm::mat4 arm = *bone_frame(scene.world(), scene["walker"], "arm-left");
    EXPECT_LT(glm::distance(Vec3(arm * glm::vec4(0.5F, 0, 0, 1)) - scene.position("walker"), SoldierScene::swung_arm),
              0.1);

    scene.shoot_arm_of("walker");
    scene.shoot_arm_of("statue");
    scene.walk(1);
    const std::span<const LimbLost> lost = scene.world().events<LimbLost>();
    ASSERT_EQ(lost.size(), 1);
    EXPECT_EQ(lost[0].entity, scene["walker"]);
    EXPECT_EQ(lost[0].limb, "arm-left");
    EXPECT_EQ(scene.world().events<Hurt>().size(), 1);
    EXPECT_THAT(scene.get<Appearance>("walker").without, ElementsAre("arm-left"));
    EXPECT_FALSE(is_dead(scene.world(), scene["walker"]));
}

TEST(Soldier, CrossFadesFromClipToClip) {
    SKIP_WITHOUT_REFERENCE();
    SoldierScene scene;
    const auto hand = [&] {
        return Vec3(*bone_frame(scene.world(), scene["walker"], "arm-right") * glm::vec4(-0.5F, 0, 0, 1)) -
               scene.position("walker");
    };
    const Vec3 lowered = hand();
    aim_at(scene.world(), scene["walker"], Vec3(0, 0, -1));
    for (int i = 0; i < 30; ++i) {
        const Vec3 before = hand();
        scene.walk(1);
        EXPECT_LT(glm::distance(hand(), before), 0.12) << i;
    }
    EXPECT_GT(glm::distance(hand(), lowered), 0.35);
}

}  // namespace
}  // namespace enfilade::test
