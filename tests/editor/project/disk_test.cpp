#include "editor/project/disk.hpp"

#include "game_folder.hpp"

namespace enfilade::editor {
namespace {

namespace fs = std::filesystem;

class OutsideChange : public testing::Test {
public:
    GameFolder folder{FileTexts{{"tin.toml", tin_of(1)}, {"game.toml", "[game]\n"}}};
    Project project = folder.open();

    void write_outside(int mass) {
        folder.game.write("tin.toml", tin_of(mass));
        project.look_at_disk();
    }

    void expect_clash_with(const std::optional<std::string>& theirs) {
        const FileTexts before = files_in(folder.game.path());
        EXPECT_THAT(project.save().error().message, HasSubstr("tin.toml has changed both here and on the disk"));
        EXPECT_EQ(files_in(folder.game.path()), before);
        EXPECT_THAT(project.clashes(), ElementsAre(testing::FieldsAre("tin.toml", theirs)));
    }
};

TEST_F(OutsideChange, IsTakenUpAsOneStep) {
    const std::uint64_t revision = project.revision();
    project.look_at_disk();
    EXPECT_EQ(project.revision(), revision);
    folder.game.write("more/pot.toml", "[prefab.pot]\n");
    folder.game.write(".hidden.toml", "[prefab.cup]\n");
    fs::remove(folder.game / "game.toml");
    write_outside(2);
    EXPECT_GT(project.revision(), revision);
    EXPECT_EQ(drafts_of(project), (FileTexts{{"more/pot.toml", "[prefab.pot]\n"}, {"tin.toml", tin_of(2)}}));
    EXPECT_THAT(project.unsaved(), IsEmpty());
    ASSERT_TRUE(project.undo());
    EXPECT_EQ(project.undo_label(), "");
    EXPECT_EQ(project.clashes().size(), 3);
}

TEST_F(OutsideChange, StopsASaveEvenIfSizeAndTimeAreTheSame) {
    ASSERT_TRUE(set_in(project, tin_mass, 2));
    ASSERT_TRUE(set_in(project, {"game", "id"}, "g"));
    const fs::file_time_type time = fs::last_write_time(folder.game / "tin.toml");
    fs::last_write_time(folder.game.write("tin.toml", tin_of(3)), time);
    expect_clash_with(tin_of(3));
}

TEST_F(OutsideChange, IsSetAsideWhenMineIsKept) {
    for (const int mass : {2, 4}) {
        ASSERT_TRUE(set_in(project, tin_mass, mass));
        write_outside(mass + 1);
        ASSERT_TRUE(project.settle("tin.toml", Project::Keep::mine));
        ASSERT_TRUE(project.save());
    }
    EXPECT_EQ(files_in(folder.game.path()), (FileTexts{{"game.toml", "[game]\n"},
                                                       {"tin.toml", tin_of(4)},
                                                       {".tin.toml.theirs-1", tin_of(3)},
                                                       {".tin.toml.theirs-2", tin_of(5)}}));
}

TEST_F(OutsideChange, IsAskedAboutAgainIfThereIsAnother) {
    ASSERT_TRUE(set_in(project, tin_mass, 2));
    write_outside(3);
    ASSERT_TRUE(project.settle("tin.toml", Project::Keep::mine));
    write_outside(4);
    expect_clash_with(tin_of(4));
}

TEST_F(OutsideChange, LeavesMineToUndoWhenItIsKept) {
    ASSERT_TRUE(set_in(project, tin_mass, 2));
    write_outside(3);
    ASSERT_TRUE(project.settle("tin.toml", Project::Keep::theirs));
    EXPECT_EQ(get_from(project, tin_mass), 3);
    EXPECT_THAT(project.unsaved(), IsEmpty());
    ASSERT_TRUE(project.undo());
    EXPECT_EQ(get_from(project, tin_mass), 2);
    expect_clash_with(tin_of(3));
}

TEST_F(OutsideChange, IsNotLostToAnUndoEvenAfterASave) {
    write_outside(2);
    ASSERT_TRUE(set_in(project, {"prefab", "tin", "drag"}, 1));
    ASSERT_TRUE(project.save());
    ASSERT_TRUE(project.undo());
    EXPECT_THAT(project.clashes(), IsEmpty());
    ASSERT_TRUE(project.undo());
    expect_clash_with(tin_of(2) + "drag = 1\n");
    ASSERT_TRUE(set_in(project, tin_mass, 7));
    expect_clash_with(tin_of(2) + "drag = 1\n");
}

TEST_F(OutsideChange, ThatRestoresAnEarlierTextCountsToo) {
    ASSERT_TRUE(set_in(project, tin_mass, 2));
    ASSERT_TRUE(project.save());
    write_outside(1);
    ASSERT_TRUE(project.undo());
    expect_clash_with(tin_of(1));
}

TEST_F(OutsideChange, IsNoClashOnceItIsTakenBack) {
    ASSERT_TRUE(set_in(project, tin_mass, 2));
    fs::remove(folder.game / "tin.toml");
    expect_clash_with(std::nullopt);
    write_outside(1);
    ASSERT_TRUE(project.save());
    EXPECT_EQ(folder.game.read("tin.toml"), tin_of(2));
}

TEST_F(OutsideChange, IsNoClashIfItAgreesWithMine) {
    ASSERT_TRUE(set_in(project, tin_mass, 2));
    write_outside(2);
    ASSERT_TRUE(set_in(project, tin_mass, 3));
    EXPECT_TRUE(project.save());
}

TEST_F(OutsideChange, ToAFileThatTheEditorIsAboutToMakeIsAClash) {
    ASSERT_TRUE(set_in(project, {"sound", "a"}, Json::object()));
    folder.game.write("sound.toml", "[sound.b]\n");
    EXPECT_FALSE(project.save());
    EXPECT_EQ(folder.game.read("sound.toml"), "[sound.b]\n");
}

TEST(Project, SavesThroughALinkAndKeepsPermissions) {
    const GameFolder folder(FileTexts{});
    const fs::path real = folder.game.write(".kept/real.toml", tin_of(1));
    const fs::perms permissions = fs::perms::owner_all | fs::perms::group_write;
    fs::permissions(real, permissions);
    fs::create_symlink(real, folder.game / "tin.toml");
    Project project = folder.open();
    ASSERT_TRUE(set_in(project, tin_mass, 2));
    ASSERT_TRUE(project.save());
    EXPECT_TRUE(is_symlink(folder.game / "tin.toml"));
    EXPECT_EQ(folder.game.read(".kept/real.toml"), tin_of(2));
    EXPECT_EQ(fs::status(real).permissions(), permissions);
}

TEST(Project, NeitherReadsNorWritesThroughALinkThatLeadsOut) {
    const GameFolder folder(FileTexts{});
    fs::create_directory_symlink(folder.store.path(), folder.game / "linked");
    fs::create_symlink(folder.store.write("real.toml", tin_of(1)), folder.game / "tin.toml");
    DiskFolder disk(folder.game.path());
    EXPECT_THAT(disk.look(DiskFolder::Care::by_bytes).trouble.value_or(Error{}).message, HasSubstr("leads out"));
    EXPECT_EQ(disk.text("tin.toml"), nullptr);
    for (const char* name : {"tin.toml", "linked/new.toml", "linked/../new.toml"}) {
        EXPECT_THAT(disk.write(name, std::make_shared<const std::string>("#")).error().message, HasSubstr("leads out"));
    }
    EXPECT_EQ(files_in(folder.store.path()), (FileTexts{{"real.toml", tin_of(1)}}));
}

TEST(Project, KeepsItsWorkWhenAFileCannotBeWritten) {
    const GameFolder folder(FileTexts{{"tin.toml", tin_of(1)}});
    Project project = folder.open();
    ASSERT_TRUE(set_in(project, tin_mass, 2));
    fs::remove(folder.game / "tin.toml");
    fs::create_directory(folder.game / "tin.toml");
    EXPECT_THAT(project.save().error().message, HasSubstr("tin.toml: it is a folder"));
    EXPECT_THAT(project.unsaved(), ElementsAre("tin.toml"));
    EXPECT_THAT(Project::open(folder.game / "none", {}).error().message, HasSubstr("none: cannot read the folder"));
}

TEST(Project, NeverWritesToInstalledContent) {
    const GameFolder folder(FileTexts{{"tin.toml", tin_of(1)}});
    Project project = *Project::open(folder.game.path(), {.installed = true});
    EXPECT_THAT(set_in(project, tin_mass, 2).error().message, HasSubstr("is installed content"));
    folder.game.write("tin.toml", tin_of(3));
    project.look_at_disk();
    EXPECT_FALSE(project.undo());
    EXPECT_FALSE(project.save());
    EXPECT_EQ(drafts_of(project), (FileTexts{{"tin.toml", tin_of(3)}}));
    EXPECT_EQ(files_in(folder.game.path()), drafts_of(project));
    EXPECT_TRUE(Project::open(shipped_files() / "content/hub", {})->is_installed());
    EXPECT_FALSE(folder.open().is_installed());
}

}  // namespace
}  // namespace enfilade::editor
