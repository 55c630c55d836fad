#include "enfilade/rules/ambience/ambience.hpp"

#include <gtest/gtest.h>

namespace enfilade::test {
namespace {

TEST(Ambience, PlacesEachSoundInItsAreaAndOutsideItsDeadZone) {
    // Each is known by its volume. The second's dead zone leaves only the tips of the corners.
    const std::vector<AmbientSound> sounds{{.volume = 0, .area = {20, 4, 10}, .dead_zone = 5},
                                           {.volume = 1, .area = {6, 6, 6}, .dead_zone = 5.19F},
                                           {.volume = 2, .spatial = false}};
    const Ambience ambience{{{"all", {sounds, {1, 1}}}}};
    AmbientClock clock;
    std::vector<AmbientCue> cues;
    for (int second = 0; second < 900; ++second) {
        clock.advance(ambience, 1, cues);
    }
    ASSERT_EQ(cues.size(), 900);
    std::array<int, 3> counts{};
    int on_the_left = 0;
    for (const AmbientCue& cue : cues) {
        const auto index = static_cast<std::size_t>(cue.volume);
        const AmbientSound& sound = sounds.at(index);
        ++counts.at(index);
        on_the_left += cue.offset.x < 0 ? 1 : 0;
        EXPECT_TRUE((Extent{-sound.area / 2.0F, sound.area / 2.0F}).contains(cue.offset));
        EXPECT_TRUE(sound.spatial ? glm::length(cue.offset) >= sound.dead_zone : cue.offset == Vec3(0));
    }
    for (const int count : {counts[0], counts[1], counts[2], on_the_left}) {
        EXPECT_NEAR(count, 300, 50);
    }
    EXPECT_EQ(find_faults(AmbientSound{.sound = {0}, .area = {6, 6, 6}, .dead_zone = 5.2F}).at(0).path, "dead_zone");
}

}  // namespace
}  // namespace enfilade::test
