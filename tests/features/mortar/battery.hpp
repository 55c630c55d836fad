#pragma once

#include <gmock/gmock.h>

#include "enfilade/features/player/player.hpp"
#include "features/mortar/mortar.hpp"
#include "support/scene.hpp"

namespace enfilade::test {

/// A floor, and the player `me` at the shipped call box. The text goes on in `[level.test.objects]`.
inline std::string battery_with(std::string_view objects, std::string_view mortar = "") {
    return R"(
[level.test.objects.phone]
prefab = "call_box"
position = [1, 0, -1]
[level.test.objects.phone.mortar]
)" + std::string(mortar) +
           R"(
[level.test.objects]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [400, 1, 400] } }
me = { prefab = "player", position = [0.5, 0, 0.5] }
shells = { prefab = "shell_button", mortar_call.box = "phone" }
flares = { prefab = "flare_button", mortar_call.box = "phone" }
)" + std::string(objects);
}

struct Battery : TestScene {
    static constexpr Vec3 spot{-10, 0, -60};

    explicit Battery(const std::shared_ptr<const Game>& game, std::uint64_t seed = 1) : TestScene(game, seed) {}
    explicit Battery(std::string_view objects = "", std::string_view mortar = "")
        : TestScene(battery_with(objects, mortar), Base::common) {}

    int left(const std::string& round) { return get<Mortar>("phone").rounds.at(round).count; }
    Result<> call(const std::string& round) {
        return call_mortar(world(), {(*this)["phone"], round, spot, (*this)["me"]});
    }

    void look_at(Vec3 point) {
        const Eye eye = eye_of(world(), (*this)["me"]);
        const Vec3 way = point - eye.position;
        run(1, {.turn = {wrap_angle(yaw_of(way) - eye.yaw), pitch_of(way) - eye.pitch}});
    }

    /// Looks there and presses Use. Returns what the player is told.
    std::string use_at(Vec3 point) {
        look_at(point);
        run(1, {.use = true});
        const auto lines = world().events<Announcement>();
        return lines.empty() ? "" : lines.back().text;
    }
    std::string press(std::string_view button) { return use_at(position(button)); }

    /// Runs until an effect goes off, and returns the number of ticks that this took, or -1.
    Tick ticks_until(std::string_view effect, Tick most = 600) {
        const EffectId id = *world().content().find<EffectId>(effect);
        for (Tick tick = 1; tick <= most; ++tick) {
            for (const Cue& each : collect<Cue>(1)) {
                if (each.effect == id) {
                    cued_at = each.position;
                    return tick;
                }
            }
        }
        return -1;
    }

    Vec3 cued_at{0};
};

}  // namespace enfilade::test
