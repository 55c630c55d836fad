#include <gmock/gmock.h>

#include "editor/model/benchtop.hpp"
#include "enfilade/core/random.hpp"

namespace enfilade::editor {
namespace {

using test::Base;
using testing::HasSubstr;

class Amending : public test::Benchtop {
protected:
    void set(std::string_view address, std::string_view path, const Json& value) {
        EXPECT_EQ(change([&](Project::Edit& edit) { return set_value(edit, sheet(address), undotted(path), value); }),
                  "");
    }
    void revert(std::string_view address, std::string_view path) {
        EXPECT_EQ(change([&](Project::Edit& edit) { return revert_value(edit, sheet(address), undotted(path)); }), "");
    }
    void remove(std::string_view address, std::string_view path) {
        EXPECT_EQ(change([&](Project::Edit& edit) { return remove_value(edit, sheet(address), undotted(path)); }), "");
    }
};

TEST_F(Amending, AShorthandStaysUntilASecondFieldIsSet) {
    open("[prefab.tin]\nblock = {}\nbody = 'loose' # falls\n");
    set("prefab.tin", "body.motion", "driven");
    EXPECT_THAT(text(), testing::ContainsRegex("body = .driven. # falls"));
    set("prefab.tin", "body.mass", "300 g");
    EXPECT_THAT(text(), HasSubstr(R"(body = { motion = "driven", mass = "300 g" } # falls)"));
    EXPECT_EQ(problems(), "");
}

TEST_F(Amending, SlotsTellOwnValuesFromInheritedOnesAndDefaults) {
    open("[prefab.tin]\nblock = {}\nbody = { mass = 2, bounce = 0.5 }\n[prefab.can]\nextends = 'tin'\nbody.mass = 3\n");
    const auto slot = [&](const char* key) { return *sheet("prefab.can").find({"body", key}); };
    EXPECT_TRUE(slot("mass").is_own());
    EXPECT_EQ(*slot("mass").inherited, 2);
    EXPECT_TRUE(slot("bounce").is_inherited());
    EXPECT_EQ(slot("bounce").value(), 0.5);
    EXPECT_FALSE(slot("gravity_factor").is_own() || slot("gravity_factor").is_inherited());
    EXPECT_EQ(slot("gravity_factor").value(), 1);
    revert("prefab.can", "body.mass");
    EXPECT_THAT(text(), testing::EndsWith("[prefab.can]\nextends = 'tin'\n"));
}

TEST_F(Amending, AnInheritedListIsTakenOverWholeWhenOneElementChanges) {
    open("[tree.a]\nroot.sequence = [{ wait = 1 }, 'search']\n[tree.b]\nextends = 'a'\n");
    set("tree.b", "root.sequence.do.0.wait.time", 2);
    EXPECT_EQ(bench->catalogue().own({"tree", "b", "root"}), Json::parse(R"({"sequence": [{"wait": 2}, "search"]})"));
    EXPECT_EQ(bench->catalogue().own({"tree", "a", "root", "sequence"})[0]["wait"], 1);
    remove("tree.b", "root.sequence.do.0");
    EXPECT_EQ(bench->catalogue().own({"tree", "b", "root"}), Json::parse(R"({"sequence": ["search"]})"));
}

TEST_F(Amending, AnotherShapeDropsWhatOnlyTheOldOneHad) {
    open(
        "prefab.a.block = { shape = 'box', size = [1, 2, 3], bevel = 0.1, taper = [1, 0.5], color = '#f00' }\n"
        "prefab.b.extends = 'a'\n");
    set("prefab.b", "block.shape", "cylinder");
    EXPECT_EQ(problems(), "") << "a cylinder's taper is one number, and a box's two";
    set("prefab.a", "block.shape", "cylinder");
    EXPECT_THAT(text(), testing::ContainsRegex("block = \\{ shape = .cylinder., bevel = 0.1, color = '#f00' \\}"));
}

TEST_F(Amending, RemovingWhatIsInheritedIsWrittenAsARemoval) {
    open("prefab.a = { block = {}, collider = { friction = 2 } }\n[prefab.b]\nextends = 'a'\n");
    remove("prefab.b", "collider.friction");
    EXPECT_EQ(sheet("prefab.b").find({"collider", "friction"})->value(), 0.6);
    remove("prefab.b", "collider");
    EXPECT_THAT(text(), HasSubstr(R"(remove = ["collider"])"));
    EXPECT_EQ(problems(), "");
}

void gather(const Sheet& sheet, const Slot& slot, std::vector<Slot>& into) {
    for (const Slot& inner : sheet.children(slot)) {
        if (!inner.given->is_null()) {
            inner.is_compound() ? gather(sheet, inner, into) : into.push_back(inner);
        }
    }
}

// So every shipped value has a slot, is spelled out without loss, and is written back to mean the same.
TEST_F(Amending, OverridingShippedValuesWithThemselvesChangesNoMeaning) {
    open("", Base::shipped);
    ASSERT_EQ(problems(), "");
    const std::uint64_t hash = bench->content()->hash();
    Random random{5};
    const std::string failure = change([&](Project::Edit& edit) {
        Result<> done;
        for (const Vocabulary::Kind& kind : bench->registry.kinds()) {
            const std::vector<std::string> names = bench->catalogue().list({std::string(kind.name)});
            for (int i = 0; i < 3 && !names.empty(); ++i) {
                const Sheet& one = *bench->sheet({std::string(kind.name), names[random.below(names.size())]});
                std::vector<Slot> slots;
                gather(one, one.root(), slots);
                if (done && !slots.empty()) {
                    const Slot& slot = slots[random.below(slots.size())];
                    done = set_value(edit, one, slot.path, *slot.given);
                }
            }
        }
        return done;
    });
    EXPECT_EQ(failure, "");
    EXPECT_GT(bench->project.unsaved().size(), 10U);
    ASSERT_EQ(problems(), "");
    EXPECT_EQ(bench->content()->hash(), hash);
}

}  // namespace
}  // namespace enfilade::editor
