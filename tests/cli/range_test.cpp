#include <gmock/gmock.h>

#include "support/command_line.hpp"
#include "support/scratch.hpp"
#include "support/trajectories.hpp"

namespace enfilade::test {
namespace {

using testing::HasSubstr;

Printed range_of(const std::string& words, std::vector<std::string> more = {}) {
    std::istringstream stream("range " + words);
    more.insert(more.begin(), std::istream_iterator<std::string>(stream), {});
    return enfilade(more);
}

Printed range_with_drag_file(std::string_view text) {
    const Scratch folder;
    return range_of("--bc 0.3 --mass 10g --velocity 800 --csv --drag", {folder.write("drag.csv", text)});
}

TEST(Range, ReproducesEveryReferenceTrajectory) {
    SKIP_WITHOUT_REFERENCE();
    const std::map<std::string, std::string> flags{{"bc", "bc"},
                                                   {"mass_kg", "mass"},
                                                   {"diameter_m", "diameter"},
                                                   {"length_m", "length"},
                                                   {"muzzle_velocity_mps", "velocity"},
                                                   {"sight_height_m", "sight-height"},
                                                   {"zero_range_m", "zero"},
                                                   {"twist_m", "twist"},
                                                   {"temperature_c", "temperature"},
                                                   {"pressure_hpa", "pressure"},
                                                   {"humidity", "humidity"},
                                                   {"look_angle_deg", "look-angle"}};
    for (const Trajectory& trajectory : reference_trajectories()) {
        std::string words = "--json --drag " + trajectory.input.at("drag_model").get<std::string>();
        for (const auto& [key, flag] : flags) {
            words += " --" + flag + " " + trajectory.input.at(key).dump();
        }
        const std::string wind = trajectory.input.at("wind_mps").dump();
        words += " --wind " + wind.substr(1, wind.size() - 2) + " --at ";
        for (const nlohmann::json& row : trajectory.rows) {
            words += row.at("range_m").dump() + ",";
        }
        words.pop_back();
        const Printed printed = range_of(words);
        ASSERT_EQ(printed.status, 0) << printed.err;
        trajectory.expect_matched_by(printed.json()["rows"]);
    }
}

TEST(Range, MatchesAPublishedCardGivenInImperialUnits) {
    const nlohmann::json rows =
        range_of(
            "--drag g1 --bc 0.365 --mass 65gr --velocity 2600fps --sight-height 2.5in --zero 100yd "
            "--temperature 59F --pressure 29.92inHg --humidity 78% --to 1000yd --step 100yd --json")
            .json()["rows"];
    ASSERT_EQ(rows.size(), 11);
    EXPECT_NEAR(rows[10]["range_m"], 914.4, 1e-9);
    EXPECT_NEAR(rows[10]["drop_m"], -13.584, 0.021);
    EXPECT_NEAR(rows[10]["velocity_mps"], 300.14, 0.3);
}

TEST(Range, FlagsChangeShippedAmmoAndTakeNegativeNumbers) {
    const auto row = [](const std::string& flags) {
        return range_of("sniper_308 --json --at 600 " + flags).json()["rows"][0];
    };
    EXPECT_LT(row("--velocity 700")["drop_m"], row("")["drop_m"]);
    EXPECT_LT(row("--wind -10,0,-1")["velocity_mps"], row("")["velocity_mps"]);
    EXPECT_LT(row("--twist -10in --temperature -20 --look-angle -5")["windage_m"], -0.1);
    EXPECT_NEAR(row("--elevation 1mrad")["drop_m"].get<double>() - row("--elevation 0")["drop_m"].get<double>(), 0.6,
                0.001);
}

TEST(Range, PrintsATableOrCsvThatEndsAtTheLastRange) {
    EXPECT_THAT(range_of("buckshot").out,
                testing::AllOf(HasSubstr("GS drag"), HasSubstr("zero at 25 m"), HasSubstr("windage")));
    EXPECT_THAT(
        range_of("slug --csv --to 50 --step 40").out,
        testing::MatchesRegex("range_m,drop_m,windage_m,velocity_mps,time_s,energy_j\n0,-0.05,0,487.68,0,[0-9.]+\n"
                              "40,[-0-9.,]+\n50,[-0-9.,]+\n"));
}

TEST(Range, BadInputIsStatusOneAndNamesItsCause) {
    for (const auto& [words, cause] : std::map<std::string, std::string>{
             {"sniper_380", "did you mean"},
             {"slug --drag G3", "G3 has no public table; give your own as a custom table"},
             {"slug --drag g4", "G4 has no public table"},
             {"slug --drag G9", "neither a file nor one of G1"},
             {"slug --drag G7", "--bc: a standard drag model needs a bc"},
             {"slug --mass 3furlongs", "--mass: unknown unit"},
             {"slug --velocity nan", "--velocity"},
             {"slug --pressure 29.92", "--pressure: must be from 200 to 1500 hPa"},
             {"slug --humidity 50", "--humidity: must be from 0 to 1"},
             {"slug --wind 5", "three speeds"},
             {"slug --at 10,,20", "--at"},
             {"slug --step 0", "--step"},
             {"slug --to 1000 --step 1mm", "more than 100000 rows"},
             {"slug --zero 5000", "--zero: 5000 m is out of this bullet's reach"},
             {"slug --at 5000", "no farther than"},
             {"--bc 0.3 --mass 10g --velocity 800 --twist 10in", "--diameter and --length"}}) {
        const Printed printed = range_of(words);
        EXPECT_EQ(printed.status, 1) << words;
        EXPECT_THAT(printed.err, HasSubstr(cause));
        EXPECT_EQ(printed.out, "");
    }
}

TEST(Range, WrongUsageIsStatusTwo) {
    for (const char* words :
         {"", "--bc 0.3", "slug --zero 50 --elevation 1", "slug --at 5 --to 9", "slug --csv --json"}) {
        EXPECT_EQ(range_of(words).status, 2) << words;
    }
    EXPECT_THAT(range_of("--help").out, HasSubstr("Example: enfilade range"));
}

TEST(Range, ReadsADragFileHoweverItWasSaved) {
    const Printed plain = range_with_drag_file("mach,cd\n0,0.2\n1.025,0.5\n3,0.3\n");
    ASSERT_EQ(plain.status, 0) << plain.err;
    EXPECT_NE(range_with_drag_file("mach,cd\n0,0.2\n1.025,0.5\n3,0.31\n").out, plain.out);
    for (const char* text :
         {"\uFEFFRadar, May\r\n\r\nMach;Cd\r\n-;-\r\n0;0,2\r\n1,025;0,5\r\n3;0,3\r\n;\r\n", "0 0.2\n1.025 0.5\n3 0.3",
          "note\tDrag coefficient\tMach\nx\t0.3\t3\n\t0.5\t1.025\n\t0.2\t0\n"}) {
        EXPECT_EQ(range_with_drag_file(text).out, plain.out) << text;
    }
}

TEST(Range, NamesTheLineOfABadDragFile) {
    for (const auto& [text, cause] : std::map<std::string, std::string>{
             {"", "drag.csv: found no drag table"},
             {"mach,cd\n0,0.2\n", "at least 2 rows"},
             {"mach,cd\n0,0.2\n1,high\n", "drag.csv:3: the drag coefficient \"high\" is not a number"},
             {"mach,cd\n0,0.2\n800,0.3\n", "drag.csv:3: the Mach number must be from 0 to 20"},
             {"mach,cd\n1,0.2\n1,0.3\n", "drag.csv:3: Mach 1 already has"},
             {"mach,cd\n0,0,0,2\n1,0,0,3\n", "drag.csv:2: there are more numbers than columns"},
             {"speed,factor\n0,0.2\n1,0.3\n", "drag.csv:1: expected a header"}}) {
        const Printed printed = range_with_drag_file(text);
        EXPECT_EQ(printed.status, 1);
        EXPECT_THAT(printed.err, HasSubstr(cause));
    }
}

TEST(Range, PlotsFourCurvesKeepsATitleAsTextAndDoesNotOverwrite) {
    const Scratch folder;
    folder.write("game/a.toml", "game = { id = 'mine', base = 'enfilade' }\n[ammo.slug]\ntitle = '<b>&'\n");
    const std::vector<std::string> paths{"--content", folder / "game", "--plot", folder / "card.svg"};
    ASSERT_EQ(range_of("slug", paths).status, 0);
    const std::string svg = folder.read("card.svg");
    EXPECT_THAT(svg, testing::ContainsRegex("(<polyline.*){4}</svg>"));
    EXPECT_THAT(svg, HasSubstr("&#60;b&#62;&#38;"));
    EXPECT_THAT(range_of("buckshot", paths).err, HasSubstr("the file exists"));
    EXPECT_EQ(folder.read("card.svg"), svg);
    EXPECT_EQ(range_of("slug --at 0 --overwrite", paths).status, 0);
    EXPECT_THAT(folder.read("card.svg"), testing::Not(testing::ContainsRegex("nan|inf")));
}

}  // namespace
}  // namespace enfilade::test
