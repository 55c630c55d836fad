#include "enfilade/rules/tablet/portal.hpp"

#include <gtest/gtest.h>

namespace enfilade::test {
namespace {

/// A mark for each step of a second, at a portal 4 m wide and 3 m high: `.` no news, `E` entered, `T` timed out.
std::string news_along(PortalLatch& latch, std::initializer_list<std::optional<Vec3>> path) {
    std::string marks;
    for (const std::optional<Vec3>& place : path) {
        const PortalNews news = latch.advance({4, 3}, place, 1);
        marks += news == PortalNews::none ? '.' : news == PortalNews::entered ? 'E' : 'T';
    }
    return marks;
}

std::string news_once_armed(float seconds, std::initializer_list<std::optional<Vec3>> path) {
    PortalLatch latch;
    latch.arm(seconds);
    return news_along(latch, path);
}

Vec3 in_line(float z) {
    return {0, 1, z};
}

TEST(PortalLatch, DoesNothingUnarmed) {
    PortalLatch latch;
    EXPECT_EQ(news_along(latch, {in_line(1), in_line(-1), in_line(1)}), "...");
    EXPECT_FALSE(latch.is_armed());
}

TEST(PortalLatch, TakesOneWalkerFromEitherSideAndShuts) {
    EXPECT_EQ(news_once_armed(3, {in_line(1), in_line(-1), in_line(1), in_line(-1)}), ".E..");
    EXPECT_EQ(news_once_armed(9, {in_line(-1), in_line(1)}), ".E");
}

TEST(PortalLatch, TimesOutOnceAndThenTakesNobody) {
    EXPECT_EQ(news_once_armed(3, {in_line(1), in_line(1), in_line(1), in_line(-1), in_line(1)}), "..T..");
    EXPECT_EQ(news_once_armed(3, {in_line(1), in_line(1), in_line(-1)}), "..E");
}

TEST(PortalLatch, ArmedAgainItCountsAfreshAndForgetsTheWayThatWasCome) {
    PortalLatch latch;
    latch.arm(3);
    EXPECT_EQ(news_along(latch, {in_line(1), in_line(-0.1F)}), "..");
    latch.arm(3);
    EXPECT_EQ(news_along(latch, {in_line(-1), in_line(-1), in_line(-1)}), "..T");
    latch.arm(3);
    EXPECT_EQ(news_along(latch, {in_line(1), in_line(-1)}), ".E");
}

TEST(PortalLatch, OneWhoStandsInItMustStillWalkThrough) {
    EXPECT_EQ(news_once_armed(9, {in_line(0), in_line(0), in_line(-0.01F), in_line(0.01F), in_line(1)}), ".....");
    EXPECT_EQ(news_once_armed(9, {in_line(0), in_line(-0.1F), in_line(-0.2F)}), "..E");
}

TEST(PortalLatch, NoCrossingIsTooFast) {
    EXPECT_EQ(news_once_armed(9, {Vec3(-300, 1, 500), Vec3(300, 1, -500)}), ".E");
}

TEST(PortalLatch, BesideOverAndUnderAreNotThrough) {
    for (const Vec3 miss : {Vec3(2.1F, 1, 0), Vec3(-2.1F, 1, 0), Vec3(0, 3.1F, 0), Vec3(0, -0.1F, 0)}) {
        EXPECT_EQ(news_once_armed(9, {miss + Vec3(0, 0, 1), miss - Vec3(0, 0, 1), in_line(-1)}), "...");
    }
    EXPECT_EQ(news_once_armed(9, {Vec3(1.9F, 2.9F, 1), Vec3(1.9F, 2.9F, -1)}), ".E");
}

TEST(PortalLatch, AWalkerWhoComesBackOnTheOtherSideHasNotCrossed) {
    EXPECT_EQ(news_once_armed(9, {in_line(1), in_line(-0.1F), std::nullopt, in_line(-1)}), "....");
}

}  // namespace
}  // namespace enfilade::test
