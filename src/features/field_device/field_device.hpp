#pragma once

#include "enfilade/rules/tablet/terminal.hpp"
#include "features/first_person/first_person.hpp"
#include "features/presentation/sounds.hpp"

/// What content says about the tablet and its boot screen. No system reads it.
namespace enfilade {

struct DeviceColors {
    Color ground{0.025F, 0.045F, 0.055F};
    Color text{0.86F, 0.94F, 0.94F};
    Color accent{0.3F, 0.86F, 0.82F};
    Color good{0.45F, 0.9F, 0.5F};
    Color warning{1, 0.76F, 0.3F};
    Color fault{1, 0.38F, 0.32F};

    static void describe(Fields<DeviceColors>& fields);
};

struct DeviceSounds {
    // On the system channel:
    SoundId raise;
    SoundId stow;
    SoundId boot;
    SoundId type;
    SoundId glitch;
    SoundId results;
    // On the notification channel:
    SoundId notify;
    SoundId confirm;
    // On the touch channel:
    SoundId focus;
    SoundId press;
    SoundId refuse;

    static void describe(Fields<DeviceSounds>& fields);
};

/// A `[tablet.name]`. Its model faces +Z, has the middle of its screen at its origin, and may have the markers
/// `left_hand` and `right_hand`.
struct FieldDevice {
    std::string title;
    ModelId model;
    /// It is five eighths as high.
    float screen_width = 0.24F;
    float glide_time = 0.45F;
    Grip left{.palm = {1, 0, 0}};
    Grip right;
    DeviceColors colors;
    DeviceSounds sounds;

    static void describe(Fields<FieldDevice>& fields);
};

/// A `[boot.name]`. In a line's text and result, `{name}` is the player's.
struct Boot {
    /// For a player with no profile, before and after they make one.
    std::vector<TerminalLine> corrupted;
    std::vector<TerminalLine> recovered;
    std::vector<TerminalLine> clean;

    static void describe(Fields<Boot>& fields);
};

}  // namespace enfilade
