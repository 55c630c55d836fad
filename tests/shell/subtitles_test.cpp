#include "shell/subtitles.hpp"

#include <gmock/gmock.h>

#include "enfilade/features/items/actions.hpp"
#include "enfilade/features/logic/objectives.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/torch/torch.hpp"
#include "shell/bindings.hpp"
#include "shell/title_card.hpp"
#include "shell/view/presenter.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// The shipped player on a floor, and what they read. Each letter is half as wide as a line is high.
struct Reader {
    explicit Reader(const std::string& toml = "", std::vector<std::string> known = {"move", "sprint"})
        : scene(
              "level.test.objects.floor = { block = { shape = 'box', size = [400, 1, 400] }, position = [0, -0.5, 0] "
              "}\n"
              "level.test.objects.player.prefab = 'player'\n" +
                  toml,
              Base::shipped),
          learned(std::move(known)) {
        subtitles.measure = [](std::string_view text, Font) { return 0.5F * static_cast<float>(text.size()); };
        subtitles.remember_in(learned);
    }

    /// Returns the rows that show at the end.
    std::vector<std::string> after(double seconds, const Command& command = {}) {
        for (Tick tick = 0; tick < std::max<Tick>(1, to_ticks(seconds)); ++tick) {
            scene.run(1, command);
            news += subtitles.observe(scene.world(), shown) ? 1 : 0;
            overlay = {};
            subtitles.draw(
                tick_seconds, camera, {1280, 720}, shown,
                [&](std::string_view text) { return with_prompts(text, Bindings{}, device); }, raised, overlay);
        }
        std::vector<std::string> rows;
        float height = -1;
        for (const Overlay::Text& run : all<Overlay::Text>()) {
            if (std::exchange(height, run.position.y) != run.position.y) {
                rows.emplace_back();
            }
            rows.back() += run.text;
        }
        return rows;
    }

    template <class T>
    void does(const T& action) {
        Command command;
        command.add(action, scene.world().content());
        after(0, command);
    }

    template <class Shape>
    [[nodiscard]] std::vector<Shape> all() const {
        std::vector<Shape> found;
        for (const Overlay::Shape& shape : overlay.shapes) {
            if (const auto* one = std::get_if<Shape>(&shape)) {
                found.push_back(*one);
            }
        }
        return found;
    }

    TestScene scene;
    std::vector<std::string> learned;
    Subtitles subtitles;
    Shown shown;
    Camera camera;
    Device device = Device::keyboard;
    float raised = 0;
    int news = 0;
    Overlay overlay;
};

TEST(Subtitles, FillAHintsPromptsForTheDeviceInHandButLeaveANameAlone) {
    Reader reader("level.test.rules.a = { when = 'start', do = [{ hint = '{use} opens it' }] }");
    reader.subtitles.show("Saved {use} %s");
    EXPECT_THAT(reader.after(0.1), ElementsAre("E opens it", "Saved {use} %s"));
    reader.device = Device::gamepad;
    EXPECT_THAT(reader.after(3), ElementsAre("RB opens it"));
    EXPECT_THAT(reader.after(2), IsEmpty());
    EXPECT_EQ(reader.news, 0);
}

TEST(Subtitles, WrapAtTheChosenSizeAndKeepBelowARaisedTablet) {
    Reader reader;
    reader.shown.text_size = 1.3F;
    reader.subtitles.show("Older");
    reader.subtitles.show("Archers in the wooden tower. Your rounds go through planks, but more will come");
    EXPECT_THAT(reader.after(0), ElementsAre("Archers in the wooden tower. Your rounds",
                                             "go through planks, but more will come", "Older"));
    EXPECT_FLOAT_EQ(reader.all<Overlay::Text>().at(0).size, 28.6F);
    EXPECT_LE(reader.all<Overlay::Rectangle>().at(0).corner.x + reader.all<Overlay::Rectangle>().at(0).size.x, 640);
    EXPECT_LE(reader.all<Overlay::Text>().back().position.y, 360);
    reader.raised = 1;
    EXPECT_THAT(reader.after(0), ElementsAre(testing::MatchesRegex("Archers.*come")));
    const auto backing = reader.all<Overlay::Rectangle>().at(0);
    EXPECT_GE(backing.corner.y, 0.93 * 720);
    EXPECT_LE(backing.corner.y + backing.size.y, 720);
}

TEST(Subtitles, PutAKeysWholeNameOnACapAndNeverBreakIt) {
    // A row holds 54 letters, so that a plain break would come between "Left" and "Shift".
    const std::string before = std::string(46, 'a') + " ";
    Reader reader("level.test.rules.a = { when = 'start', do = [{ hint = '" + before + "{sprint} runs {}' }] }");
    EXPECT_THAT(reader.after(0.1), ElementsAre(std::string(46, 'a'), "Left Shift runs {}"));
    const Overlay::Text name = reader.all<Overlay::Text>().at(1);
    const Overlay::Rectangle cap = reader.all<Overlay::Rectangle>().at(1);
    EXPECT_EQ(name.text, "Left Shift");
    EXPECT_GT(cap.color.g - name.color.g, 0.8);
    EXPECT_NEAR(cap.size.x, 12 * 11, 1);
    EXPECT_NEAR(cap.corner.x + (cap.size.x / 2), name.position.x, 1);
}

TEST(Subtitles, ColourNewsOfObjectivesAndKeepNotesApart) {
    Reader reader(R"(level.test.objectives = { a.title = "Run", b = { title = "Hide", optional = true } }
level.test.rules.a = { when.timer = 10, do = [{ complete = "a" }, { fail = "b" }, { hint = "Run" }] })");
    reader.shown.hints = false;
    reader.after(10.5);
    reader.subtitles.note("Checkpoint");
    reader.subtitles.note("Autosaved");
    ASSERT_THAT(reader.after(0), ElementsAre("Run", "Failed: Hide", "Done: Run", "Autosaved"));
    const std::vector<Overlay::Text> rows = reader.all<Overlay::Text>();
    EXPECT_NEAR(rows[0].color.r, rows[0].color.g, 0.05);
    EXPECT_GT(rows[1].color.r, 2 * rows[1].color.g);
    EXPECT_GT(rows[2].color.g, 2 * rows[2].color.r);
    EXPECT_GT(rows[3].position.x, 1100);
}

TEST(Subtitles, GiveNoMoreAdviceAfterADefeat) {
    Reader reader(
        R"(level.test.rules.a = { when = "start", do = [{ hint = "Duck" }, { wait = 1 }, { hint = "Too late" },
        { lose = "Seen" }, { wait = 1 }, { hint = "Go back" }] })");
    EXPECT_THAT(reader.after(0.5), ElementsAre("Duck"));
    EXPECT_THAT(reader.after(2), testing::AllOf(testing::Contains("Too late"), testing::Not(testing::Contains("Duck")),
                                                testing::Not(testing::Contains("Go back"))));
}

TEST(TitleCard, NamesTheAssignmentForAFewSecondsAndCoversThePictureOnlyAtFirst) {
    Reader reader;
    const Content& content = reader.scene.world().content();
    const auto at = [&](float seconds) {
        reader.overlay = {};
        draw_title_card(content, *content.find<AssignmentId>("holdout"), seconds, 1, {1280, 720},
                        reader.subtitles.measure, reader.overlay);
        return reader.all<Overlay::Rectangle>();
    };
    EXPECT_EQ(at(0).at(0).size, Vec2(1280, 720));
    EXPECT_GT(at(2).at(0).corner.y, 540);
    EXPECT_THAT(reader.all<Overlay::Text>(), ElementsAre(testing::Field(&Overlay::Text::text, "ASSET PROTECTION"),
                                                         testing::Field(&Overlay::Text::text, "HOLDOUT")));
    at(6);
    EXPECT_THAT(reader.overlay.shapes, IsEmpty());
}

TEST(Subtitles, DoNotTellHowToRaiseATabletThatIsUp) {
    Reader reader("level.test.rules.a = { when = 'start', do = [{ hint = 'Hello' }, { hint = '{raise_tablet}' }] }");
    EXPECT_EQ(reader.after(0.1).size(), 2);
    reader.raised = 1;
    EXPECT_THAT(reader.after(0), ElementsAre("Hello"));
}

TEST(Prompts, ThatNameNoControlAreRefusedAtLoad) {
    EXPECT_THAT(problems_in("level.test.rules.a = { when = 'start', do = [{ hint = '{relod} loads' }] }"),
                ElementsAre(testing::HasSubstr(R"(unknown control "relod"; did you mean "reload"?)")));
    EXPECT_THAT(problems_in("tip.a = { text = '{pause}', done_by = ['pause'] }"),
                ElementsAre(testing::HasSubstr("can wait only")));
}

TEST(Prompts, ShowOnSigns) {
    const TestScene scene("level.test.objects.sign.label = 'Press {use}'");
    Presenter presenter;
    EXPECT_EQ(presenter.compose(scene.play.world(), {}).world.texts.at(0).text, "Press E");
    const auto on_a_pad = [](std::string_view text) { return with_prompts(text, Bindings{}, Device::gamepad); };
    EXPECT_EQ(presenter.compose(scene.play.world(), {.prompts = on_a_pad}).world.texts.at(0).text, "Press RB");
}

TEST(Tips, TeachMovingThenSprintingAndNeverAgain) {
    Reader reader("", {});
    EXPECT_THAT(reader.after(1), IsEmpty());
    EXPECT_THAT(reader.after(2), ElementsAre("W A S D to move, Mouse to look"));
    EXPECT_THAT(reader.after(0, {.move = {0, 1}}), IsEmpty());
    EXPECT_THAT(reader.after(4, {.move = {0, 1}}), ElementsAre("Left Shift to sprint"));
    EXPECT_THAT(reader.after(0, {.move = {0, 1}, .sprint = true}), IsEmpty());
    EXPECT_THAT(reader.learned, ElementsAre("move", "sprint"));
    EXPECT_THAT(Reader("", reader.learned).after(5), IsEmpty());
}

TEST(Tips, RestWhenIgnoredAndCanBeSwitchedOff) {
    Reader reader("", {});
    reader.shown.hints = false;
    EXPECT_THAT(reader.after(4), IsEmpty());
    reader.shown.hints = true;
    EXPECT_EQ(reader.after(9).size(), 1);
    EXPECT_THAT(reader.after(6), IsEmpty());
    EXPECT_EQ(reader.after(108).size(), 1);
}

TEST(Tips, TeachReloadingAndHealingOnlyWhenTheyWouldHelp) {
    Reader reader(
        "level.test.objects.player.inventory.items = [{ item = 'rifle', equipped = true }, { item = 'rounds_556', "
        "count = 90 }, 'medkit']");
    EXPECT_THAT(reader.after(2, {.fire = true}), IsEmpty());
    EXPECT_THAT(reader.after(1.4, {.fire = true}), ElementsAre("R reloads"));
    EXPECT_THAT(reader.after(0, {.reload = true}), IsEmpty());
    ASSERT_TRUE(change_stat(reader.scene.world(), reader.scene["player"],
                            stat_with(reader.scene.world(), StatRole::health), -50));
    EXPECT_THAT(reader.after(3), ElementsAre("You are hurt. G uses a medkit"));
    reader.does(Heal{});
    EXPECT_THAT(reader.learned, ElementsAre("move", "sprint", "reload", "heal"));
}

TEST(Tips, TeachTheScopeAndThenItsZero) {
    Reader reader("level.test.objects.player.inventory.items = [{ item = 'sniper', equipped = true }]");
    EXPECT_THAT(reader.after(7), ElementsAre("Right mouse looks through the scope"));
    EXPECT_THAT(reader.after(4, {.aim = true}), ElementsAre(testing::StartsWith("V and X set the zero")));
    EXPECT_THAT(reader.after(0, {.aim = true, .cycle_zero = 1}), IsEmpty());
}

TEST(Tips, TeachTheTorchInTheDarkUnlessTheLevelJustHas) {
    const std::string dark = "level.test.light_level = 0.1\n";
    Reader reader(dark);
    EXPECT_THAT(reader.after(9), ElementsAre("L switches on your torch"));
    reader.does(SwitchTorch{});
    EXPECT_THAT(reader.learned, testing::Contains("torch"));
    EXPECT_THAT(Reader(dark + "level.test.rules.a = { when = 'start', do = [{ hint = 'Try {torch}' }] }").after(9),
                IsEmpty());
}

TEST(Tips, TeachTheTabletWhenAnObjectiveChangesThoughItWasRaisedBefore) {
    Reader reader(
        "level.test.objectives.gate = { title = 'Gate', state = 'hidden' }\n"
        "level.test.rules.a = { when = 'start', do = [{ wait = 40 }, { objective = 'gate' }] }");
    reader.after(35);
    reader.raised = 1;
    reader.after(1);
    reader.raised = 0;
    EXPECT_THAT(reader.after(12), ElementsAre(testing::StartsWith("Hold Tab for")));
    EXPECT_EQ(reader.news, 1);
    reader.raised = 1;
    reader.after(0.1);
    EXPECT_THAT(reader.learned, testing::Contains("tablet"));
}

TEST(Captions, NameWhatIsInEarshotOnceAndPointToIt) {
    Reader reader(R"(
sound.bell = { caption = "Bell", distance = 2 }
sound.far = { caption = "Too far", distance = 2 }
level.test.objects.left = { position = [-10, 0, 0], sound = "bell" }
level.test.objects.fainter = { position = [30, 0, 0], sound = "bell" }
level.test.objects.far = { position = [100, 0, 0], sound = "far" })");
    EXPECT_THAT(reader.after(1), IsEmpty());
    reader.shown.captions = true;
    EXPECT_THAT(reader.after(1, {.fire = true}), ElementsAre("Bell"));
    const auto arrow = [&] {
        return glm::normalize(reader.all<Overlay::Line>().at(0).to - reader.all<Overlay::Line>().at(0).from);
    };
    EXPECT_NEAR(arrow().x, -1, 1e-3);
    reader.camera.rotation = facing(90 * degree);
    reader.after(0);
    EXPECT_NEAR(arrow().y, -1, 1e-3);
    reader.scene.get<SoundEmitter>("left").volume = reader.scene.get<SoundEmitter>("fainter").volume = 0;
    EXPECT_THAT(reader.after(3.1), IsEmpty());
}

TEST(Captions, NameOthersShotsAndALevelsSignals) {
    TestScene scene(
        "level.test.objects.player.prefab = 'player'\neffect.bang.sound = 'shot_rifle'\n"
        "level.test.rules.a = { when = 'start', do = [{ sound = 'klaxon' }] }",
        Base::shipped);
    scene.run(1);
    for (int shot = 0; shot < 20; ++shot) {
        scene.world().emit(
            Cue{.effect = *scene.world().content().find<EffectId>("bang"), .position = {0, 0, 60 - shot}});
    }
    Captions captions;
    captions.observe(scene.world());
    ASSERT_EQ(captions.lines().size(), 2);
    EXPECT_EQ(captions.lines()[0].text, "Gunfire");
    EXPECT_EQ(captions.lines()[0].from, Vec3(0, 0, 41));
    EXPECT_EQ(captions.lines()[1].text, "Alarm");
    EXPECT_FALSE(captions.lines()[1].from);
}

TEST(ReducedFlashing, TakesAFlashsLightAndMostOfItsGlareAndSteadiesALamp) {
    for (const bool reduced : {false, true}) {
        TestScene scene(
            "effect.bang.flash = { intensity = 9, size = 1, life = 0.1 }\nlevel.test.objects.lamp.light = {}");
        Presenter presenter;
        presenter.shown.reduced_flashing = reduced;
        scene.world().emit(Cue{.effect = *scene.world().content().find<EffectId>("bang")});
        presenter.observe(scene.world());
        const Scene& first = presenter.compose(scene.world(), {});
        EXPECT_EQ(first.lights.size(), reduced ? 1 : 2);
        EXPECT_NEAR(first.world.particles.at(0).color.a, reduced ? 0.12 : 1, 1e-3);
        scene.get<Light>("lamp").intensity = 0;
        EXPECT_NEAR(presenter.compose(scene.world(), {.seconds = 0.25F}).lights.at(0).intensity, reduced ? 0.81 : 0,
                    0.01);
        EXPECT_NEAR(presenter.compose(scene.world(), {.seconds = 6}).lights.at(0).intensity, 0, 0.01);
    }
}

}  // namespace
}  // namespace enfilade::test
