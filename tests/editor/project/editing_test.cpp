#include "game_folder.hpp"
#include "support/random_edits.hpp"
#include "support/soak.hpp"

namespace enfilade::editor {
namespace {

const FileTexts spread_game{
    {"game.toml", "[game]\nid = \"g\"\n"},
    {"props.toml", "# Zinn, 錫.\n[prefab.tin]\nmass = 1.50\n\n[prefab.pot]\nparts = [\n  1, # ü\n  { a = 'b' },\n]\n"},
    {"yard/level.toml", "[level.yard]\ntitle = \"Yard\"\n\n[level.yard.objects.player]\nprefab = \"player\"\n"},
    {"yard/logic.toml", "[level.yard.rules.win]\nonce = true\n\n[[level.yard.rules.win.do]]\nwait = 1"},
    {"yard/things.toml", "[level.yard.objects]\ncrate = { at = [0, 0, 1] }\ntin = { at = [0, 0, 2] }\n"},
};

FileTexts spread_game_with(const FileTexts& changed) {
    FileTexts files = changed;
    files.insert(spread_game.begin(), spread_game.end());
    return files;
}

TEST(Project, ChangesNoByteOfTheShippedGame) {
    const test::Scratch copy;
    std::filesystem::copy(shipped_files() / "content/", copy.path(), std::filesystem::copy_options::recursive);
    const FileTexts before = files_in(copy.path());
    Project project = *Project::open(copy.path(), {});
    const std::uint64_t revision = project.revision();
    int definitions = 0;
    ASSERT_TRUE(project.edit("Nothing", [&](Project::Edit& edit) {
        const Json all = edit.get({});
        for (const auto& [kind, shelf] : all.items()) {
            for (const auto& [name, definition] : shelf.items()) {
                EXPECT_TRUE(edit.set({kind, name}, definition)) << kind << "." << name;
                ++definitions;
            }
        }
        return Result<>();
    }));
    EXPECT_GT(definitions, 1000);
    EXPECT_EQ(project.revision(), revision);
    EXPECT_EQ(project.undo_label(), "");
    EXPECT_THAT(project.unsaved(), IsEmpty());
    ASSERT_TRUE(project.save());
    EXPECT_TRUE(files_in(copy.path()) == before);
}

/// A kind that has no definitions may be written or not.
nlohmann::json without_empty_kinds(nlohmann::json game) {
    std::erase_if(game.get_ref<nlohmann::json::object_t&>(), [](const auto& kind) { return kind.second.empty(); });
    return game;
}

void edit_at_random_and_undo(const FileTexts& files, int seed, int edits_to_make, bool saves) {
    const GameFolder folder(files);
    Project project = folder.open();
    const auto meaning = [&] { return without_empty_kinds(nlohmann::json::parse(get_from(project, {}).dump())); };
    nlohmann::json model = meaning();
    test::RandomEdits edits(seed);
    std::vector<FileTexts> states{files};
    for (int step = 0; step < edits_to_make; ++step) {
        const test::RandomEdit next = edits.next(model, 2);
        const std::uint64_t revision = project.revision();
        const Result<> done = project.edit("Edit", [&](Project::Edit& edit) {
            return next.new_key.empty() ? edit.set(next.path, Json::parse(next.value.dump()))
                                        : edit.rename(next.path, next.new_key);
        });
        ASSERT_TRUE(done) << done.error().message << "\n" << next.describe();
        ASSERT_TRUE(meaning() == without_empty_kinds(model)) << next.describe();
        if (project.revision() != revision) {
            states.push_back(drafts_of(project));
        }
    }
    ASSERT_TRUE(!saves || (project.save() && files_in(folder.game.path()) == states.back()));
    for (std::size_t left = states.size() - 1; left > 0; --left) {
        ASSERT_TRUE(project.undo());
        ASSERT_TRUE(drafts_of(project) == states[left - 1]);
    }
    EXPECT_FALSE(project.undo());
    ASSERT_TRUE(project.save());
    EXPECT_TRUE(files_in(folder.game.path()) == files);
    while (project.redo()) {
    }
    EXPECT_TRUE(drafts_of(project) == states.back());
}

FileTexts as_from_windows(FileTexts files) {
    for (auto& [name, text] : files) {
        text = "\uFEFF" + test::with_crlf(text);
    }
    return files;
}

TEST(Project, RestoresEveryByteWhenRandomEditsAreUndone) {
    for (int seed = 0; seed < test::rounds(8, 400) && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        edit_at_random_and_undo(seed % 2 == 0 ? spread_game : as_from_windows(spread_game), seed, 25, seed % 6 < 2);
    }
}

TEST(Project, RestoresEveryByteOfShippedFilesToo) {
    const std::vector<std::string> folders{"hub",     "characters", "holdout", "quarantine",
                                           "sunfall", "overwatch",  "range",   "items"};
    for (int seed = 0; seed < test::rounds(2, 16) && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        const FileTexts files = files_in(shipped_files() / "content" / folders[seed % folders.size()]);
        edit_at_random_and_undo(seed % 3 == 0 ? files : as_from_windows(files), seed, test::rounds(10, 60), false);
    }
}

TEST(Project, SeesAndChangesADefinitionThatIsSpreadOverFiles) {
    const GameFolder folder(spread_game);
    Project project = folder.open();
    Json level = get_from(project, {"level", "yard"});
    EXPECT_EQ(level["objects"].size(), 3);
    level["objects"]["tin"]["at"][0] = 5;
    level["objects"]["crate_2"] = {{"at", {1, 0, 1}}};
    level["objects"]["player_2"] = {{"prefab", "player"}};
    level["ambience"] = "wind";
    level.erase("rules");
    ASSERT_TRUE(set_in(project, {"level", "yard"}, level));
    EXPECT_EQ(drafts_of(project), spread_game_with({
                                      {"yard/level.toml",
                                       "[level.yard]\ntitle = \"Yard\"\nambience = \"wind\"\n\n"
                                       "[level.yard.objects.player]\nprefab = \"player\"\n\n"
                                       "[level.yard.objects.player_2]\nprefab = \"player\"\n"},
                                      {"yard/logic.toml", ""},
                                      {"yard/things.toml",
                                       "[level.yard.objects]\ncrate = { at = [0, 0, 1] }\ntin = { at = [5, 0, 2] }\n"
                                       "crate_2 = { at = [1, 0, 1] }\n"},
                                  }));
}

TEST(Project, RenamesInEveryFileAndNeverOntoAnother) {
    const GameFolder folder(spread_game);
    Project project = folder.open();
    const auto rename = [&](const KeyPath& path, const std::string& key) {
        return project.edit("Rename", [&](Project::Edit& edit) { return edit.rename(path, key); });
    };
    EXPECT_THAT(rename({"level", "yard", "objects", "tin"}, "player").error().message, HasSubstr("is taken"));
    const Json level = get_from(project, {"level", "yard"});
    ASSERT_TRUE(rename({"level", "yard"}, "court"));
    EXPECT_EQ(get_from(project, {"level"}), Json({{"court", level}}));
}

TEST(Project, FindsAFileForWhatIsNewAndRemovesItOnUndo) {
    const GameFolder folder(spread_game);
    Project project = folder.open();
    ASSERT_TRUE(project.edit("Add", [](Project::Edit& edit) {
        EXPECT_TRUE(edit.set({"level", "../cave", "title"}, "Cave"));
        EXPECT_TRUE(edit.set({"sound", "bang"}, Json::object()));
        return edit.set({"prefab", "cup", "mass"}, 2);
    }));
    ASSERT_TRUE(project.save());
    EXPECT_EQ(files_in(folder.game.path()),
              spread_game_with({{"levels/___cave.toml", "[level.\"../cave\"]\ntitle = \"Cave\"\n"},
                                {"sound.toml", "[sound.bang]\n"},
                                {"props.toml", spread_game.at("props.toml") + "\n[prefab.cup]\nmass = 2\n"}}));
    EXPECT_EQ(project.undo_label(), "Add");
    ASSERT_TRUE(project.undo());
    EXPECT_EQ(project.redo_label(), "Add");
    ASSERT_TRUE(project.save());
    EXPECT_EQ(files_in(folder.game.path()), spread_game);
    EXPECT_FALSE(exists(folder.game / "levels"));
}

TEST(Project, DoesAllOfAnEditOrNone) {
    const GameFolder folder(spread_game);
    Project project = folder.open();
    EXPECT_FALSE(project.edit("Both", [](Project::Edit& edit) {
        EXPECT_TRUE(edit.set(tin_mass, 3));
        EXPECT_EQ(edit.get(tin_mass), 3);
        return edit.set({"prefab", "tin", "mass", "deeper"}, 1);
    }));
    EXPECT_TRUE(project.edit("Careless", [](Project::Edit& edit) {
        Json level = edit.get({"level", "yard"});
        level["title"] = "Court";
        level["objects"]["tin"]["at"] = "\xFF";
        EXPECT_FALSE(edit.set({"level", "yard"}, level));
        return Result<>();
    }));
    EXPECT_EQ(drafts_of(project), spread_game);
    EXPECT_EQ(project.undo_label(), "");
}

TEST(Project, LeavesAFileThatDoesNotParseAndRefusesWhatMayConcernIt) {
    const std::string broken = "[level.yard.objects]\nlamp = { at = \n";
    const GameFolder folder(spread_game_with({{"yard/lamps.toml", broken}, {"sound.toml", "= 1"}}));
    Project project = folder.open();
    EXPECT_EQ(get_from(project, {"level", "yard", "objects"}).size(), 3);
    EXPECT_THAT(set_in(project, {"level", "yard", "objects", "lamp"}, Json::object()).error().message,
                testing::AllOf(HasSubstr("must be mended"), HasSubstr("yard/lamps.toml:2:")));
    EXPECT_THAT(set_in(project, {"sound", "bang"}, Json::object()).error().message, HasSubstr("sound.toml:1:"));
    ASSERT_TRUE(set_in(project, tin_mass, 3));
    ASSERT_TRUE(project.save());
    EXPECT_EQ(folder.game.read("yard/lamps.toml"), broken);
}

}  // namespace
}  // namespace enfilade::editor
