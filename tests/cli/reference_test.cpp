#include "content/reference.hpp"

#include <gmock/gmock.h>

#include "support/checkout.hpp"
#include "support/command_line.hpp"
#include "support/sample.hpp"

namespace enfilade::test {
namespace {

using testing::HasSubstr;

TEST(ContentReference, InTheManualIsCurrent) {
    const Scratch folder;
    ASSERT_EQ(enfilade({"reference", "--out", folder.path()}).status, 0);
    EXPECT_TRUE(texts_in(folder.path()) == texts_in(checkout() / "docs/reference"))
        << "The descriptions have changed. Renew it with: rm -r docs/reference && ./run reference --out docs/reference";
    EXPECT_THAT(enfilade({"reference", "--out", folder.path()}).err, HasSubstr("--overwrite"));
    EXPECT_EQ(enfilade({"reference", "weapon"}).out, folder.read("weapon.md"));
    EXPECT_THAT(enfilade({"reference", "wepon"}).err, HasSubstr("did you mean \"weapon\""));
}

TEST(ContentReference, DescribesAUsersOwnKind) {
    Vocabulary vocabulary;
    vocabulary.kind("beast", "An animal.");
    vocabulary.kind("person", "Someone.");
    vocabulary.part<Hero>("person").inlined();
    const std::string page = reference_pages(vocabulary, {}).at("person.md");
    EXPECT_THAT(page, HasSubstr("| `sight` | number in deg, 0 to 180 | `90` | A double. |"));
    EXPECT_THAT(page, HasSubstr("| `mount` | [beast](beast.md) name |"));
    EXPECT_THAT(page, HasSubstr("Formerly `hit_points`."));
    EXPECT_THAT(page, HasSubstr("| **required** | How many. |"));
    EXPECT_THAT(page, testing::Not(HasSubstr("`foe`")));
}

}  // namespace
}  // namespace enfilade::test
