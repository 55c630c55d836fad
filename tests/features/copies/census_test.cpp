#include <gmock/gmock.h>

#include "support/numbered.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Census, CountsRowsScattersAndDensityAreasAndTheirProducts) {
    const std::string rows =
        "prefab.p = {}\nprefab.area.density_area = { size = 10, density = 10, prefabs.p = 1 }\n"
        "[level.test.objects]\n" +
        numbered(149, "{0}.row.count = 1000\n");
    EXPECT_THAT(problems_in(rows + "a.row.count = 1000"), ElementsAre());
    for (const auto& [more, count] : {std::pair("a.scatter = { prefabs = ['p'], count = 1000 }", "150001"),
                                      {"a = { prefab = 'area', row.count = 100 }", "249100"},
                                      {"a.scatter = { prefabs = ['p', 'area'], count = 20 }", "159021"}}) {
        EXPECT_THAT(problems_in(rows + more), ElementsAre(HasSubstr(std::string("about ") + count + " objects")));
    }
}

TEST(Census, CountsWhatHallsHold) {
    const std::string halls = "level.test.halls.preset = 'alley'\nlevel.test.halls.count = 500\n";
    EXPECT_THAT(problems_in(halls, Base::common), ElementsAre());
    EXPECT_THAT(problems_in(halls + "level.test.halls.contents = 'thick'\nprefab.p = {}\n"
                                    "hall_contents.thick.debris = { density = 20, prefabs.p = 1 }",
                            Base::common),
                ElementsAre(HasSubstr("the limit is 150000")));
}

TEST(Census, CountsTheTrianglesOfWhatIsSolid) {
    const std::string balls = R"(model.balls.parts = [{ shape = "sphere", detail = 3, repeat.count = 20 }]
level.test.objects.a = { model = "balls", row.count = 1000)";
    EXPECT_THAT(problems_in(balls + " }"), ElementsAre());
    EXPECT_THAT(problems_in(balls + ", collider = {} }"), ElementsAre(HasSubstr("about 25600000 triangles")));
    EXPECT_THAT(problems_in(numbered(2000,
                                     "level.test.objects.{0}.block = {{ shape = 'height_field', seed = {0}, "
                                     "heights = [[0, 1, 0], [1, 0, 1], [0, 1, 0]], detail = 32 }}\n")),
                ElementsAre(HasSubstr("about 16384000 triangles")));
}

TEST(Chains, OfSubtreesAndOfContainersEnd) {
    const auto trees = [](int count) {
        return problems_in("tree.0.root = 'search'\n" + numbered(count, "tree.{1}.root.subtree = '{0}'\n"));
    };
    EXPECT_THAT(trees(60), ElementsAre());
    EXPECT_THAT(trees(70), testing::Contains(HasSubstr("64 deep")));
    const auto boxes = [](int count) {
        return problems_in("prefab.0 = {}\n" +
                           numbered(count, "item.{0}.creature = '{0}'\nprefab.{1}.inventory = ['{0}']\n"));
    };
    EXPECT_THAT(boxes(64), ElementsAre());
    EXPECT_THAT(boxes(65), ElementsAre("things hold or leave each other more than 64 deep"));
}

}  // namespace
}  // namespace enfilade::test
