#include "shell/view/readout.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "enfilade/world/world.hpp"
#include "features/items/rounds.hpp"
#include "features/weapons/belts.hpp"

namespace enfilade {
namespace {

std::string mode_text(FireMode mode) {
    switch (mode) {
        case FireMode::single:
            return "SEMI";
        case FireMode::burst:
            return "BURST";
        case FireMode::automatic:
            return "AUTO";
    }
    return {};
}

std::vector<Color> coming_rounds(const Content& content, AmmoId calibre, int spent, int rounds) {
    constexpr int most_shown = 8;
    std::vector<Color> colors;
    for (int i = 0; content[calibre].find<Belt>() != nullptr && i < std::min(rounds, most_shown); ++i) {
        colors.push_back(content[round_of(content, calibre, spent + i)].get<AmmoInfo>().color);
    }
    return colors;
}

}  // namespace

Reading reading_of(const World& world, EntityId holder, const Carried& carried) {
    const Content& content = world.content();
    const auto& action = content[carried.weapon].get<GunAction>();
    const WeaponSetting setting = setting_of(content, carried);
    if (!setting.calibre) {
        return {};
    }
    const Definition& ammo = content[setting.calibre];
    const auto& info = ammo.get<AmmoInfo>();
    const int rounds = rounds_in(carried.gun, action);
    const int spare = spare_rounds(world, holder, setting.calibre);
    const FireMode mode = mode_of(carried.gun, action);
    // An action this slow is worked by hand, and nobody would call it semi-automatic.
    const bool manual = mode == FireMode::single && action.rate < 2;
    return {std::to_string(rounds),
            rounds * 5 <= action.magazine ? Color{1, 0.36F, 0.26F} : display_white,
            action.endless || spare == std::numeric_limits<int>::max() ? "" : std::to_string(spare),
            info.title.empty() ? ammo.name() : info.title,
            {info.color.r, info.color.g, info.color.b},
            carried.gun.loading > 0 ? "LOAD" : (manual ? "SINGLE" : mode_text(mode)),
            number_text(std::round(setting.zero)) + " m",
            number_text(setting.zoom) + "×",
            coming_rounds(content, setting.calibre, carried.gun.spent, rounds)};
}

void add_readout(const World& world, EntityId holder, const Carried& carried, const glm::mat4& panel, float width,
                 Layer& layer) {
    const Reading reading = reading_of(world, holder, carried);
    // Lengths are shares of the width. Text of more than `room` letters shrinks to fit.
    const auto write = [&](const std::string& text, Vec2 at, float size, float room, Color color, Align align) {
        const float fit = std::min(1.0F, room / static_cast<float>(std::max<std::size_t>(text.size(), 1)));
        layer.texts.push_back({text, panel * Transform{Vec3(at * width, 0)}.matrix(), size * fit * width, color, 1.2F,
                               Font::bold, align});
    };
    const bool zeroed = world.content()[carried.weapon].get<Sight>().zeros.size() > 1;
    write(reading.rounds, {-0.46F, 0.115F}, 0.38F, 2, reading.rounds_color, Align::left);
    write(reading.mode, {0.46F, zeroed ? 0.2F : 0.115F}, zeroed ? 0.175F : 0.2F, 5, display_dim, Align::right);
    if (zeroed) {
        write(reading.zero, {0.46F, 0.03F}, 0.17F, 5.5F, display_white, Align::right);
    }
    if (reading.coming.empty()) {
        write(reading.calibre, {-0.45F, -0.18F}, 0.2F, reading.spare.empty() ? 9 : 5.0F, reading.calibre_color,
              Align::left);
    }
    for (std::size_t i = 0; i < reading.coming.size(); ++i) {
        write("I", {-0.46F + (0.068F * static_cast<float>(i)), -0.18F}, 0.27F, 1, reading.coming[i], Align::left);
    }
    if (!reading.spare.empty()) {
        write(reading.spare, {0.46F, -0.18F}, 0.21F, 3, display_white, Align::right);
    }
}

}  // namespace enfilade
