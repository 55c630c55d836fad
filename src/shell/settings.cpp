#include "shell/settings.hpp"

#include <array>

#include "core/faults.hpp"
#include "core/text.hpp"

namespace enfilade {
namespace {

/// A field that is no struct, anywhere within `Settings`.
struct OneSetting {
    std::string path;
    const Field* field;
    std::size_t offset;

    [[nodiscard]] void* in(Settings& settings) const { return reinterpret_cast<std::byte*>(&settings) + offset; }
};

std::vector<OneSetting> each_setting(const Type& type = type_of<Settings>(), const std::string& path = "",
                                     std::size_t offset = 0) {
    std::vector<OneSetting> all;
    for (const Field& field : type.fields) {
        const OneSetting one{join_path(path, field.name), &field, offset + field.offset};
        if (field.type().form == Form::record) {
            std::ranges::move(each_setting(field.type(), one.path, one.offset), std::back_inserter(all));
        } else {
            all.push_back(one);
        }
    }
    return all;
}

/// Returns false, and changes nothing, if the bytes are no value that the setting allows.
bool restore_setting(const OneSetting& one, const Bytes& bytes, Settings& settings) {
    const Type& type = one.field->type();
    Value value(type);
    if (!Decoder(bytes).read(type, value.data()) || !plain_fault(type, *one.field, value.data()).empty()) {
        return false;
    }
    type.move(one.in(settings), value.data());
    return true;
}

}  // namespace

std::vector<Choice> choices_of(HoldOrToggle /*way*/) {
    return {{"hold", "For as long as you press."}, {"toggle", "One press begins it, and another ends it."}};
}

std::vector<Choice> choices_of(Quality /*quality*/) {
    return {
        {"automatic", "High, or low where there is no graphics card."}, {"low", "For speed."}, {"high", "For looks."}};
}

void ControlSettings::describe(Fields<ControlSettings>& fields) {
    fields.call("controls", "How the controls answer.");
    fields.add("mouse_sensitivity", &ControlSettings::mouse_sensitivity, "How fast the mouse or trackpad turns you.")
        .unit(Quantity::share)
        .range(0.1, 5);
    fields.add("stick_sensitivity", &ControlSettings::stick_sensitivity, "How fast the right stick turns you.")
        .unit(Quantity::share)
        .range(0.25, 3);
    fields.add("invert_look", &ControlSettings::invert_look, "Push forward to look down.");
    fields.add("aim", &ControlSettings::aim, "Toggle frees a finger on a trackpad.");
    fields.add("crouch", &ControlSettings::crouch, "A toggled crouch also ends when you sprint or jump.");
    fields.add("sprint", &ControlSettings::sprint,
               "A toggled sprint ends when you stop. A stick's click always toggles.");
}

void PictureSettings::describe(Fields<PictureSettings>& fields) {
    fields.call("picture", "How the picture is drawn.");
    fields.add("preset", &PictureSettings::preset, "Low gives up some shadows, glow and smooth edges for speed.");
    fields.add("render_scale", &PictureSettings::render_scale, "Less is faster and softer. Text stays sharp.")
        .unit(Quantity::share)
        .range(0.5, 1);
    fields.add("vsync", &PictureSettings::vsync, "Waits for the screen, so that the picture does not tear.");
    fields.add("frame_cap", &PictureSettings::frame_cap, "The most frames a second, from 20 up. 0 is no limit.")
        .range(0, 360);
    fields.add("full_screen", &PictureSettings::full_screen, "Fills the screen, at the desktop's resolution.");
}

void Settings::describe(Fields<Settings>& fields) {
    fields.call("settings", "What a player has chosen.");
    fields.add("controls", &Settings::controls, "How the controls answer.");
    fields.add("bindings", &Settings::bindings, "What works each control.");
    fields.add("tablet", &Settings::tablet, "How the tablet is brought up.");
    fields.add("picture", &Settings::picture, "How the picture is drawn.");
    fields.add("volumes", &Settings::volumes, "How loud things are.");
    fields.add("shown", &Settings::shown, "What you see.");
    fields.add("difficulty", &Settings::difficulty, "How hard the game is.");
    fields.add("learned", &Settings::learned, "The tips that you have acted on.");
}

std::string with_prompts(std::string_view text, const Settings& settings, Device device, bool in_the_hub) {
    const Gesture gesture = in_the_hub ? settings.tablet.in_the_hub : settings.tablet.in_an_operation;
    const std::string raise =
        std::array{"Press {tablet}", "Double-tap {tablet}", "Hold {tablet}"}.at(static_cast<std::size_t>(gesture));
    const auto words = [&](std::string_view name) {
        return name == "raise_tablet" ? std::optional(raise) : std::nullopt;
    };
    return with_prompts(replace_prompts(text, words), settings.bindings, device);
}

void StoredSettings::describe(Fields<StoredSettings>& fields) {
    fields.call("stored_settings", "The settings that a player has changed.");
    fields.add("values", &StoredSettings::values, "Each as the codec writes it, by its path.");
}

SettingsFile::SettingsFile(const Result<UserFolders>& folders) {
    if (!folders) {
        return;
    }
    const std::filesystem::path file = folders->config / "settings";
    Kept<StoredSettings> kept = open_kept<StoredSettings>(file, settings_format);
    file_ = kept.may_write ? std::optional(file) : std::nullopt;
    trouble_ = std::move(kept.trouble);
    stored_ = kept.value.value_or(StoredSettings{});
    for (const OneSetting& one : each_setting()) {
        const auto found = stored_.values.find(one.path);
        if (found != stored_.values.end() && !restore_setting(one, found->second, settings)) {
            trouble_ += (trouble_.empty() ? "Settings that could not be used have their defaults: " : ", ") + one.path;
            stored_.values.erase(found);
        }
    }
    seen_ = settings;
}

Result<> SettingsFile::store() {
    if (!file_ || identical(type_of<Settings>(), &settings, &seen_)) {
        return {};
    }
    for (const OneSetting& one : each_setting()) {
        if (!identical(one.field->type(), one.in(settings), one.in(seen_))) {
            Encoder encoder;
            encoder.write(one.field->type(), one.in(settings));
            stored_.values[one.path] = encoder.bytes();
        }
    }
    seen_ = settings;
    return write_stored(*file_, settings_format, to_bytes(stored_));
}

void SettingsFile::impose(const std::function<void(Settings&)>& change) {
    change(settings);
    change(seen_);
}

}  // namespace enfilade
