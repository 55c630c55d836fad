#include "enfilade/content/load.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/sample.hpp"
#include "support/scratch.hpp"

namespace enfilade::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Portrait {
    std::string file;
    static void describe(Fields<Portrait>& fields) {
        fields.call("portrait", "Comes from a file.");
        fields.add("file", &Portrait::file, "Which.").shorthand();
    }
};

class Loading : public testing::Test {
protected:
    Loading() {
        vocabulary.kind("level", "A place.");
        vocabulary.kind("beast", "An animal.");
        vocabulary.kind("person", "Someone.");
        vocabulary.part<Hero>("person").inlined();
        vocabulary.part<Gauge>("beast");
        vocabulary.part<Portrait>("beast");
        vocabulary.nest("level", {"people", "person", "Who is there."});
        vocabulary.prepare("beast", [](Preparation& preparation) {
            if (const auto* portrait = preparation.definition().find<Portrait>()) {
                if (const Result<Bytes> bytes = preparation.read(portrait->file)) {
                    preparation.keep(bytes->size());
                } else {
                    preparation.refuse("portrait.file", bytes.error().message);
                }
            }
        });
        folder.write("game/game.toml",
                     "[game]\nid = 'test'\ntitle = 'Test'\nfirst_level = 'home'\n[level.home]\n[beast.horse]\n");
    }

    const Content& load(std::string_view toml, const std::vector<std::string>& overrides = {}) {
        EXPECT_THAT(problems(toml, overrides), ElementsAre());
        return *loaded.content;
    }

    /// Each as "line:column message".
    std::vector<std::string> problems(std::string_view toml, const std::vector<std::string>& overrides = {}) {
        folder.write("game/more/a.toml", toml);
        loaded = load_content(vocabulary, folder / "game", overrides);
        std::vector<std::string> all;
        all.reserve(loaded.problems.size());
        for (const Problem& problem : loaded.problems) {
            all.push_back(std::to_string(problem.line) + ":" + std::to_string(problem.column) + " " + problem.message);
        }
        return all;
    }

    const Hero& hero(std::string_view name) const {
        return (*loaded.content)[*loaded.content->find<Ref<"person">>(name)].get<Hero>();
    }

    Vocabulary vocabulary;
    Scratch folder;
    LoadedContent loaded;
};

TEST_F(Loading, ReadsEveryFormWithItsUnits) {
    const Content& content = load(R"(
[person.ann]
title = "Dame Ánn"
brave = true
health = 12.0
mass = "154 lb"
sight = 45
temper = "ANGRY"
home = [1, "200 cm", 3]
turned = [0, 90, 0]
cloak = "#ff000080"
mount = "horse"
luck = "25%"
arm = { type = "bow", arrows = 3 }
gauges = { air = 30, food = { min = 1 } }
fears.horse = 2
heirs = [{ title = "Bo" }]
)");
    const Hero& ann = hero("ann");
    EXPECT_EQ(ann.title, "Dame Ánn");
    EXPECT_TRUE(ann.brave);
    EXPECT_EQ(ann.health, 12);
    EXPECT_NEAR(ann.mass, 69.853, 1e-3);
    EXPECT_NEAR(ann.sight, 0.785398, 1e-6);
    EXPECT_EQ(ann.temper, Temper::angry);
    EXPECT_EQ(ann.home, Vec3(1, 2, 3));
    EXPECT_NEAR(forward(ann.turned).x, -1, 1e-6);
    EXPECT_EQ(ann.cloak, (Color{1, 0, 0, 128 / 255.0F}));
    EXPECT_EQ(content[ann.mount].name(), "horse");
    EXPECT_EQ(ann.luck, 0.25F);
    EXPECT_EQ(std::get<Bow>(ann.arm).arrows, 3);
    EXPECT_EQ(ann.gauges.at("air").max, 30);
    EXPECT_EQ(ann.gauges.at("food").max, 100);
    EXPECT_EQ(ann.fears.at(ann.mount), 2);
    EXPECT_EQ(ann.heirs.at(0).title, "Bo");
}

TEST_F(Loading, MapsMergeListsReplaceAndEntriesCanBeRemoved) {
    load(R"(
[person.child]
extends = "parent"
remove = ["gauges.food", "luck"]
gauges = { air = 50, heat = 9 }
heirs = [{ title = "only" }]
arm = { type = "bow", arrows = 1 }
health = 7
[person.parent]
hit_points = 5
title = "inherited"
luck = 1
gauges = { air = { min = 2, max = 20 }, food = 3 }
heirs = [{}, {}]
arm = { type = "sword", reach = 2 }
)");
    const Hero& child = hero("child");
    EXPECT_EQ(child.title, "inherited");
    EXPECT_EQ(child.health, 7);
    EXPECT_EQ(child.gauges.size(), 2U);
    EXPECT_EQ(child.gauges.at("air").min, 2);
    EXPECT_EQ(child.gauges.at("air").max, 50);
    EXPECT_EQ(child.heirs.size(), 1U);
    EXPECT_FALSE(child.luck);
    EXPECT_TRUE(std::holds_alternative<Bow>(child.arm));
    EXPECT_EQ(hero("parent").health, 5);
}

TEST_F(Loading, ReportsAllProblemsAtOnceAndEachOnlyOnce) {
    EXPECT_THAT(
        problems(R"([person.a]
helth = 3
mass = "3 km"
title = 5
home = [1, 2]
mount = "hrose"
gauges.air = { min = 9, max = 1 }
arm = { type = "bow" }
sight = nan
health = 2000
foe = 1
[person.b]
extends = "a"
[persno.c]
)"),
        ElementsAre(R"(2:1 unknown key "helth"; did you mean "health"?)",
                    R"(3:8 unknown unit "km" in "3 km"; expected kg, g, gr, oz or lb)",
                    R"(4:9 "title" must be text in quotes, not the number 5)",
                    R"(5:8 "home" must be a list of 3 numbers, not a list of 2)",
                    R"(6:9 unknown beast "hrose"; did you mean "horse"?)", R"(7:22 "min" must not be above max)",
                    R"(8:1 "arm" needs "arrows": How many.)", R"(9:9 "sight" must be a finite number)",
                    R"(10:10 "health" must be from -10 to 1000, not 2000)",
                    HasSubstr(R"(11:1 unknown key "foe"; expected extends,)"),
                    R"(14:2 unknown kind "persno"; did you mean "person"?)"));
    EXPECT_EQ(loaded.content, nullptr);
    EXPECT_EQ(loaded.problems[0].source_line, "helth = 3");
    EXPECT_EQ(loaded.problems[0].file, (folder / "game/more/a.toml").string());
}

TEST_F(Loading, RefusesCirclesAndRemovingWhatIsNotThere) {
    EXPECT_THAT(problems("[person.a]\nextends = 'a'\n[person.b]\nremove = ['luck']"),
                ElementsAre(HasSubstr("2:11 extending \"a\" goes round"), HasSubstr("4:11 cannot remove \"luck\"")));
}

TEST_F(Loading, ASyntaxErrorDoesNotMakeItsDefinitionsLookUnknown) {
    folder.write("game/z.toml", "[person.rider]\nmount = 'mule'\nhelth = 1\n");
    EXPECT_THAT(problems("[beast.mule]\ngauge = 1,5\n"),
                ElementsAre(HasSubstr("write decimals with a point"), HasSubstr("helth")));
}

TEST_F(Loading, ASyntaxErrorComesWithItsUsualCause) {
    EXPECT_THAT(problems("person.a.mass = 300 g"), ElementsAre(HasSubstr("go in quotes")));
    EXPECT_THAT(problems("[person.a]\rmass = 3\r"), ElementsAre(HasSubstr("line ends")));
    EXPECT_THAT(problems("person.a.mass =\u00A03"), ElementsAre(HasSubstr("no-break space")));
    EXPECT_THAT(problems("person.a.temper = calm"), ElementsAre(HasSubstr("go in quotes")));
    EXPECT_THAT(problems("person.a = {\n}"), ElementsAre(HasSubstr("on one line")));
}

TEST_F(Loading, AnAccentedLetterOutsideQuotesIsASyntaxError) {
    for (const char* toml : {"[beast.élan]", "beast.elk.gauge = [1, û1]", "ж = 1"}) {
        EXPECT_THAT(problems(toml), ElementsAre(HasSubstr("Error while parsing"))) << toml;
    }
}

TEST_F(Loading, FilesShareADefinitionButNotAValue) {
    folder.write("game/z.toml", "[person.a]\nhealth = 1\n");
    load("[person.a]\nbrave = true\n");
    EXPECT_TRUE(hero("a").brave && hero("a").health == 1);
    EXPECT_THAT(problems("[person.a]\nhealth = 2\n"), ElementsAre(HasSubstr("\"health\" is already set at")));
}

TEST_F(Loading, ReadsTextAsWindowsSavesIt) {
    load("\xEF\xBB\xBF[person.a]\r\nhealth = 3\r\n");
    EXPECT_EQ(hero("a").health, 3);
    EXPECT_THAT(problems(std::string_view("\xFF\xFE[\0", 4)), ElementsAre(HasSubstr("UTF-16")));
}

TEST_F(Loading, AGameAddsToAndOverridesItsBase) {
    load("[person.a]\nhealth = 3\nbrave = true\n[person.heir]\nextends = 'a'\n[level.home.people]\nx = {}\ny = {}\n");
    folder.write("mod/mod.toml", R"(game = { id = "mod", base = '..\game' }
person.a.health = 4
[level.home]
remove = ["people.x"]
people.y = { person = "heir", mass = 5 }
)");
    loaded = load_content(vocabulary, folder / "mod");
    ASSERT_TRUE(loaded.content);
    EXPECT_EQ(loaded.content->game().id, "mod");
    EXPECT_EQ(loaded.content->game().title, "Test");
    EXPECT_TRUE(hero("heir").brave && hero("heir").health == 4);
    const auto people = loaded.content->all("level")[0].nested("people");
    ASSERT_EQ(people.size(), 1U);
    EXPECT_EQ(people[0].parent(), "heir");
    EXPECT_TRUE(people[0].get<Hero>().health == 4 && people[0].get<Hero>().mass == 5);
}

TEST_F(Loading, AGameDoesNotInheritItsBasesId) {
    folder.write("mod/mod.toml", "game.base = '../game'");
    EXPECT_THAT(load_content(vocabulary, folder / "mod").problems.at(0).message, HasSubstr("needs \"id\""));
}

TEST_F(Loading, RefusesMissingFoldersAndCirclesOfBases) {
    EXPECT_THAT(problems("game.base = '.'"), ElementsAre("1:13 the bases go round in a circle"));
    EXPECT_THAT(problems("game.base = 'nowhere'"), ElementsAre(HasSubstr("cannot read the folder")));
    folder.write("empty/readme.txt", "");
    EXPECT_THAT(load_content(vocabulary, folder / "empty").problems.at(0).message, HasSubstr("[game]"));
}

TEST_F(Loading, AFormerNameStillFindsADefinition) {
    const Content& content = load("[beast.steed]\nformerly = ['pony']\n[person.a]\nmount = 'pony'");
    EXPECT_EQ(content[hero("a").mount].name(), "steed");
    EXPECT_THAT(problems("[beast.steed]\nformerly = ['horse']"), ElementsAre(HasSubstr("still in use")));
    EXPECT_THAT(problems("[beast.steed]\nformerly = ['a#1']"), ElementsAre(HasSubstr("a name must not")));
}

TEST_F(Loading, OverridesChangeOnlyWhatExists) {
    load("[person.ann]", {"person.ann.health=9"});
    EXPECT_EQ(hero("ann").health, 9);
    EXPECT_THAT(problems("[person.ann]", {"person.an.health=9"}), ElementsAre(HasSubstr("did you mean \"ann\"")));
    EXPECT_THAT(problems("[person.ann]", {"person.ann.helth=9"}), ElementsAre(HasSubstr("unknown key")));
    EXPECT_THAT(problems("[level.home.people.ann]", {"level.home.people.an.health=9"}),
                ElementsAre(HasSubstr("did you mean \"ann\"")));
}

TEST_F(Loading, TheHashFollowsValuesAndFilesButNotSpelling) {
    folder.write("game/art/m.bin", "one");
    const std::uint64_t first = load("[person.a]\nmass = 2\n[beast.m]\nportrait = 'art/m.bin'").hash();
    const char* respelled = "beast.m.portrait.file = 'art/m.bin' # moved\nperson.a.mass = '2000 g'";
    EXPECT_EQ(load(respelled).hash(), first);
    EXPECT_NE(load(respelled, {"person.a.mass=3"}).hash(), first);
    folder.write("game/art/m.bin", "two");
    EXPECT_NE(load(respelled).hash(), first);
}

TEST_F(Loading, FilesAreReadOnlyFromWithinTheGame) {
    folder.write("secret.bin", "x");
    folder.write("game/art/m.bin", "four");
    std::filesystem::create_symlink(folder / "secret.bin", folder / "game/link.bin");
    EXPECT_EQ(*load(R"(beast.horse.portrait = 'art\m.bin')").all("beast")[0].prepared<std::size_t>(), 4U);
    for (const std::string& path :
         {std::string("../secret.bin"), (folder / "secret.bin").string(), std::string("link.bin")}) {
        EXPECT_THAT(
            problems("beast.horse.portrait = '" + path + "'"),
            ElementsAre(testing::AllOf(testing::StartsWith("1:24 "), HasSubstr("not within the game's folder"))));
    }
}

TEST_F(Loading, TheSchemaGivesEachFieldsDocUnitRangeAndDefault) {
    const auto schema = nlohmann::json::parse(json_schema(vocabulary));
    const auto& person = schema["properties"]["person"]["additionalProperties"];
    const auto& sight = person["properties"]["sight"];
    EXPECT_EQ(person["additionalProperties"], false);
    EXPECT_THAT(sight["description"].get<std::string>(), HasSubstr("A double. In deg"));
    EXPECT_EQ(sight["anyOf"][0]["maximum"], 180);
    EXPECT_NEAR(sight["default"].get<double>(), 90, 1e-4);
    EXPECT_FALSE(person["properties"].contains("foe"));
    const std::string heir = person["properties"]["heirs"]["items"]["$ref"];
    EXPECT_TRUE(schema.at(nlohmann::json::json_pointer(heir.substr(1)))["properties"].contains("heirs"));
}

}  // namespace
}  // namespace enfilade::test
