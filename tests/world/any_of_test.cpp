#include <gmock/gmock.h>

#include "enfilade/world/objects.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

struct Dance {
    std::vector<AnyOf<"step">> steps;
    AnyOf<"step"> last;

    static void describe(Fields<Dance>& fields) {
        fields.call("dance", "Steps in a row, which is a step too.");
        fields.add("steps", &Dance::steps, "In order.").shorthand();
        fields.add("last", &Dance::last, "One more.");
    }
};

struct Bow {
    int depth = 1;
    std::string to;

    static void describe(Fields<Bow>& fields) {
        fields.call("bow", "A bow.");
        fields.add("depth", &Bow::depth, "How low.").range(0, 9).shorthand();
        fields.add("to", &Bow::to, "To whom.").names("object");
    }
};

void dance_feature(Registry& registry) {
    registry.component<Dance>();
    registry.part<Dance>("level");
    registry.member<Dance>("step");
    registry.member<Bow>("step");
    registry.prepare("level", [](Preparation& preparation) {
        require_objects(preparation, "dance", type_of<Dance>(), &preparation.definition().get<Dance>());
    });
}

TEST(AnyOf, HoldsWhatFeaturesHaveAddedAndIsInheritedWholeAndSaved) {
    TestScene scene(make_game(R"(
prefab.dancer.dance = { steps = ["bow", { dance = [{ bow = 3 }] }], last.dance = [] }
level.test.objects.a = { prefab = "dancer", dance.last.bow = 7 })",
                              Base::nothing, {dance_feature}));
    auto& dance = scene.get<Dance>("a");
    const std::uint64_t before = scene.play.hash();
    std::swap(dance.steps.at(0), dance.last);
    EXPECT_NE(scene.play.hash(), before);
    scene.reload();
    const Dance& loaded = scene.get<Dance>("a");
    EXPECT_TRUE(loaded.steps.at(0).find<Bow>()->depth == 7 && loaded.last.find<Bow>()->depth == 1);
    EXPECT_EQ(loaded.steps.at(1).find<Dance>()->steps.at(0).find<Bow>()->depth, 3);
    EXPECT_EQ(loaded.last.find<Dance>(), nullptr);
}

TEST(AnyOf, SlipsAreReportedWhereTheyStand) {
    for (const auto& [step, column, message] : std::vector<std::tuple<std::string, int, std::string>>{
             {"'bwo'", 1, R"(unknown step "bwo"; did you mean "bow"?)"},
             {"{ bow = 10 }", 9, "must be from 0 to 9"},
             {"{ bow = 1, dance = [] }", 1, "one step, as { NAME = VALUE }"},
             {"{ dance = [{ bow.to = 'queen' }] }", 23, R"(no object "queen")"}}) {
        const auto problems =
            try_game(Scratch(), "level.test.dance = [\n" + step + "]", Base::nothing, {dance_feature}).problems;
        ASSERT_EQ(problems.size(), 1U) << step;
        EXPECT_THAT(problems[0].message, testing::HasSubstr(message));
        EXPECT_EQ(std::pair(problems[0].line, problems[0].column), std::pair(2, column)) << step;
    }
}

TEST(AnyOf, TheSchemaOffersEachMember) {
    const std::string schema = json_schema(make_registry(std::vector<Feature>{dance_feature}));
    EXPECT_THAT(schema, testing::HasSubstr(R"("$ref": "#/definitions/any_step")"));
    EXPECT_THAT(schema, testing::ContainsRegex(R"("any_step": \{)"));
    EXPECT_THAT(schema, testing::HasSubstr("How low."));
}

}  // namespace
}  // namespace enfilade::test
