#pragma once

#include <gmock/gmock.h>

#include "enfilade/features/damage/damage.hpp"
#include "support/scene.hpp"

namespace enfilade::test {

/// A floor under a sun that stands overhead. The text goes on in `[level.test.objects]`.
struct Arena : TestScene {
    static std::string text(std::string_view objects) {
        return R"(
[level.test]
environment.sun_direction = [0, 1, 0]
navigation.regions = [{ size = [80, 6, 80] }]
[level.test.objects]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [80, 1, 80] } }
)" + std::string(objects);
    }

    explicit Arena(std::string_view objects) : TestScene(text(objects), Base::common) {}

    float health(std::string_view who) {
        return value_of(*find_stat(world(), (*this)[who], stat_with(world(), StatRole::health)));
    }

    /// Steps until something holds, and returns whether it did within that many seconds.
    bool run_until(const std::function<bool()>& holds, double seconds, const Command& command = {}) {
        for (Tick tick = 0; tick < to_ticks(seconds) && !holds(); ++tick) {
            run(1, command);
        }
        return holds();
    }
};

}  // namespace enfilade::test
