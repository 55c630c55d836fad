#include <glm/ext/matrix_transform.hpp>
#include <gmock/gmock.h>

#include "enfilade/rules/limbs/posed_body.hpp"

namespace enfilade::test {
namespace {

using testing::HasSubstr;

constexpr StatId health{0};
constexpr StatId armour{1};

struct Person {
    explicit Person(const BodyPlan& plan = humanoid(health, {0})) : anatomy(*Anatomy::from(plan)) {}

    HitReport hit(std::string_view limb, float amount) {
        return *take_hit({stats, statuses, defences, &anatomy, &injuries}, anatomy.find_limb(limb), {amount},
                         {{}, health, armour});
    }
    float left() const { return value_of(stats.at(health)); }
    bool has(std::string_view limb) const { return !is_lost(anatomy, injuries, anatomy.find_limb(limb)); }

    /// The limb that a level shot from the front meets.
    std::string limb_at(float x, float y) const {
        const std::optional<RayHit> found = PosedBody{anatomy, injuries, 1}.cast({{x, y, -5}, {x, y, 5}});
        return found ? anatomy.limbs()[anatomy.piece_at(found->part)->limb].name : "";
    }

    Anatomy anatomy;
    Injuries injuries;
    StatMap stats{{health, {}}};
    Statuses statuses;
    Defences defences;
};

TEST(Humanoid, HasEachZoneWhereAPersonDoes) {
    const Person person;
    for (const auto& [x, y, limb] : std::vector<std::tuple<float, float, std::string>>{{0, 1.7F, "head"},
                                                                                       {0, 1.53F, "neck"},
                                                                                       {0.1F, 1.35F, "chest"},
                                                                                       {0, 1.1F, "belly"},
                                                                                       {0, 0.9F, "hips"},
                                                                                       {-0.27F, 1.3F, "left_upper_arm"},
                                                                                       {0.27F, 0.95F, "right_forearm"},
                                                                                       {0.1F, 0.65F, "right_thigh"},
                                                                                       {-0.1F, 0.3F, "left_shin"},
                                                                                       {0, 0.3F, ""},
                                                                                       {0.2F, 1.7F, ""}}) {
        EXPECT_EQ(person.limb_at(x, y), limb);
    }
}

TEST(Humanoid, HeadAndNeckAreFatalTheTorsoMediumAndTheRestAGraze) {
    for (const char* limb : {"head", "neck"}) {
        EXPECT_TRUE(Person().hit(limb, 10).fatal) << limb;
    }
    for (const char* limb : {"chest", "belly", "hips", "left_upper_arm", "left_forearm", "right_thigh", "right_shin"}) {
        Person person;
        EXPECT_FALSE(person.hit(limb, 20).fatal);
        EXPECT_EQ(person.left(), limb == std::string("chest") || limb == std::string("belly") ? 80 : 90) << limb;
    }
}

TEST(Limbs, TheMultipliedDamageComesOffTheLimbAndTheRootUntilTheLimbGoesWithItsChildren) {
    Person person;
    EXPECT_TRUE(person.hit("right_upper_arm", 40).lost.empty());
    EXPECT_EQ(value_of(person.injuries.at("right_upper_arm").stats.at(health)), 10);
    const HitReport second = person.hit("right_upper_arm", 20);
    EXPECT_EQ(second.lost,
              (Few{person.anatomy.find_limb("right_upper_arm"), person.anatomy.find_limb("right_forearm")}));
    EXPECT_TRUE(person.left() == 70 && !second.fatal && person.has("chest") && person.has("left_forearm"));
    EXPECT_EQ(person.limb_at(0.27F, 0.95F), "");
    // A pellet that had found the arm in the same instant is still a graze, and takes nothing off twice.
    EXPECT_TRUE(person.hit("right_upper_arm", 20).lost.empty());
    EXPECT_EQ(person.left(), 60);
    const Impairment impairment = impairment_of(person.anatomy, person.injuries);
    EXPECT_TRUE(impairment.disarmed && !impairment.crawls && impairment.pace == 1);
}

TEST(Limbs, WithoutALegItCrawls) {
    Person person;
    person.hit("left_thigh", 80);
    const Impairment impairment = impairment_of(person.anatomy, person.injuries);
    EXPECT_TRUE(impairment.crawls && impairment.pace == 0.3F && !impairment.disarmed && !impairment.fatal);
}

TEST(Limbs, AHitOnNoLimbHurtsTheRootAloneAndExactlyZeroIsEmpty) {
    Person person;
    EXPECT_EQ(person.hit("", 100).bound, Bound::empty);
    EXPECT_TRUE(person.injuries.empty());
}

TEST(Limbs, ArmourOfRootAndLimbAddUpAndALossCanTakeAToll) {
    BodyPlan plan;
    plan.limbs["pod"] = {
        .stats = {{health, {.max = 12}}, {armour, {.max = 4}}}, .multiplier = 3, .loss = {.damage = 50}};
    plan.limbs["core"] = {.parent = "pod", .vital = true};
    Person carrier(plan);
    carrier.stats[armour].max = 2;
    const HitReport report = carrier.hit("pod", 10);
    EXPECT_TRUE(report.wound.absorbed == 6 && report.wound.amount == 62 && report.fatal);
    EXPECT_EQ(carrier.left(), 38);
}

TEST(Limbs, ACycleOrAnUnknownParentIsNamed) {
    BodyPlan plan;
    plan.limbs = {{"arm", {.parent = "hand"}},
                  {"finger", {.parent = "hand"}},
                  {"hand", {.parent = "arm"}},
                  {"a", {.parent = "hand"}}};
    ASSERT_EQ(find_faults(plan).size(), 1U);
    EXPECT_THAT(Anatomy::from(plan).error().message, HasSubstr("cycle: arm -> hand -> arm"));
    plan.limbs = {{"arm", {.parent = "arm"}}};
    EXPECT_THAT(Anatomy::from(plan).error().message, HasSubstr("cycle: arm -> arm"));
    plan.limbs = {{"arm", {}}, {"hand", {.parent = "amr"}}};
    EXPECT_THAT(Anatomy::from(plan).error().message, HasSubstr(R"(unknown limb "amr"; did you mean "arm"?)"));
}

/// Written from the shapes' definitions, apart from the ray tests.
bool is_inside(const HitForm& form, Vec3 point) {
    if (const auto* sphere = std::get_if<HitSphere>(&form)) {
        return glm::distance(point, sphere->position) <= sphere->radius;
    }
    if (const auto* box = std::get_if<HitBox>(&form)) {
        return Extent{-box->size / 2.0F, box->size / 2.0F}.contains(glm::conjugate(box->rotation) *
                                                                    (point - box->position));
    }
    const auto& [from, to, radius] = std::get<HitCapsule>(form);
    const float along = std::clamp(glm::dot(point - from, to - from) / glm::dot(to - from, to - from), 0.0F, 1.0F);
    return glm::distance(point, glm::mix(from, to, along)) <= radius;
}

TEST(PosedBody, EntersAndLeavesEachShapeWhereMarchingDoes) {
    Random random{9};
    const auto near_origin = [&](float most) { return random.in_cone({0, 1, 0}, pi) * random.between(0, most); };
    int hits = 0;
    for (int round = 0; round < 300; ++round) {
        const std::array<HitForm, 3> forms{
            HitSphere{near_origin(0.3F), 0.3F}, HitCapsule{near_origin(0.5F), near_origin(0.5F), 0.2F},
            HitBox{near_origin(0.3F), {0.2F, 0.5F, 0.8F}, facing(random.unit() * 6, random.unit())}};
        const HitForm& form = forms.at(round % 3);
        const Anatomy anatomy = *Anatomy::from({.shapes = {{form, "bone"}}});
        const Injuries none;
        const glm::mat4 bone =
            glm::rotate(glm::translate(glm::mat4(1), near_origin(0.2F)), random.unit() * 6, Vec3(1, 0, 0));
        const glm::mat4 place =
            glm::scale(glm::translate(glm::mat4(1), {40, 2, -7}), {round % 2 == 0 ? -1.5F : 1, 1, 0.8F});
        const PosedBody body{anatomy, none, 5, place, {&bone, 1}};
        const Vec3 way = random.in_cone({0, 1, 0}, pi);
        const Vec3 from = Vec3(40, 2, -7) + near_origin(0.4F) - way * 2.5F;

        const glm::mat4 to_rest = glm::inverse(place * bone);
        const auto inside_at = [&](Vec3 point) { return is_inside(form, to_rest * glm::vec4(point, 1)); };
        std::vector<float> inside;
        for (int step = 500; step < 2000; ++step) {
            if (const float along = static_cast<float>(step) * 0.002F; inside_at(from + way * along)) {
                inside.push_back(along);
            }
        }
        const std::optional<RayHit> hit = body.cast({from, from + way * 5.0F});
        if (inside.empty()) {
            ASSERT_TRUE(!hit || *body.depth(*hit, way) < 0.003F);
            continue;
        }
        ++hits;
        ASSERT_TRUE(hit && hit->handle == 5 && hit->part == 1);
        EXPECT_NEAR(hit->distance, inside.front(), 0.0025);
        EXPECT_NEAR(*body.depth(*hit, way), inside.back() - inside.front(), 0.0045);
        EXPECT_TRUE(glm::dot(hit->normal, way) < 0 && !inside_at(hit->point + hit->normal * 0.001F));
        EXPECT_FALSE(body.cast({from + way * (inside.front() + 0.001F), from + way * 5.0F})) << "from inside";
    }
    EXPECT_GT(hits, 120);
}

TEST(PosedBody, ArmourIsAShellAndARayCanIgnoreOnePartOrAll) {
    BodyPlan plan;
    plan.limbs["head"] = {.shapes = {{HitSphere{{0, 0, 0}, 0.1F}}},
                          .armour = {{"helmet", {{HitSphere{{0, 0, 0}, 0.2F}, "", {3}}, 0.005F}}}};
    const Person person(plan);
    const PosedBody body{person.anatomy, person.injuries, 8};
    Segment shot{{0, 0, 3000}, {0, 0, -1}};
    const RayHit helmet = *body.cast(shot);
    EXPECT_NEAR(helmet.point.z, 0.2, 1e-3);
    EXPECT_EQ(helmet.surface, SurfaceId{3});
    EXPECT_FLOAT_EQ(*body.depth(helmet, {0, 0, -1}), 0.005F);
    shot.ignore = 8;
    EXPECT_FALSE(body.cast(shot));
    shot.ignore_part = helmet.part;
    EXPECT_NEAR(body.cast(shot)->point.z, 0.1, 1e-3);
}

}  // namespace
}  // namespace enfilade::test
