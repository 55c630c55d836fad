#include <gmock/gmock.h>

#include "editor/at_the_editor.hpp"
#include "enfilade/features/spawners/spawners.hpp"
#include "enfilade/features/waypoints/waypoints.hpp"
#include "enfilade/rules/turrets/autoloader.hpp"
#include "support/command_line.hpp"

namespace enfilade::test {
namespace {

using testing::ElementsAre;
using testing::Key;

class FirstLevel : public AtTheEditor {
protected:
    void place(const std::string& group, const std::string& label, Vec3 at) {
        enter("palette search", label);
        click(group + " " + label);
        click_at(on_screen(at));
    }

    void lay_a_branching_path() {
        for (const Vec3 at : {Vec3(0, 0, -16), Vec3(0, 0, -10), Vec3(-5, 0, -5), Vec3(0, 0, 1)}) {
            point(on_screen(at));
            key("p");
        }
        click("waypoint point_2");
        point(on_screen({5, 0, -5}));
        key("p");
        point(reach("waypoint point_4"));
        key("c");
    }

    void set_up_the_spawner() {
        answer("holdout_swarmer");
        enter("spawner.total", "3");
        click("spawner.mind");
        enter("spawner.mind.tree", "guard");
        enter("spawner.mind.graph", "path");
    }

    void load_the_belt() {
        click("autoloader");
        click("lengthen belt");
        enter("round 4", "turret_explosive");
        click("round 1", "3");
        drag("round 4", "round 0");
    }

    void add_the_win_rule() {
        click("Logic");
        enter("+ Rule", "victory");
        enter("rules.victory.when", "cleared");
        enter("rules.victory.when.cleared.spawner", "spawner");
        enter("rules.victory.do add", "win");
    }
};

TEST_F(FirstLevel, IsBuiltSavedAndWonByRealInput) {
    start({shipped_files() / "content", true});
    answer((game / "mine").string());
    key("ctrl+n");
    answer("pass");
    click("Place");
    place("Blockout", "Floor", {0, 0, 0});
    lay_a_branching_path();
    place("Unseen", "Spawner", {-7, 0, -15});
    set_up_the_spawner();
    EXPECT_NE(hotspot("waypoint point_1"), nullptr);
    place("Prefabs", "minigun_turret", {3, 0, 4});
    load_the_belt();
    add_the_win_rule();
    key("ctrl+s");
    await("the save", [&] { return bench().project.unsaved().empty(); });

    const Printed checked = enfilade({"check", game / "mine"});
    EXPECT_EQ(checked.status, 0) << checked.err;
    const std::shared_ptr<const Game> saved = or_throw(load_game(features, game / "mine"));
    const Content& content = *saved->content;
    const Playthrough begun(saved, *content.find<LevelId>("pass"), 1);
    const auto& points = begun.world().level().get<Waypoints>().graphs.at("path").points;
    EXPECT_THAT(points.at("point_2").to, ElementsAre(Key("point_3"), Key("point_5")));
    EXPECT_THAT(points.at("point_5").to, ElementsAre(Key("point_4")));
    EXPECT_LT(glm::distance(points.at("point_3").at, Vec3(-5, 0, -5)), 0.3F);
    const AmmoId ball = *content.find<AmmoId>("turret_ball");
    EXPECT_THAT(begun.world().get<Autoloader>(begun.world().placed("minigun_turret")).belt.slots,
                ElementsAre(*content.find<AmmoId>("turret_explosive"), ball, AmmoId{}, ball, ball));

    key("F5");
    await("play", [&] { return shop().rehearsal.has_value(); });
    key("F8");
    enter("rate", "4");
    await("the end", [&] { return shop().world()->outcome() != Outcome::running; });
    EXPECT_EQ(shop().world()->outcome(), Outcome::won);
    EXPECT_EQ(shop().world()->get<Spawner>(shop().world()->placed("spawner")).made, 3);
    key("F5");
    EXPECT_EQ(shop().world()->tick(), 0);
    EXPECT_TRUE(bench().project.unsaved().empty());
    EXPECT_FALSE(std::filesystem::exists(home / "user/enfilade/mine"));
}

}  // namespace
}  // namespace enfilade::test
