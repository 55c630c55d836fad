#include "shell/live_content.hpp"

#include <gmock/gmock.h>

#include "enfilade/features/presentation/environment.hpp"
#include "shell/at_the_window.hpp"
#include "shell/problem_panel.hpp"
#include "support/process.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

TEST(FolderWatch, ReportsABurstOfChangesOnceWhenItIsOver) {
    const Scratch folder;
    folder.write("kept.png", "1");
    folder.write("gone.wav", "1");
    folder.write("deep/grown.toml", "1");
    FolderWatch watch;
    watch.add(folder.path());
    EXPECT_THAT(watch.poll(), testing::IsEmpty());
    folder.write("deep/grown.toml", "12");
    EXPECT_THAT(watch.poll(), testing::IsEmpty());
    std::filesystem::remove(folder / "gone.wav");
    folder.write("new.glb", "");
    watch.add(folder.path());
    EXPECT_THAT(watch.poll(), testing::IsEmpty());
    EXPECT_THAT(watch.poll(),
                testing::ElementsAre(folder / "deep/grown.toml", folder / "gone.wav", folder / "new.glb"));
    EXPECT_THAT(watch.poll(), testing::IsEmpty());
}

TEST(FolderWatch, SeesARewriteOfTheSameSizeAndDate) {
    const Scratch folder;
    const std::filesystem::path file = folder.write("a.toml", "1");
    const auto date = last_write_time(file);
    FolderWatch watch;
    watch.add(folder.path());
    // A file system's clock is coarse, so the first tries may fall within one of its ticks.
    EXPECT_TRUE(eventually([&] {
        last_write_time(folder.write("a.toml", "2"), date);
        return watch.poll().size() + watch.poll().size() == 1;
    }));
}

TEST(FolderWatch, LeavesOutScratchFilesAndWaitsForAMissingFolder) {
    const Scratch folder;
    FolderWatch watch;
    watch.add(folder / "later");
    for (const char* name : {"later/.git/index", "later/.a.toml.swp", "later/a.toml~", "later/a.toml"}) {
        folder.write(name, "1");
    }
    EXPECT_THAT(watch.poll(), testing::IsEmpty());
    EXPECT_THAT(watch.poll(), testing::ElementsAre(folder / "later/a.toml"));
}

/// A game two bases deep, in which a ball has been falling for a while.
class Reloading : public testing::Test {
protected:
    Reloading() {
        home.write("deepest/game.toml", "game = { id = 'deepest', title = 'T', first_level = 'one' }\nlevel.two = {}");
        home.write("deepest/sky.toml", "level.one.environment.clouds = 0.25");
        home.write("base/game.toml", "game = { id = 'base', base = '../deepest' }");
        home.write("game/game.toml", "game = { id = 'game', base = '../base' }");
        place("post.position = [1, 0, 0]");
        const std::vector<std::string> overrides{"level.one.title='Set'"};
        campaign.emplace(or_throw(load_game(features, home / "game", overrides)), Error{"no folders"});
        live.emplace(features, home / "game", log);
        for (int tick = 0; tick < 30; ++tick) {
            campaign->step({});
        }
    }

    void place(const std::string& objects) const {
        home.write("game/level.toml", "[level.one.objects]\nball = { block.shape = 'sphere', body = {} }\n" + objects);
    }
    const World& world() const { return campaign->session().world(); }
    Vec3 position(std::string_view name) const { return world().get<Transform>(world().placed(name)).position; }
    bool reloads() {
        return eventually([&] { return live->advance(*campaign); });
    }
    bool is_troubled(bool troubled) {
        return eventually([&] { return live->advance(*campaign) || live->trouble().has_value() == troubled; }) &&
               live->trouble().has_value() == troubled;
    }

    Scratch home;
    std::vector<Feature> features = standard_features();
    std::ostringstream log;
    std::optional<Campaign> campaign;
    std::optional<LiveContent> live;
};

TEST_F(Reloading, ShowsEditsAndKeepsWhatPlayHasChangedAndTheOverrides) {
    const Vec3 fallen = position("ball");
    ASSERT_LT(fallen.y, -1);
    place("post.position = [20, 0, 0]\nadded.position = [3, 0, 0]");
    ASSERT_TRUE(reloads());
    EXPECT_EQ(position("post").x, 20);
    EXPECT_EQ(position("added").x, 3);
    EXPECT_EQ(position("ball"), fallen);
    EXPECT_EQ(world().tick(), 30);
    EXPECT_EQ(world().level().get<LevelInfo>().title, "Set");
}

TEST_F(Reloading, FollowsTheBaseOfABase) {
    home.write("deepest/sky.toml", "level.one.environment.clouds = 0.5");
    ASSERT_TRUE(reloads());
    EXPECT_EQ(world().resource<Environment>().clouds, 0.5F);
}

TEST_F(Reloading, KeepsTheLastGoodContentUntilABrokenFileIsMended) {
    const Content* good = &world().content();
    place("post.positoin = [2, 0, 0]");
    ASSERT_TRUE(is_troubled(true));
    const Problem problem = live->trouble()->problems.at(0);
    EXPECT_EQ(std::tie(problem.file, problem.line, problem.column), std::tuple("level.toml", 3, 6));
    EXPECT_THAT(log.str(), testing::HasSubstr("game/level.toml:3:6: " + problem.message));
    place("post.position = [1, 0, 0] # as it was");
    ASSERT_TRUE(is_troubled(false));
    EXPECT_EQ(&world().content(), good);
}

TEST_F(Reloading, SaysWhyPlayCannotGoOnAndTriesAgainInTheNextWorld) {
    campaign.emplace(Session(campaign->session().playthrough().game(), *world().content().find<LevelId>("two"), 1, 1),
                     Error{"no folders"});
    const std::uint64_t hash = campaign->session().playthrough().hash();
    home.write("deepest/game.toml", "game = { id = 'deepest', title = 'T', first_level = 'one' }");
    ASSERT_TRUE(is_troubled(true));
    EXPECT_THAT(live->trouble()->problems.at(0).message, testing::HasSubstr("\"two\""));
    EXPECT_EQ(campaign->session().playthrough().hash(), hash);

    Session elsewhere(campaign->session().playthrough().game(), world().content().game().first_level, 1, 1);
    campaign.emplace(std::move(elsewhere), Error{"no folders"});
    campaign->abort();
    campaign->redeploy();
    EXPECT_TRUE(live->advance(*campaign));
    EXPECT_FALSE(live->trouble() || world().content().find<LevelId>("two"));
}

TEST_F(Reloading, IsRefusedWhileRecording) {
    campaign->start_recording();
    EXPECT_THAT(campaign->take_up(campaign->session().playthrough().game()).error().message,
                testing::HasSubstr("recording"));
}

class ReloadingInTheWindow : public AtTheWindow {
protected:
    void TearDown() override {
        AtTheWindow::TearDown();
        live.reset();
    }

    std::vector<Feature> features = standard_features();
};

TEST_F(ReloadingInTheWindow, ThePausedTabletShowsAnEditAndPlayGoesOn) {
    live.emplace(features, home / "game", log);
    start("ambush");
    game.reset();
    send({"key", "Escape"});
    await("the pause", [&] { return spot("Resume") != nullptr; });
    ASSERT_TRUE(shows("The lane"));
    std::string edited(with_an_ambush);
    edited.replace(edited.find("The lane"), 8, "The alley");
    // These come first in their kinds, so the ids of all the others change.
    home.write("game/game.toml", edited + "[sound.aa]\n[prefab.aa]\n[model.aa]\nparts = [{ shape = 'box' }]\n");
    await("the new title", [&] { return shows("The alley") || live->trouble(); });
    EXPECT_EQ(log.str(), "");
    EXPECT_TRUE(tablet().holds_the_world());
    choose("Resume");
    run_for(0.1F);
}

TEST(ProblemPanel, WritesUsersTextAsItIsAndCountsWhatDoesNotFit) {
    std::vector<Problem> problems(100, {"a {b}.toml", 3, 7, "no %s {fire}", std::string(100'000, 'x')});
    Overlay overlay;
    draw_problem_panel(
        "Broken", problems, {1280, 720},
        [](std::string_view text, Font) { return 0.5F * static_cast<float>(text.size()); }, overlay);
    std::vector<std::string> texts;
    for (const Overlay::Shape& shape : overlay.shapes) {
        if (const auto* text = std::get_if<Overlay::Text>(&shape)) {
            texts.push_back(text->text);
            EXPECT_LT(text->position.y, 360);
            EXPECT_LT(0.5F * text->size * static_cast<float>(text->text.size()), 1280);
        }
    }
    const auto shown = std::ranges::count(texts, "a {b}.toml:3:7: no %s {fire}");
    EXPECT_GE(shown, 3);
    EXPECT_EQ(texts.back(), "and " + std::to_string(100 - shown) + " more");
}

}  // namespace
}  // namespace enfilade::test
