#include "enfilade/rules/weapons/handling.hpp"

#include <algorithm>
#include <cmath>

namespace enfilade {
namespace {

constexpr float widest = 45 * degree;

}  // namespace

void Handling::describe(Fields<Handling>& fields) {
    const auto angle = [&](std::string_view name, float Handling::* member, std::string_view doc) {
        fields.add(name, member, doc).unit(Quantity::angle).range(0, 45);
    };
    const auto time = [&](std::string_view name, float Handling::* member, std::string_view doc) {
        fields.add(name, member, doc).unit(Quantity::time).range(0.01, 60);
    };
    fields.call("handling", "How steady and how quick a gun is.");
    angle("spread", &Handling::spread, "The most that a shot from the hip strays.");
    angle("aimed_spread", &Handling::aimed_spread, "The most that a shot through the sights strays.");
    angle("moving_spread", &Handling::moving_spread, "Added spread for each m/s of the shooter's speed.");
    angle("spread_per_shot", &Handling::spread_per_shot, "Added spread for each recent shot.");
    angle("recoil", &Handling::recoil, "How far each shot throws the view up.");
    angle("side_recoil", &Handling::side_recoil, "The most that each shot throws the view sideways.");
    time("recovery", &Handling::recovery, "The time in which recoil and the spread from shots halve.");
    time("draw_time", &Handling::draw_time, "The time to take it out; putting it away takes half.");
    time("aim_time", &Handling::aim_time, "The time to raise the sights.");
}

void Recoil::describe(Fields<Recoil>& fields) {
    fields.call("recoil", "What recent shots have done to someone's aim.");
    fields.add("kick", &Recoil::kick, "To the left, and up.").unit(Quantity::angle).range(-45, 45);
    fields.add("spread", &Recoil::spread, "Added spread.").unit(Quantity::angle).range(0, 45);
}

void add_recoil(Recoil& recoil, const Handling& handling, Random& random) {
    const Vec2 kick(random.between(-1, 1) * handling.side_recoil, handling.recoil);
    recoil.kick = glm::clamp(recoil.kick + kick, -widest, widest);
    recoil.spread = std::min(recoil.spread + handling.spread_per_shot, widest);
}

void recover(Recoil& recoil, const Handling& handling, float seconds) {
    // The small steady part brings the aim back exactly, which halving alone never would.
    const float share = 1 - std::exp2(-seconds / handling.recovery);
    const auto settle = [&](float& angle) { angle = approach(angle, 0, (std::abs(angle) + 1e-3F) * share); };
    settle(recoil.kick.x);
    settle(recoil.kick.y);
    settle(recoil.spread);
}

float spread_of(const Handling& handling, const Recoil& recoil, float aim, float speed) {
    const float unsteady = (handling.moving_spread * speed) + recoil.spread;
    return std::min(widest, glm::mix(handling.spread + unsteady, handling.aimed_spread + (unsteady / 2), aim));
}

}  // namespace enfilade
