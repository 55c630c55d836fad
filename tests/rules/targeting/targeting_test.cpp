#include "enfilade/rules/targeting/targeting.hpp"

#include <gmock/gmock.h>

namespace enfilade::test {
namespace {

using testing::ElementsAre;
using Tag = Ref<"tag">;

constexpr Tag plate{0};
constexpr Tag soft{1};
constexpr Tag boss{2};

/// A host, whose targets are numbered from 1.
struct Plain : Vicinity {
    struct Place {
        std::string name;
        Vec3 offset{0};
        std::vector<Tag> tags;
        bool hidden = false;
    };
    struct Thing {
        Vec3 position{0};
        std::vector<Tag> tags;
        bool hidden = false;
        std::vector<Place> places;
        mutable std::vector<Tag> all_tags;
    };

    std::vector<Thing> things;
    Scanner scanner{.eye = Vec3(0)};
    Priorities priorities;
    Transform place;
    ScanMemory memory;
    mutable int looks = 0;

    const Thing& operator[](EntityId id) const { return things[static_cast<std::size_t>(id) - 1]; }

    void add_candidates(Vec3 /*centre*/, float /*range*/, std::vector<Candidate>& candidates) const override {
        for (std::size_t i = things.size(); i > 0; --i) {
            const Thing& thing = things[i - 1];
            thing.all_tags = thing.tags;
            float radius = 0;
            for (const Place& each : thing.places) {
                thing.all_tags.insert(thing.all_tags.end(), each.tags.begin(), each.tags.end());
                radius = std::max(radius, glm::length(each.offset));
            }
            candidates.push_back({EntityId{i}, thing.position, thing.all_tags, radius});
        }
    }
    void add_spots(EntityId target, std::vector<Spot>& spots) const override {
        const Thing& thing = (*this)[target];
        spots.push_back({"", thing.position, thing.tags});
        for (const Place& each : thing.places) {
            spots.push_back({each.name, thing.position + each.offset, each.tags});
        }
    }
    bool is_in_sight(Vec3 /*eye*/, EntityId target, const Spot& spot) const override {
        ++looks;
        const Thing& thing = (*this)[target];
        const auto named = std::ranges::find(thing.places, spot.subtarget, &Place::name);
        return !(named != thing.places.end() ? named->hidden : thing.hidden);
    }

    std::vector<int> look() {
        looks = 0;
        scan(scanner, priorities, place, *this, memory);
        std::vector<int> numbers;
        numbers.reserve(scanner.found.size());
        for (const Sighting& sighting : scanner.found) {
            numbers.push_back(static_cast<int>(sighting.target));
        }
        return numbers;
    }
    Sighting choose() {
        look();
        return scanner.target.value_or(Sighting{});
    }
};

TEST(Scanner, ListsTheNearestFirstWithinItsRange) {
    Plain plain;
    plain.things = {{{0, 0, -20}}, {{5, 0, 0}}, {{0, 0, 30.1F}}, {{0, 30, 0}}, {{-5, 0, 0}}};
    EXPECT_THAT(plain.look(), ElementsAre(2, 5, 1, 4));
    plain.scanner.least_range = 6;
    EXPECT_THAT(plain.look(), ElementsAre(1, 4));
}

TEST(Scanner, OrdersByTagsWithDistanceBreakingTies) {
    Plain plain;
    plain.scanner.most_found = 9;
    plain.things = {
        {{1, 0, 0}, {plate}}, {{2, 0, 0}}, {{9, 0, 0}, {soft}}, {{8, 0, 0}, {soft}}, {{20, 0, 0}, {plate, boss}}};
    plain.priorities = {.first = {boss, soft}, .last = {plate}};
    EXPECT_THAT(plain.look(), ElementsAre(5, 4, 3, 2, 1));
    plain.priorities = {.last = {boss, plate, soft}};
    EXPECT_THAT(plain.look(), ElementsAre(2, 1, 5, 4, 3));
}

TEST(Scanner, KeepsItsTargetUntilItIsLostOrOutranked) {
    Plain plain;
    plain.priorities.first = {boss};
    plain.things = {{{20, 0, 0}}};
    EXPECT_EQ(plain.choose().target, EntityId{1});
    plain.things.insert(plain.things.end(), 6, {{11, 0, 0}});
    EXPECT_THAT(plain.look(), ElementsAre(2, 3, 4, 5));
    EXPECT_EQ(plain.choose().target, EntityId{1});
    plain.things[4].position.x = 9;
    EXPECT_EQ(plain.choose().target, EntityId{5}) << "at under half the distance";
    plain.things[0].tags = {boss};
    EXPECT_EQ(plain.choose().target, EntityId{1});
    plain.things[0].hidden = true;
    EXPECT_EQ(plain.choose().target, EntityId{5});
    plain.things.clear();
    EXPECT_EQ(plain.choose().target, EntityId::none);
}

TEST(Scanner, TakesTheBestSubtargetInSightAndHoldsItAmongEquals) {
    Plain plain;
    plain.things = {
        {.position = {10, 0, 0},
         .places = {{"shield", {-1, 0, 0}, {plate}}, {"far", {2, 0, 0}, {soft}}, {"near", {1, 0, 0}, {soft}}}}};
    EXPECT_EQ(plain.choose().subtarget, "shield");
    plain.priorities.last = {plate};
    EXPECT_EQ(plain.choose().subtarget, "");
    plain.priorities.first = {soft};
    EXPECT_EQ(plain.choose().subtarget, "near");
    plain.things[0].places[2].hidden = true;
    EXPECT_EQ(plain.choose().subtarget, "far");
    plain.things[0].places[2].hidden = false;
    EXPECT_EQ(plain.choose().subtarget, "far");
}

TEST(Scanner, DoesNotWantATargetForASubtargetThatIsHidden) {
    Plain plain;
    plain.priorities = {.first = {soft}, .last = {plate}};
    plain.things.assign(5, {.position = {5, 0, 0}, .tags = {plate}, .places = {{"sphere", {1, 0, 0}, {soft}, true}}});
    plain.things.push_back({{25, 0, 0}});
    plain.things.push_back({.position = {20, 0, 0}, .tags = {plate}, .places = {{"sphere", {-1, 0, 0}, {soft}}}});
    EXPECT_THAT(plain.look(), ElementsAre(7, 6, 1, 2));
    EXPECT_EQ(plain.choose().subtarget, "sphere");
    plain.things[6].places[0].hidden = true;
    EXPECT_EQ(plain.choose().target, EntityId{6});
    plain.things[4].tags = {soft};
    EXPECT_THAT(plain.look(), ElementsAre(5, 6, 1, 2));
}

TEST(Scanner, TakesOnlyThoseSubtargetsOfALargeTargetThatAreInItsRangeAndArc) {
    Plain plain;
    plain.priorities.first = {soft};
    plain.things = {{.position = {0, 0, -34}, .places = {{"bow", {0, 0, 6}}, {"stern", {0, 0, -6}, {soft}}}}};
    EXPECT_EQ(plain.choose().subtarget, "bow");
    plain.things[0].position.z = -37;
    EXPECT_THAT(plain.look(), ElementsAre());
    // Its middle is 56 degrees to the right, its bow 75 and its stern 43.
    plain.things[0].position = {15, 0, -10};
    plain.priorities = {};
    plain.scanner.yaw = Vec2(-45, 45) * degree;
    EXPECT_EQ(plain.choose().subtarget, "stern");
    plain.scanner.yaw = Vec2(-40, 40) * degree;
    EXPECT_THAT(plain.look(), ElementsAre());
}

TEST(Scanner, FindsOneInSightBehindAnyNumberOfHiddenOnesWithinItsBudget) {
    Plain plain;
    plain.things.assign(100, {.position = {5, 0, 0}, .hidden = true});
    plain.things.push_back({{25, 0, 0}});
    // It tries 24, and then 12 new ones in each scan: 24 + 7 * 12 reaches the 101st.
    for (int scans = 1; scans <= 30; ++scans) {
        EXPECT_EQ(plain.choose().target, scans >= 8 ? EntityId{101} : EntityId::none) << scans;
        EXPECT_LE(plain.looks, 25);
    }
}

TEST(Scanner, LooksOnlyWithinItsArcsWhichMayStraddleItsBack) {
    Plain plain;
    plain.place.rotation = glm::angleAxis(90 * degree, Vec3(0, 1, 0));
    // It faces -X: these are ahead, to its left, behind on each side, and high behind.
    plain.things = {{{-5, 0, 0}}, {{0, 0, 6}}, {{7, 0, 1}}, {{8, 0, -1}}, {{4, 9, 0}}};
    plain.scanner.yaw = Vec2(-10, 100) * degree;
    EXPECT_THAT(plain.look(), ElementsAre(1, 2));
    plain.scanner.yaw = Vec2(150, 210) * degree;
    EXPECT_THAT(plain.look(), ElementsAre(3, 4, 5));
    plain.scanner.pitch = Vec2(-10, 60) * degree;
    EXPECT_THAT(plain.look(), ElementsAre(3, 4));
}

TEST(Scanner, RefusesSettingsThatContradictEachOther) {
    EXPECT_EQ(find_faults(Priorities{.first = {soft}, .last = {soft}}).size(), 1);
    EXPECT_EQ(find_faults(Scanner{.range = 5, .least_range = 6}).at(0).path, "least_range");
    EXPECT_EQ(find_faults(Scanner{.yaw = {1, -1}}).at(0).path, "yaw");
    EXPECT_TRUE(find_faults(Scanner{}).empty());
}

}  // namespace
}  // namespace enfilade::test
