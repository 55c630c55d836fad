#include <gmock/gmock.h>

#include "editor/at_the_editor.hpp"
#include "editor/model/graphs.hpp"

namespace enfilade::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view yard = R"(# The yard, by Zoë
[level.test.objects]
ground = { position = [0, -0.5, 0], block = { shape = "box", size = [40, 1, 40] } }
crate = { position = [0, "50 cm", 0], block = {} }   # mind the crate
post = { position = [-4, 1, 3], block = { shape = "cylinder", height = 2 } }
lookout = { position = [6, 0, -3] }
)";

class EditedScene : public AtTheEditor {
protected:
    Transform place_of(const std::string& name) { return shop().world()->get<Transform>(shop().world()->placed(name)); }
    WaypointGraph roads() { return editor::graph_in(*bench().level_sheet(), "roads"); }
};

TEST_F(EditedScene, HandlesMoveTurnAndScaleOnTheGridAndUndoRestoresEveryByte) {
    start_with(yard);
    click_at(on_screen({0, 1, 0}));
    const Vec2 grip = reach("handle arrow x");
    const Vec3 held = *editor->projector().ray(grip).meet({0, 0.5F, 0}, {0, 1, 0});
    drag(grip, on_screen(held + Vec3(3.05F, 0, 0)));
    EXPECT_THAT(draft(), HasSubstr(R"(crate = { position = [3, "50 cm", 0], block = {} }   # mind the crate)"));

    key("e");
    const Vec3 centre(3, 0.5F, 0);
    const Vec2 rim = reach("handle ring y");
    const Vec3 spoke = *editor->projector().ray(rim).meet(centre, {0, 1, 0}) - centre;
    drag(rim, on_screen(centre + facing(47 * degree) * spoke));
    EXPECT_THAT(draft(), HasSubstr("rotation = [0, 45, 0]"));

    key("r");
    const Vec2 knob = reach("handle knob y");
    const Vec3 up = *editor->projector().ray(knob).meet(centre, {0, 0, 1}) - centre;
    drag(knob, on_screen(centre + 2.0F * up));
    EXPECT_EQ(place_of("crate").scale, Vec3(1, 2, 1));

    for (int step = 0; step < 3; ++step) {
        key("ctrl+z");
    }
    EXPECT_EQ(draft(), yard);
    EXPECT_EQ(place_of("crate").position, Vec3(0, 0.5F, 0));
    key("ctrl+y");
    EXPECT_EQ(place_of("crate").position, centre);
}

TEST_F(EditedScene, SeveralAreDuplicatedSlidOverTheGroundAndDeletedTogether) {
    start_with(yard);
    click("marker lookout");
    send({"keydown", "shift"});
    click("object crate");
    send({"keyup", "shift"});
    EXPECT_EQ(bench().selection.size(), 3U) << "crate, ground and lookout";
    click("object post");
    send({"keydown", "ctrl"});
    click("object crate");
    send({"keyup", "ctrl"});
    key("ctrl+d");
    drag(reach("handle middle x"), on_screen({5, 0, 5}));
    EXPECT_LT(glm::distance(place_of("crate_2").position, Vec3(5, 0.5F, 5)), 0.01F);
    EXPECT_LT(glm::distance(place_of("post_2").position, Vec3(1, 1, 8)), 0.01F);
    key("Delete");
    EXPECT_EQ(draft(), yard);

    enter("outline search", "cyl");
    EXPECT_NE(hotspot("object post"), nullptr);
    EXPECT_EQ(hotspot("object crate"), nullptr);
}

TEST_F(EditedScene, AValueTypedForSeveralChangesThatAxisOfEach) {
    start_with(yard);
    click("object post");
    send({"keydown", "ctrl"});
    click("object lookout");
    send({"keyup", "ctrl"});
    enter("position.2", "7");
    EXPECT_EQ(place_of("post").position, Vec3(-4, 1, 7));
    EXPECT_EQ(place_of("lookout").position, Vec3(6, 0, 7));
}

TEST_F(EditedScene, ValuesOfTheWrongShapeAreShownAndMended) {
    start_with(R"([level.test]
rules.123456789012345678901234 = { when = 5, do = { x = 1 } }
waypoints = { roads = [1], lanes.a = "b" }
objects.odd = { position = { x = 1, y = 0, z = 2 }, block = 3, targetable = [] }
)");
    click("level settings");
    click("Logic");
    click("marker odd");
    drag(reach("handle arrow x"), reach("handle arrow x") + Vec2(60, 20));
    EXPECT_THAT(draft(), testing::ContainsRegex(R"(position = \[[0-9.]+, 0, 0\])"));
}

TEST_F(EditedScene, ADragThatPlayInterruptsComesToNothing) {
    start_with(yard);
    click("object crate");
    point(reach("handle arrow x"));
    send({"mousedown", "1", "mousemove_relative", "80", "0"});
    EXPECT_GT(place_of("crate").position.x, 1);
    key("F5");
    await("play", [&] { return shop().rehearsal.has_value(); });
    send({"mouseup", "1", "key", "F5"});
    EXPECT_EQ(place_of("crate").position, place_in(*bench().sheet(bench().object("crate"))).position);
}

TEST_F(EditedScene, TheCameraFliesWhileTheRightButtonIsHeld) {
    start_with(yard);
    const Camera before = editor->projector().camera;
    point(reach("scene"));
    send({"mousedown", "3", "keydown", "w"});
    await("the flight", [&] { return glm::distance(editor->projector().camera.position, before.position) > 1; });
    send({"keyup", "w"});
    EXPECT_GT(glm::dot(glm::normalize(editor->projector().camera.position - before.position), forward(before.rotation)),
              0.99F);
    send({"mousemove_relative", "100", "0"});
    send({"mouseup", "3"});
    EXPECT_LT(yaw_of(forward(editor->projector().camera.rotation)), yaw_of(forward(before.rotation)) - (5 * degree));
    click("object post");
    key("f");
    EXPECT_LT(glm::distance(on_screen({-4, 1, 3}), reach("scene")), 2);
}

TEST_F(EditedScene, WaypointsAreDraggedSplitRenamedReconnectedAndDeleted) {
    start_with(std::string(yard) + R"([level.test.waypoints.roads]
gate = { at = [-6, 0, -6], to = { keep = 1 } }  # the way in
keep = { at = [6, 0, -6] }
[tree.march]
root.follow_route = { graph = "roads", from = "gate", to = "keep" }
)");
    drag(reach("waypoint keep"), on_screen({6, 0, 4}));
    EXPECT_EQ(roads().points.at("keep").at, Vec3(6, 0, 4));
    click("connection gate keep");
    key("x");
    EXPECT_EQ(roads().points.at("point_1").at, Vec3(0, 0, -1));
    EXPECT_TRUE(roads().points.at("gate").to.contains("point_1"));

    click("waypoint keep");
    key("F2");
    answer("tower");
    EXPECT_THAT(draft(), HasSubstr(R"(from = "gate", to = "tower")"));
    enter("waypoints.roads.tower.at.0", "700 cm");
    click("waypoints.roads.tower.to");
    enter("waypoints.roads.tower.to add", "gate");
    EXPECT_EQ(roads().points.at("tower").at.x, 7);
    EXPECT_TRUE(roads().points.at("tower").to.contains("gate"));

    click("waypoint point_1");
    key("Delete");
    EXPECT_THAT(draft(), HasSubstr("gate = { at = [-6, 0, -6], to = { tower = 1 } }  # the way in"));
    EXPECT_THAT(draft(), Not(HasSubstr("point_1")));
    EXPECT_TRUE(bench().problems().empty());
    key("Escape");
    click("Waypoints");
    EXPECT_EQ(hotspot("waypoint gate"), nullptr);
}

TEST_F(EditedScene, AGltfFileInTheFolderIsPlacedWithAModelOfItsOwn) {
    game.write("art/old barrel.gltf",
               R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0]}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"byteLength": 36, "uri": "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}]})");
    start_with(yard);
    click("Place");
    click("glTF files art/old barrel.gltf");
    click_at(on_screen({4, 0, 4}));
    ASSERT_TRUE(bench().problems().empty()) << bench().problems()[0].message;
    EXPECT_LT(glm::distance(place_of("old_barrel").position, Vec3(4, 0, 4)), 0.01F);
    const ModelId model = shop().world()->get<Appearance>(shop().world()->placed("old_barrel")).model;
    EXPECT_EQ(triangle_count(*(*bench().content())[model].prepared<Model>()), 1U);
}

}  // namespace
}  // namespace enfilade::test
