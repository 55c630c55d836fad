#include "content/game_in_folder.hpp"
#include "content/sample_gltf.hpp"
#include "enfilade/content/model.hpp"

namespace enfilade::test {
namespace {

using testing::HasSubstr;

using AsTyped = GameInFolder;

TEST_F(AsTyped, EverySpellingGivesTheSameValues) {
    for (const char* toml : {
             "[person.a]\nhealth = 3\nmass = 2.0\ntemper = 'angry'\narm = { type = 'bow', arrows = 4 }\nhome = [1, 2, "
             "3]",
             "\xEF\xBB\xBF[person.a]\r\nhealth = 3.0\r\nmass = 2\r\ntemper = 'Angry'\r\n"
             "arm = { type = 'BOW', arrows = 4e0 }\r\nhome = [1,2,3]\r\n",
             "\t[person.a] \nhealth = +3\nmass = ' 2000G '\ntemper = 'ANGRY'\narm.type = 'Bow'\narm.arrows = 4\n"
             "home = ['100\u00A0CM', '2', 3.0]",
         }) {
        ASSERT_EQ(problems(toml), "");
        const auto& hero = loaded.content->all("person")[0].get<Hero>();
        EXPECT_EQ(hero.health, 3);
        EXPECT_EQ(hero.mass, 2);
        EXPECT_EQ(hero.temper, Temper::angry);
        EXPECT_EQ(std::get<Bow>(hero.arm).arrows, 4);
        EXPECT_EQ(hero.home, Vec3(1, 2, 3));
    }
}

TEST_F(AsTyped, ADecimalCommaIsNamedWhereverItStands) {
    for (const char* toml : {"person.a.mass = 1,5", "person.a.mass = '1,5 kg'", "person.a.home = [1,5, 2, 3]",
                             "person.a.home = [1,05, 2, 3]", "person.a.home = [-0,5; 2; 3]",
                             "person.a = { title = 'é', home = [1, 2, 3], mass = 1,5 }",
                             "person.a = { brave = true, mass = 1,5, health = 1 }", "person.a.turned = [0, 22,5, 0]",
                             "person.a.cloak = [1, 0,1, 0]", "person.a.cloak = [0,5, 0,5, 0,5]"}) {
        EXPECT_THAT(problems(toml), HasSubstr("write decimals with a point")) << toml;
    }
}

TEST_F(AsTyped, WhatAnotherProgramHasChangedIsNamed) {
    for (const auto& [toml, cause] : std::vector<std::pair<std::string, std::string>>{
             {"person.a.title = “Ann”", "straight quotes"},
             {"person.a.title = ‘Ann’", "straight quotes"},
             {"person.a.title = „Ann“", "straight quotes"},
             {"person.a.health = −3", "plain minus"},
             {"person.a.brave = True", "small letters"},
             {"person.a.health = 3.5", "a whole number"},
             {"person.a.title = 'Zo\xEB'\n", "save it as UTF-8"},
             {std::string("\xFE\xFF\0#", 4), "UTF-16"},
             {std::string("#\0\n\0", 4), "UTF-16"},
             {R"(model.a.file = "art\crab.gltf")", "write paths with /"},
             {R"(model.a.file = "art\tree.gltf")", "write paths with /"}}) {
        EXPECT_THAT(problems(toml), HasSubstr(cause)) << toml;
    }
}

TEST_F(AsTyped, PathsMayHaveAccentsSpacesBackslashesAndCapitals) {
    SampleGltf().write(home, "game/Modèles 3D/Vieux pont.GLTF");
    home.write("game/Décor/LE PONT.TOML", R"(model.a.file = '.\Modèles 3D\Vieux pont.GLTF')");
    ASSERT_EQ(problems(), "");
    EXPECT_EQ(triangle_count(*loaded.content->all("model")[0].prepared<Model>()), 1U);
    EXPECT_THAT(problems("model.b.file = 'Modèles 3D/vieux pont.gltf'"),
                HasSubstr(R"(did you mean "Vieux pont.GLTF"?)"));
}

}  // namespace
}  // namespace enfilade::test
