#pragma once

#include "audio/volumes.hpp"
#include "campaign/user_files.hpp"
#include "enfilade/rules/tablet/summons.hpp"
#include "render/renderer.hpp"
#include "shell/bindings.hpp"
#include "shell/view/shown.hpp"

namespace enfilade {

enum class HoldOrToggle { hold, toggle };
std::vector<Choice> choices_of(HoldOrToggle way);
std::vector<Choice> choices_of(Quality quality);

struct ControlSettings {
    float mouse_sensitivity = 1;
    float stick_sensitivity = 1;
    bool invert_look = false;
    HoldOrToggle aim = HoldOrToggle::hold;
    HoldOrToggle crouch = HoldOrToggle::hold;
    HoldOrToggle sprint = HoldOrToggle::hold;

    static void describe(Fields<ControlSettings>& fields);
};

struct PictureSettings {
    Quality preset = Quality::automatic;
    float render_scale = 1;
    bool vsync = true;
    /// 0 for none.
    int frame_cap = 0;
    bool full_screen = false;

    static void describe(Fields<PictureSettings>& fields);
};

struct Settings {
    ControlSettings controls;
    Bindings bindings;
    Summoning tablet;
    PictureSettings picture;
    Volumes volumes;
    Shown shown;
    /// A name; empty for the game's own.
    std::string difficulty;
    /// The names of the tips that the player has acted on.
    std::vector<std::string> learned;

    static void describe(Fields<Settings>& fields);
};

/// As for bindings alone, but `{raise_tablet}` tells the gesture that the player has chosen for this place.
[[nodiscard]] std::string with_prompts(std::string_view text, const Settings& settings, Device device, bool in_the_hub);

inline constexpr FileFormat settings_format{"SETS", "settings file", 1};

/// Each setting is stored apart, under its path, so that one that cannot be used costs no other.
struct StoredSettings {
    std::map<std::string, Bytes> values;

    static void describe(Fields<StoredSettings>& fields);
};

/// The player's settings, and the file that keeps them.
class SettingsFile {
public:
    /// With no folders, or no usable file, they are the defaults.
    explicit SettingsFile(const Result<UserFolders>& folders);

    Settings settings;

    /// What the player should be told about the file as it was found, if anything.
    [[nodiscard]] const std::string& trouble() const { return trouble_; }
    /// Writes what has changed, if anything has and there is a file that may be written. A write that fails is tried
    /// again with the next change.
    Result<> store();
    /// For command-line flags: the change holds for this run, and is not stored.
    void impose(const std::function<void(Settings&)>& change);

private:
    std::optional<std::filesystem::path> file_;
    std::string trouble_;
    /// With whatever a later release has put there.
    StoredSettings stored_;
    /// What `store` finds changes against.
    Settings seen_;
};

}  // namespace enfilade
