#include <gmock/gmock.h>

#include "editor/at_the_editor.hpp"
#include "enfilade/rules/targeting/targeting.hpp"
#include "world/fuse.hpp"

namespace enfilade::test {
namespace {

class Inspected : public AtTheEditor {
protected:
    bool says(const std::string& text) { return draft().find(text) != std::string::npos; }
};

TEST_F(Inspected, AUsersOwnComponentHasUnitsRangesPickersAndOverrides) {
    features.push_back(fuse_feature);
    start_with(R"([prefab.ash]
[prefab.bomb]
fuse.delay = 5
[level.test.objects]
"100% %s%n bomb" = { prefab = "bomb" }
plain = {}
)");
    click("object 100% %s%n bomb");
    click("object plain");
    enter("parent", "bomb");
    enter("fuse.delay", "2 minutes and a bit");
    EXPECT_THAT(bench().notice.text, testing::HasSubstr("unit"));
    enter("fuse.delay", "90");
    EXPECT_THAT(bench().notice.text, testing::HasSubstr("from 0 to 60 s"));
    EXPECT_EQ(hotspot("fuse.burnt"), nullptr) << "state is not content";
    EXPECT_EQ(hotspot("fuse.delay revert"), nullptr) << "it is inherited";
    enter("fuse.delay", "250 ms");
    enter("fuse.leaves", "ash");
    EXPECT_TRUE(says(R"(fuse.delay = "250 ms", fuse.leaves = "ash" })")) << draft();
    click("fuse.delay revert");
    click("fuse.leaves revert");
    EXPECT_TRUE(says(R"(plain = { prefab = "bomb" })")) << draft();
    drag(reach("fuse.delay grip"), reach("fuse.delay grip") + Vec2(40, 0));
    EXPECT_TRUE(says("delay = 5.5")) << draft();
    click("fuse remove");
    EXPECT_TRUE(says(R"(plain = { prefab = "bomb", remove = ["fuse"] })")) << draft();
}

TEST_F(Inspected, DefinitionsAreCreatedCopiedRenamedAndDeleted) {
    start_with("[surface.oak]\n[level.test.objects]\nlog = { block = {}, collider.surface = 'oak' }\n");
    open_definition("surface", "oak");
    enter("Rename", "chêne");
    EXPECT_TRUE(says("formerly = [\"oak\"]")) << draft();
    EXPECT_TRUE(says("collider.surface = 'chêne'") || says("collider.surface = \"chêne\"")) << draft();
    enter("Copy", "oak");
    EXPECT_THAT(bench().dialogs.at(0).complaint, testing::HasSubstr("Old saves"));
    answer("elm");
    enter("definition search", "surface");
    enter("new surface definition", "tin");
    click("Delete");
    key("Return");
    EXPECT_THAT(bench().catalogue().list({"surface"}), testing::ElementsAre("chêne", "elm"));
    click("surface.chêne");
    click("Delete");
    EXPECT_THAT(bench().dialogs.at(0).text, testing::HasSubstr("level.test.objects.log.collider.surface"));
    key("Escape");
    EXPECT_TRUE(bench().dialogs.empty());
    EXPECT_TRUE(bench().problems().empty());
}

TEST_F(Inspected, TargetingHasTagsOrderedPrioritiesAndSubtargetsWithHandles) {
    start_with(R"(tag = { armoured = {}, glowing = {}, small = {} }
priorities.picky = { first = ["glowing", "small"], last = ["armoured"] }
[prefab.drone]
block = {}
targetable.subtargets.core.offset = [0, 0.25, 0]
)");
    open_definition("priorities", "picky");
    drag("priority 3", "priority 0");
    drag("priority 2", "priority 3");
    EXPECT_TRUE(says(R"(first = ["armoured", "glowing"], last = ["small"])")) << draft();

    open_definition("prefab", "drone");
    click("subtarget core");
    const Vec2 grip = reach("handle arrow x");
    drag(grip, on_screen(*editor->projector().ray(grip).meet({0, 0.25F, 0}, {0, 1, 0}) + Vec3(0.3F, 0, 0)));
    click("targetable.subtargets.core.tags");
    click("tag glowing");
    const Content& content = *bench().content();
    const Subtarget& core = content[*content.find<PrefabId>("drone")].get<Targetable>().subtargets.at("core");
    EXPECT_LT(glm::distance(core.offset, Vec3(0.3F, 0.25F, 0)), 0.025F);
    EXPECT_THAT(core.tags, testing::ElementsAre(*content.find<Ref<"tag">>("glowing")));
}

TEST_F(Inspected, LimbsAreHungFromOthersAndNumbersStyled) {
    start_with(R"([anatomy.crab.limbs]
body.shapes = [{ shape = "sphere", radius = 0.4 }]
claw.shapes = [{ shape = "sphere", position = [0.6, 0, 0] }]
[damage_type.acid]
number.size = 2
)");
    open_definition("anatomy", "crab");
    drag("limb claw", "limb body");
    EXPECT_TRUE(says("claw.parent = \"body\"")) << draft();
    drag("limb body", "limb claw");
    EXPECT_THAT(bench().notice.text, testing::HasSubstr("cannot hang"));
    click("limb dot claw");
    EXPECT_THAT(bench().detail, testing::ElementsAre("limbs", "claw"));

    click("Outline");
    click("level settings");
    drag(reach("right edge"), reach("right edge") + Vec2(250, 0));
    click("Damage numbers");
    click("number.size revert");
    enter("priority", "12");
    click("mix acid");
    click("acid");
    click("Problems");
    drag(reach("right edge"), reach("right edge") - Vec2(250, 0));
    click("number");
    enter("number.color", "7fff00");
    EXPECT_TRUE(says("number.color = \"#7fff00\"") && says("priority = 12") && !says("size = 2")) << draft();
}

TEST_F(Inspected, OneShippedDefinitionOfEveryKindIsShownAndNothingChanges) {
    start_with("", Base::shipped);
    for (const Vocabulary::Kind& kind : bench().registry.kinds()) {
        if (const std::vector<std::string> names = bench().catalogue().list({std::string(kind.name)}); !names.empty()) {
            bench().select({std::string(kind.name), names.front()});
            editor->frame();
            EXPECT_NE(hotspot("parent"), nullptr) << kind.name;
        }
    }
    EXPECT_TRUE(bench().project.unsaved().empty());
}

}  // namespace
}  // namespace enfilade::test
