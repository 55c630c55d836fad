#include "shell/settings.hpp"

#include <gmock/gmock.h>

#include "shell/presses.hpp"
#include "support/checkout.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

class SettingsFiles : public testing::Test {
protected:
    /// As tests/fixtures/settings_1 has them.
    static Settings chosen() {
        Settings settings{.controls = {.mouse_sensitivity = 1.5F, .invert_look = true, .aim = HoldOrToggle::toggle},
                          .tablet = {.in_an_operation = Gesture::tap},
                          .picture = {.preset = Quality::low, .render_scale = 0.75F, .frame_cap = 90},
                          .volumes = {.touch = 0.25F},
                          .shown = {.gore = false,
                                    .field_of_view = 90 * degree,
                                    .ring = {.material = "gold", .fine = Color{0, 0, 1}}},
                          .difficulty = "hard",
                          .learned = {"move"}};
        settings.bindings.rebind(Control::use, Device::keyboard, key_event(SDL_SCANCODE_R));
        settings.bindings.rebind(Control::jump, Device::gamepad, axis_event(SDL_GAMEPAD_AXIS_LEFT_TRIGGER, 30000));
        return settings;
    }
    static bool same(const Settings& a, const Settings& b) { return identical(type_of<Settings>(), &a, &b); }

    [[nodiscard]] SettingsFile open() const { return SettingsFile(UserFolders{scratch / "data", scratch / "config"}); }

    Scratch scratch;
    std::filesystem::path settings_path = scratch / "config/settings";
};

TEST_F(SettingsFiles, AreWrittenOnlyOnAChangeAndComeBackWhole) {
    SettingsFile file = open();
    ASSERT_TRUE(file.store());
    EXPECT_FALSE(exists(settings_path));
    file.settings = chosen();
    ASSERT_TRUE(file.store());
    EXPECT_TRUE(same(open().settings, chosen()));
    EXPECT_EQ(open().trouble(), "");
}

TEST_F(SettingsFiles, OfTheFirstVersionStillOpen) {
    create_directories(settings_path.parent_path());
    copy_file(checkout() / "tests/fixtures/settings_1/settings", settings_path);
    EXPECT_EQ(open().trouble(), "");
    EXPECT_TRUE(same(open().settings, chosen()));
}

TEST_F(SettingsFiles, DoNotKeepAFlagButKeepThePlayersLaterChange) {
    SettingsFile file = open();
    file.impose([](Settings& settings) {
        settings.shown.gore = false;
        settings.picture.preset = Quality::low;
    });
    EXPECT_FALSE(file.settings.shown.gore);
    file.settings.picture.preset = Quality::high;
    ASSERT_TRUE(file.store());
    EXPECT_TRUE(same(open().settings, {.picture = {.preset = Quality::high}}));
}

TEST_F(SettingsFiles, ThatAreDamagedAreSetAside) {
    scratch.write("config/settings", "not settings");
    SettingsFile file = open();
    EXPECT_THAT(file.trouble(), testing::HasSubstr("damaged"));
    file.settings.volumes.master = 0.5F;
    ASSERT_TRUE(file.store());
    std::vector<std::string> kept;
    for (const auto& entry : std::filesystem::directory_iterator(settings_path.parent_path())) {
        kept.push_back(scratch.read(entry.path()));
    }
    EXPECT_THAT(kept, testing::UnorderedElementsAre("not settings", testing::StartsWith("ENFILADESETS")));
}

TEST_F(SettingsFiles, LoseOnlyTheValuesThatCannotBeUsedAndKeepThoseOfLaterReleases) {
    const StoredSettings stored{{{"volumes.master", to_bytes(7.0F)},
                                 {"volumes.world", to_bytes(0.5F)},
                                 {"shown.text_size", to_bytes(NAN)},
                                 {"picture.preset", to_bytes(std::string("ultra"))},
                                 {"picture.vsync", {}},
                                 {"picture.hdr", to_bytes(true)}}};
    ASSERT_TRUE(write_stored(settings_path, settings_format, to_bytes(stored)));
    SettingsFile file = open();
    EXPECT_TRUE(same(file.settings, {.volumes = {.world = 0.5F}}));
    EXPECT_THAT(file.trouble(),
                testing::EndsWith("defaults: picture.preset, picture.vsync, volumes.master, shown.text_size"));
    file.settings.difficulty = "easy";
    ASSERT_TRUE(file.store());
    EXPECT_EQ(open().trouble(), "");
    EXPECT_TRUE(read_stored_value<StoredSettings>(settings_path, settings_format)->values.contains("picture.hdr"));
}

TEST_F(SettingsFiles, OfANewerVersionAreLeftAlone) {
    ASSERT_TRUE(write_stored(settings_path, {"SETS", "settings file", 2}, to_bytes(StoredSettings{})));
    const std::string before = scratch.read(settings_path);
    SettingsFile file = open();
    EXPECT_THAT(file.trouble(), testing::HasSubstr("newer"));
    file.settings = chosen();
    EXPECT_TRUE(file.store());
    EXPECT_EQ(scratch.read(settings_path), before);
}

TEST_F(SettingsFiles, ThatCannotBeWrittenSaySoOnceForEachChange) {
    scratch.write("config", "a file where the folder should be");
    SettingsFile file = open();
    file.settings.volumes.master = 0;
    EXPECT_FALSE(file.store());
    EXPECT_TRUE(file.store());
}

}  // namespace
}  // namespace enfilade::test
