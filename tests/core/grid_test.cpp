#include "core/grid.hpp"

#include <set>

#include <gtest/gtest.h>

#include "enfilade/core/codec.hpp"
#include "enfilade/core/random.hpp"

namespace enfilade::test {
namespace {

TEST(Grid, OffersEveryBoxThatALineOrABoxMeetsAndFewOthers) {
    Random random{4};
    const auto place = [&](float most) {
        return Vec3(random.between(-most, most), random.between(0, 2), random.between(-most, most));
    };
    std::vector<Extent> boxes;
    for (int i = 0; i < 300; ++i) {
        const Vec3 centre = place(100);
        boxes.push_back({centre - 2.0F, centre + 2.0F});
    }
    Grid grid;
    grid.build(boxes, 4);
    std::size_t offered = 0;
    int met = 0;
    for (int round = 0; round < 100; ++round) {
        const Vec3 from = place(130);
        const Vec3 to = from + place(40) * Vec3(round % 5 == 0 ? 0 : 1, 0, round % 7 == 0 ? 0 : 1);
        std::set<std::uint32_t> along;
        std::set<std::uint32_t> within;
        grid.each_along(from, to, [&](std::uint32_t index) { along.insert(index); });
        grid.each_within({glm::min(from, to), glm::max(from, to)}, [&](std::uint32_t index) { within.insert(index); });
        offered += along.size();
        for (int step = 0; step <= 60; ++step) {
            const Vec3 point = glm::mix(from, to, static_cast<float>(step) / 60);
            for (std::uint32_t index = 0; index < boxes.size(); ++index) {
                const bool meets = boxes[index].contains(point);
                met += meets ? 1 : 0;
                ASSERT_TRUE(!meets || (along.contains(index) && within.contains(index)));
            }
        }
    }
    EXPECT_GT(met, 100);
    EXPECT_LT(offered, 600U);
}

TEST(Few, KeepsItsOrderAsItOutgrowsItsRoomAndIsSavedAsAList) {
    Few<int> few;
    std::vector<int> plain;
    for (int value = 0; value < 20; ++value) {
        few.include(value * value);
        few.include(0);
        plain.push_back(value * value);
        ASSERT_EQ(std::vector<int>(few.begin(), few.end()), plain);
        ASSERT_EQ(*from_bytes<Few<int>>(to_bytes(plain)), few);
    }
}

}  // namespace
}  // namespace enfilade::test
