#include <ranges>
#include <set>

#include <gmock/gmock.h>

#include "editor/model/benchtop.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/world/objects.hpp"

namespace enfilade::editor {
namespace {

using testing::HasSubstr;

class Renaming : public test::Benchtop {
protected:
    std::string rename(std::string_view address, const std::string& name, bool keeps_alias = false) {
        return change([&](Project::Edit& edit) {
            return rename_definition(edit, bench->catalogue(), undotted(address), name, keeps_alias);
        });
    }
    std::string rename_in(std::string_view address, std::string_view path, const std::string& name) {
        return change([&](Project::Edit& edit) {
            return rename_entry(edit, bench->catalogue(), sheet(address), undotted(path), name);
        });
    }
};

TEST_F(Renaming, ValuesKeysParentsAndRemovalsFollowButTextsDoNot) {
    open(R"(stat = { heat = {}, cold = {} }
prefab.oven = { stats = { heat = 5, cold = 1 }, label.text = "heat" }
prefab.fridge = { extends = "oven", remove = ["stats.heat"] }
level.test.objects.stove = { prefab = "oven", stats.heat.value = 2 }
level.test.rules.warm = { when = "start", do = [{ stat = { object = "stove", name = "heat", add = 1 } }] }
)");
    EXPECT_EQ(rename("stat.heat", "warmth"), "");
    EXPECT_EQ(rename("prefab.oven", "kiln"), "");
    EXPECT_EQ(text(), R"(stat = { warmth = {}, cold = {} }
prefab.kiln = { stats = { warmth = 5, cold = 1 }, label.text = "heat" }
prefab.fridge = { extends = "kiln", remove = ["stats.warmth"] }
level.test.objects.stove = { prefab = "kiln", stats.warmth.value = 2 }
level.test.rules.warm = { when = "start", do = [{ stat = { object = "stove", name = "warmth", add = 1 } }] }
)");
    EXPECT_THAT(rename("stat.cold", "warmth"), HasSubstr("taken"));
    EXPECT_THAT(rename("stat.cold", "a.b"), HasSubstr("dot"));
}

TEST_F(Renaming, AnOldSaveOpensThroughTheAliases) {
    open("stat.heat = {}\nprefab.oven.stats.heat = 50\nlevel.test.objects.stove.prefab = 'oven'\n");
    ASSERT_EQ(problems(), "");
    test::TestScene old(bench->game());
    old.get<Stats>("stove").all.begin()->second.value = 7;
    for (const auto& [address, name] : {std::pair("stat.heat", "warmth"),
                                        {"prefab.oven", "kiln"},
                                        {"level.test.objects.stove", "range"},
                                        {"level.test", "kitchen"}}) {
        EXPECT_EQ(rename(address, name, true), "");
    }
    ASSERT_EQ(problems(), "");
    old.reload(bench->game());
    EXPECT_EQ(old.world().level().name(), "kitchen");
    EXPECT_EQ(old.get<Stats>("range").all.at(*bench->content()->find<StatId>("warmth")).value, 7);
    EXPECT_EQ(rename("stat.warmth", "heat", true), "");
    EXPECT_EQ(bench->catalogue().own({"stat", "heat", "formerly"}), Json::array({"warmth"}));
}

TEST_F(Renaming, AnObjectIsFollowedInItsLevelAndItsHeirsButNotInOthers) {
    open(R"(prefab.imp = {}
[level.test]
objects.gate.spawner.prefab = "imp"
counters.kills = 0
rules.a = { when.cleared = "gate", do = [{ remove = "gate#spawned" }, { disable = "a" }, { add = "kills" }] }
[level.night]
extends = "test"
objects.gate.position = [1, 0, 0]
[level.other]
objects.gate = {}
rules.a = { when = "start", do = [{ remove = "gate" }, { disable = "a" }, { travel = { level = "test", arrival = "gate" } }, { add = "kills" }] }
)");
    EXPECT_EQ(rename("level.test.objects.gate", "door"), "");
    EXPECT_EQ(rename_in("level.test", "rules.a", "b"), "");
    EXPECT_EQ(rename_in("level.test", "counters.kills", "score"), "");
    EXPECT_THAT(
        text(),
        HasSubstr(
            R"(rules.b = { when.cleared = "door", do = [{ remove = "door#spawned" }, { disable = "b" }, { add = "score" }] })"));
    EXPECT_THAT(text(), HasSubstr("objects.door.position = [1, 0, 0]"));
    EXPECT_THAT(
        text(),
        HasSubstr(
            R"([{ remove = "gate" }, { disable = "a" }, { travel = { level = "test", arrival = "door" } }, { add = "score" }])"));
    EXPECT_THAT(rename("level.night.objects.door", "hatch"), HasSubstr("inherited"));
}

TEST_F(Renaming, ALimbIsFollowedByItsChildrenItsHeirsAndItsSubtargets) {
    open(R"(anatomy.crab.limbs = { body.vital = true, claw.parent = "body" }
anatomy.king = { extends = "crab", remove = ["limbs.body.vital"], limbs = { body.multiplier = 2, crown.parent = "body" } }
prefab.king = { anatomy = "king", targetable.subtargets.heart.limb = "body" }
)");
    EXPECT_EQ(rename_in("anatomy.crab", "limbs.body", "shell"), "");
    EXPECT_EQ(text(), R"(anatomy.crab.limbs = { shell.vital = true, shell.parts = ["body"], claw.parent = "shell" }
anatomy.king = { extends = "crab", remove = ["limbs.shell.vital"], limbs = { shell.multiplier = 2, crown.parent = "shell" } }
prefab.king = { anatomy = "king", targetable.subtargets.heart.limb = "shell" }
)");
}

TEST_F(Renaming, OfTheOpenLevelLeavesItOpenAndSoDoesTheUndo) {
    open("[level.yard]\n");
    bench->select({"level", "yard"});
    EXPECT_EQ(rename("level.yard", "zoo"), "");
    EXPECT_EQ(bench->level, "zoo");
    ASSERT_TRUE(bench->project.undo());
    bench->refresh();
    EXPECT_EQ(bench->level, "yard");
}

TEST_F(Renaming, MentionsInABaseCountForADeletion) {
    open("", test::Base::shipped);
    const Referent pad = referent_at({"level", "holdout", "objects", "diamond_pad"});
    EXPECT_THAT(mentions_of(bench->catalogue(), pad), testing::IsEmpty());
    EXPECT_THAT(mentions_of(bench->catalogue(), pad, true), testing::Not(testing::IsEmpty()));
}

// Renaming and the pickers both go by `Field::names`.
TEST_F(Renaming, EveryShippedFieldThatHoldsAnObjectsNameSaysSo) {
    open("", test::Base::shipped);
    ASSERT_EQ(problems(), "");
    std::set<std::string> unmarked;
    for (const Definition& level : bench->content()->all(LevelId::kind)) {
        const auto look_in = [&](const Definition& definition) {
            for (const Value& part : definition.parts()) {
                each_value(part.type(), part.data(),
                           [&](const Type& type, const Field& field, const void* value, const std::string& /*path*/) {
                               const std::string* text =
                                   type.form == Form::text ? static_cast<const std::string*>(value) : nullptr;
                               const bool is_a_key = field.type != nullptr && field.type().form == Form::map;
                               if (text != nullptr && !is_a_key && field.named.empty() &&
                                   find_object(level, *text) != nullptr) {
                                   unmarked.insert(std::string(part.type().name) + " " + std::string(field.name));
                               }
                           });
            }
        };
        look_in(level);
        std::ranges::for_each(level.nested("objects"), look_in);
    }
    // These are words and parts of models that an object happens to share.
    EXPECT_THAT(unmarked, testing::IsSubsetOf({"avatar unseen", "container title", "death parts"}));
}

// With no alias to fall back on, any mention that was missed is a problem.
TEST_F(Renaming, ShippedDefinitionsAndObjectsLeaveNoMentionBehind) {
    std::filesystem::copy(std::filesystem::canonical(shipped_files() / "content"), folder.path(),
                          std::filesystem::copy_options::recursive);
    open_folder();
    std::vector<KeyPath> all;
    for (const Vocabulary::Kind& kind : bench->registry.kinds()) {
        for (const std::string& name : bench->catalogue().list({std::string(kind.name)})) {
            all.push_back({std::string(kind.name), name});
        }
    }
    for (const std::string& level : bench->catalogue().list({"level"})) {
        for (const std::string& name : bench->catalogue().list({"level", level, "objects"})) {
            all.push_back({"level", level, "objects", name});
        }
    }
    Random random{3};
    const bool is_soak = std::getenv("ENFILADE_SOAK") != nullptr;
    // From the last, so that objects are renamed before their levels are.
    for (const KeyPath& address : all | std::views::reverse) {
        if ((is_soak || random.below(all.size()) < 12) && !bench->sheet(address)->is_inherited()) {
            const std::string failure = bench->project
                                            .edit("test",
                                                  [&](Project::Edit& edit) {
                                                      return rename_definition(edit, bench->catalogue(), address,
                                                                               address.back() + "_anew", false);
                                                  })
                                            .error()
                                            .message;
            EXPECT_EQ(failure, "") << dotted(address);
            bench->refresh();
        }
    }
    EXPECT_FALSE(bench->project.unsaved().empty());
    EXPECT_EQ(problems(), "");
}

}  // namespace
}  // namespace enfilade::editor
