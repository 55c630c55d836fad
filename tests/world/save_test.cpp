#include <csignal>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "enfilade/world/recording.hpp"
#include "world/fuse.hpp"

namespace enfilade::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view yard = R"(
prefab.crate = { block = { shape = "box", size = 0.5 }, body = "loose" }
prefab.flare = { fuse = { delay = 60, leaves = "crate" } }
[level.test.objects]
floor = { position = [0, -0.5, 0], block = { shape = "box", size = [40, 1, 40] } }
pillar = { position = [5, 1, 0], block = { shape = "cylinder" } }
dropped = { prefab = "crate", position = [0, 3, 0], rotation = [20, 0, 30] }
brief = { fuse = { delay = 0.1, leaves = "flare" }, position = [9, 1, 9] }
)";

TEST(Save, KeepsItsMeaningWhenContentIsAddedReorderedRenamedAndRemoved) {
    TestScene scene(fuse_game(yard));
    scene.run(30);
    const EntityId dropped = scene["dropped"];
    const Vec3 falling_at = scene.position("dropped");
    scene.reload(fuse_game(R"(
prefab.anvil = {}
prefab.beacon = { formerly = ["flare"], fuse = { delay = 60, leaves = "crate" } }
prefab.crate = { block = { shape = "box", size = 0.5, color = "#f00" }, body = "loose" }
[level.another]
[level.test.objects]
brief = { fuse = { delay = 0.1 } }
a_new_wall = { position = [-5, 1, 0], block = { shape = "box" } }
box = { formerly = ["dropped"], prefab = "crate", position = [7, 7, 7] }
floor = { position = [0, -0.75, 0], block = { shape = "box", size = [40, 1, 40] } }
)"));
    World& world = scene.world();
    EXPECT_EQ(world.level().name(), "test");
    EXPECT_EQ(world.tick(), 30);
    EXPECT_EQ(scene["box"], dropped);
    EXPECT_EQ(scene.position("box"), falling_at);
    EXPECT_EQ(scene.get<Block>("box").material.color, (Color{1, 0, 0, 1}));
    EXPECT_EQ(scene["brief"], EntityId::none);
    EXPECT_EQ(scene["pillar"], EntityId::none);
    EXPECT_GT(scene["a_new_wall"], EntityId{5});
    EXPECT_EQ(world.entity_count(), 4U);
    EXPECT_EQ(world.content()[world.each<Fuse>()[0].value.leaves].name(), "crate");
    EXPECT_NEAR(scene.get<Body>("box").velocity.y, -gravity / 2, 0.1);
    scene.run(240);
    EXPECT_NEAR(scene.position("box").y, 0, 0.01);  // on the floor where it now is
}

TEST(Save, AnObjectThatTheLevelNoLongerHasIsAbsentEvenIfItMovedAndItsPrefabIsGoneToo) {
    TestScene scene(fuse_game(yard));
    scene.run(3);
    scene.reload(fuse_game("level.test.objects.brief.fuse.delay = 0.1"));
    EXPECT_EQ(scene.world().entity_count(), 1U);
    EXPECT_EQ(scene.get<Fuse>("brief").burnt, 3);
}

TEST(Save, TakesNewValuesForEveryFieldThatPlayHadNotChanged) {
    TestScene scene(fuse_game("[level.test]\ntally.luck = 1\nobjects = { a.fuse.delay = 9, b.fuse.delay = 9 }"));
    scene.run(10);
    scene.world().resource<Tally>().bangs = 4;
    scene.reload(fuse_game("[level.test]\ntally.luck = 2\nobjects = { a.fuse.delay = 30, b = {} }"));
    EXPECT_TRUE(scene.get<Fuse>("a").delay == 30 && scene.get<Fuse>("a").burnt == 10);
    EXPECT_TRUE(scene.world().resource<Tally>().luck == 2 && scene.world().resource<Tally>().bangs == 4);
    EXPECT_EQ(scene.world().find<Fuse>(scene["b"]), nullptr);
}

struct Wick {
    Tick burnt = 0;

    static void describe(Fields<Wick>& fields) {
        fields.call("wick", "A fuse under a new name.");
        fields.formerly("fuse");
        fields.add("burnt", &Wick::burnt, "For how long it has burnt.").state();
    }
};

TEST(Save, AndContentBothFindAComponentByItsFormerName) {
    constexpr std::string_view toml = "level.test.objects.a.fuse = {}";
    TestScene scene(fuse_game(toml));
    scene.run(10);
    scene.reload(make_game(toml, Base::nothing, {[](Registry& registry) { registry.component<Wick>(); }}));
    EXPECT_EQ(scene.get<Wick>("a").burnt, 10);
}

TEST(Save, RefersToUnchangedSceneryAndDoesNotCopyIt) {
    const auto size_with = [](int rows) {
        std::string toml = "level.test.objects.hill.block = { shape = 'height_field', heights = [";
        for (int row = 0; row < rows; ++row) {
            toml += "[1, 2, 3, 4],";
        }
        return TestScene(fuse_game(toml + "] }")).play.snapshot().size();
    };
    EXPECT_NEAR(static_cast<double>(size_with(200)), static_cast<double>(size_with(2)), 2);
}

TEST(Save, IsRefusedByTheNameOfWhatIsMissing) {
    TestScene scene(fuse_game(yard));
    scene.run(30);
    const Bytes snapshot = scene.play.snapshot();
    EXPECT_THAT(Playthrough::restore(fuse_game("prefab.crate = {}"), snapshot).error().message,
                HasSubstr("the game has no prefab \"flare\""));
    EXPECT_THAT(Playthrough::restore(make_game("prefab.flare = {}", Base::nothing, {}), snapshot).error().message,
                HasSubstr("resource \"tally\", which no feature"));
    const Scratch folder;
    folder.write("game.toml", "game = { id = 'other', title = '', first_level = 'test' }\n[level.test]");
    EXPECT_THAT(Playthrough::restore(or_throw(load_game({}, folder.path())), snapshot).error().message,
                HasSubstr("belongs to the game \"test\""));
}

class SaveFile : public testing::Test {
protected:
    SaveFile() {
        scene.run(30);
        EXPECT_TRUE(write_save(path, scene.play));
        whole = folder.read("a.save");
    }

    std::string refusal(std::string_view bytes) const {
        return read_save(folder.write("b.save", bytes)).error().message;
    }

    TestScene scene{fuse_game(yard)};
    Scratch folder;
    std::filesystem::path path = folder / "a.save";
    std::string whole;
};

TEST_F(SaveFile, OpensAsItWasWritten) {
    const Save save = *read_save(path);
    EXPECT_TRUE(save.game == "test" && save.level == "test" && save.tick == 30);
    EXPECT_EQ(Playthrough::restore(scene.play.game(), save.snapshot)->hash(), scene.play.hash());
    EXPECT_TRUE(whole.starts_with(std::string_view("ENFILADESAVE\1\0\0\0", 16)));
}

TEST_F(SaveFile, IsRefusedWithTheReasonIfAnyByteIsWrongOrMissing) {
    for (std::size_t at = 0; at < whole.size(); at += at < 48 ? 1 : 17) {
        std::string changed = whole;
        changed[at] = static_cast<char>(changed[at] ^ 1);
        EXPECT_THAT(refusal(changed), HasSubstr(at < 24 ? "b.save: " : "b.save: the save is damaged: its checksum"))
            << at;
        EXPECT_THAT(refusal(whole.substr(0, at)), HasSubstr(at < 8 ? "b.save: " : "cut short")) << at;
    }
    EXPECT_THAT(refusal(""), HasSubstr("the file is empty"));
    EXPECT_THAT(refusal("[game]\nid = 'x'"), HasSubstr("not an Enfilade save"));
    EXPECT_THAT(read_save(folder / "none").error().message, HasSubstr("no such file"));
    EXPECT_THAT(read_recording(path).error().message, HasSubstr("not a recording"));
}

TEST_F(SaveFile, OfANewerFormatIsRefusedAndNeverRewritten) {
    whole[12] = 2;
    EXPECT_THAT(refusal(whole), HasSubstr("format 2"));
    EXPECT_THAT(write_save(folder / "b.save", scene.play).error().message, HasSubstr("newer"));
    EXPECT_EQ(folder.read("b.save"), whole);
}

TEST_F(SaveFile, IsNotReplacedByOneThatWouldNotLoad) {
    scene.get<Transform>("dropped").position.x = NAN;
    EXPECT_THAT(write_save(path, scene.play).error().message,
                HasSubstr("object \"dropped\": transform.position must be a finite number"));
    EXPECT_EQ(folder.read("a.save"), whole);
}

TEST_F(SaveFile, SurvivesAWriteThatFailsHalfWay) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{100, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const Result<> written = write_save(path, scene.play);
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    EXPECT_THAT(written.error().message, HasSubstr("a.save: cannot write it"));
    EXPECT_EQ(folder.read("a.save"), whole);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

Recording record_with_a_load(TestScene& scene) {
    Recording recording;
    for (int take = 0; take < 2; ++take) {
        recording.begin_take(scene.play);
        for (int tick = 0; tick < 20; ++tick) {
            scene.run(1);
            recording.add({}, scene.play);
        }
        scene.reload();
    }
    return recording;
}

std::optional<Tick> first_difference(const std::shared_ptr<const Game>& game, const Recording& recording) {
    Replay replay = *Replay::start(game, recording);
    while (!replay.at_end()) {
        replay.step();
    }
    EXPECT_EQ(replay.playthrough().world().tick(), 40);
    return replay.first_difference();
}

TEST(Replay, NamesTheFirstTickThatDiffers) {
    TestScene scene(fuse_game(yard));
    Recording recording = record_with_a_load(scene);
    EXPECT_EQ(recording.mismatch(*scene.play.game()), "");
    EXPECT_EQ(first_difference(scene.play.game(), recording), std::nullopt);
    recording.takes[1].hashes[4] ^= 1U;
    recording.takes[1].hashes[9] ^= 1U;
    EXPECT_EQ(first_difference(scene.play.game(), recording), 25);
}

TEST(Replay, TellsOtherContentOrAnotherBuildFromADesync) {
    TestScene scene(fuse_game(yard));
    Recording recording = record_with_a_load(scene);
    EXPECT_EQ(recording.mismatch(*fuse_game(std::string(yard) + "extra = {}")), "other content");
    recording.build = "0.0.1+0";
    EXPECT_THAT(recording.mismatch(*scene.play.game()), HasSubstr("another build (0.0.1+0;"));
}

}  // namespace
}  // namespace enfilade::test
