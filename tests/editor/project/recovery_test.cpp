#include "editor/project/recovery.hpp"

#include <csignal>

#include "game_folder.hpp"
#include "support/checkout.hpp"

namespace enfilade::editor {
namespace {

class UnsavedWorkOf : public testing::Test {
public:
    GameFolder folder{FileTexts{{"tin.toml", tin_of(1)}}};

    Project with_kept_work(int mass) const {
        Project project = folder.open();
        EXPECT_TRUE(set_in(project, tin_mass, mass));
        EXPECT_TRUE(project.keep_for_recovery());
        return project;
    }

    void work_until_killed() const {
        Project project = with_kept_work(2);
        if (set_in(project, {"level", "é", "title"}, "É") && project.keep_for_recovery()) {
            raise(SIGKILL);
        }
    }
};

TEST_F(UnsavedWorkOf, AKilledEditorIsOfferedBack) {
    EXPECT_EXIT(work_until_killed(), testing::KilledBySignal(SIGKILL), "");
    EXPECT_EQ(files_in(folder.game.path()), (FileTexts{{"tin.toml", tin_of(1)}}));
    // By another spelling of the folder.
    Project project = *Project::open(folder.game / ".", {.recovery_folder = folder.store / "unsaved"});
    EXPECT_THAT(project.recoverable(), ElementsAre("levels/é.toml", "tin.toml"));
    ASSERT_TRUE(project.recover());
    EXPECT_THAT(project.recoverable(), IsEmpty());
    ASSERT_TRUE(project.undo());
    EXPECT_THAT(project.unsaved(), IsEmpty());
    ASSERT_TRUE(project.redo());
    ASSERT_TRUE(project.save());
    EXPECT_EQ(files_in(folder.game.path()),
              (FileTexts{{"levels/é.toml", "[level.\"é\"]\ntitle = \"É\"\n"}, {"tin.toml", tin_of(2)}}));
    EXPECT_THAT(files_in(folder.store.path()), IsEmpty());
}

TEST(StoredFiles, UnsavedWorkOfFormatOneOpensWhole) {
    const test::Scratch store;
    copy(test::checkout() / "tests/fixtures/unsaved_1", store.path());
    const Result<UnsavedWork> work = RecoveryFile::left_behind(store.path(), "/games/tin").at(0).read();
    ASSERT_TRUE(work) << work.error().message;
    const UnsavedFile& tin = work->at("tin.toml");
    EXPECT_EQ(*tin.mine, "prefab.tin.body.mass = 2\n");
    EXPECT_EQ(*tin.saved, "prefab.tin.body.mass = 1\n");
    EXPECT_TRUE(tin.lacks_outside_change);
    EXPECT_EQ(work->at("levels/é.toml").saved, nullptr);
}

TEST_F(UnsavedWorkOf, AnEditorLastsUntilItIsSavedOrDiscarded) {
    with_kept_work(2);
    folder.open().forget_unsaved_work();
    ASSERT_TRUE(folder.open().recover());
    Project project = folder.open();
    EXPECT_THAT(project.recoverable(), ElementsAre("tin.toml"));
    ASSERT_TRUE(project.discard_recoverable());
    with_kept_work(3).forget_unsaved_work();
    EXPECT_THAT(files_in(folder.store.path()), IsEmpty());
}

TEST_F(UnsavedWorkOf, ARunningEditorIsNotAnothersToTake) {
    {
        const Project first = with_kept_work(2);
        Project second = with_kept_work(3);
        EXPECT_THAT(second.recoverable(), IsEmpty());
        EXPECT_TRUE(second.discard_recoverable());
        second.forget_unsaved_work();
    }
    Project third = folder.open();
    EXPECT_THAT(folder.open().recoverable(), IsEmpty());
    ASSERT_TRUE(third.recover());
    EXPECT_EQ(get_from(third, tin_mass), 2);
}

TEST_F(UnsavedWorkOf, TwoEditorsIsOfferedInTurn) {
    {
        const Project first = with_kept_work(2);
        with_kept_work(3);
    }
    Project project = folder.open();
    std::vector<int> masses;
    while (project.recover()) {
        masses.push_back(get_from(project, tin_mass));
    }
    EXPECT_THAT(masses, testing::UnorderedElementsAre(2, 3));
}

TEST_F(UnsavedWorkOf, AnotherGameIsNotOffered) {
    with_kept_work(2);
    const GameFolder other(FileTexts{{"tin.toml", tin_of(1)}});
    EXPECT_THAT(Project::open(other.game.path(), {.recovery_folder = folder.store / "unsaved"})->recoverable(),
                IsEmpty());
}

TEST_F(UnsavedWorkOf, AFileThatHasChangedSinceIsAClash) {
    with_kept_work(2);
    folder.game.write("tin.toml", tin_of(3));
    for (int time = 0; time < 2; ++time) {
        Project project = folder.open();
        ASSERT_TRUE(project.recover());
        EXPECT_EQ(get_from(project, tin_mass), 2);
        EXPECT_FALSE(project.save());
        EXPECT_EQ(project.clashes().size(), 1);
    }
    EXPECT_EQ(folder.game.read("tin.toml"), tin_of(3));
}

TEST_F(UnsavedWorkOf, ADamagedFileIsNeitherOfferedNorRemoved) {
    with_kept_work(2);
    for (auto [name, bytes] : files_in(folder.store.path())) {
        if (!bytes.empty()) {
            bytes.back() ^= 1;
            folder.store.write(name, bytes);
        }
    }
    const FileTexts damaged = files_in(folder.store.path());
    EXPECT_THAT(folder.open().recoverable(), IsEmpty());
    EXPECT_EQ(files_in(folder.store.path()), damaged);
}

}  // namespace
}  // namespace enfilade::editor
