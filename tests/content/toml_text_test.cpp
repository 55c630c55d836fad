#include "content/toml_text.hpp"

#include <gmock/gmock.h>

#include "support/random_edits.hpp"
#include "support/soak.hpp"

namespace enfilade {
namespace {

TomlText toml_of(const std::string& text) {
    Result<TomlText> parsed = TomlText::parse("a.toml", std::make_shared<const std::string>(text));
    if (!parsed) {
        throw std::runtime_error(parsed.error().message);
    }
    return *parsed;
}

std::string text_or_error(const Result<TomlText>& changed) {
    return changed ? *changed->text() : changed.error().message;
}

/// Whatever holds with LF must hold with CRLF too.
std::string after_setting(const std::string& text, const KeyPath& path, std::string_view json) {
    const std::string changed = text_or_error(toml_of(text).set(path, Json::parse(json)));
    if (text.find('\n') != std::string::npos) {
        EXPECT_EQ(text_or_error(toml_of(test::with_crlf(text)).set(path, Json::parse(json))), test::with_crlf(changed));
    }
    return changed;
}

std::string after_erasing(const std::string& text, const KeyPath& path) {
    return after_setting(text, path, "null");
}

TEST(TomlText, RewritesOnlyTheLeavesThatDiffer) {
    EXPECT_EQ(after_setting("[a]  # é\n\"größe\"  =  [ 1_000,1.50, 0x10 ]  # ü\nb = { c = 'd', e.f = 2.0 }\n", {"a"},
                            R"({"b": {"e": {"f": 2}, "c": "d"}, "größe": [1000.0, 1.25, 16]})"),
              "[a]  # é\n\"größe\"  =  [ 1_000,1.25, 0x10 ]  # ü\nb = { c = 'd', e.f = 2.0 }\n");
    EXPECT_EQ(after_setting("a = [1.0, 2.0, 3.0]\n", {"a"}, "[2, 3, 4]"), "a = [2, 3, 4]\n");
}

TEST(TomlText, KeepsAByteOrderMarkAndAMissingLastLineBreak) {
    EXPECT_EQ(after_setting("\uFEFFa = 1\nb = 2", {"c"}, "3"), "\uFEFFa = 1\nb = 2\nc = 3");
    EXPECT_EQ(after_erasing("\uFEFFa = 1\nb = 2", {"a"}), "\uFEFFb = 2");
    EXPECT_EQ(after_erasing("a = 1\nb = 2 # two", {"b"}), "a = 1");
}

TEST(TomlText, KeepsTheSortOfQuotes) {
    EXPECT_EQ(after_setting("a = 'x'\n", {"a"}, R"("c:\\y")"), "a = 'c:\\y'\n");
    EXPECT_EQ(after_setting("a = 'x'\n", {"a"}, R"("it's")"), "a = \"it's\"\n");
    EXPECT_EQ(after_setting("a = '''\nx\n'''\n", {"a"}, R"("y\nz\n")"), "a = \"\"\"\ny\nz\n\"\"\"\n");
}

TEST(TomlText, TakesNothingInAStringForACommentOrAHeader) {
    EXPECT_EQ(after_erasing("a = \"\"\"\n[b]\n# x\"\"\"\"\nb = 1\n", {"b"}), "a = \"\"\"\n[b]\n# x\"\"\"\"\n");
}

TEST(TomlText, AddsAKeyBesideItsKin) {
    EXPECT_EQ(after_setting("[p.a]\n  body.mass = 1  # kg\n  z = 2\n", {"p", "a", "body", "drag"}, "3"),
              "[p.a]\n  body.mass = 1  # kg\n  body.drag = 3\n  z = 2\n");
    EXPECT_EQ(after_setting("[p.a]\nz = 2\n\n[p.b]\n", {"p", "a", "body", "drag"}, "3"),
              "[p.a]\nz = 2\nbody.drag = 3\n\n[p.b]\n");
    EXPECT_EQ(after_setting("a = { b.c = 1, d = 2 }\n", {"a", "b", "e"}, "3"), "a = { b.c = 1, b.e = 3, d = 2 }\n");
    EXPECT_EQ(after_setting("# b\n[p.a.b]\nz = 2\n", {"p", "a", "y"}, "1"), "[p.a]\ny = 1\n\n# b\n[p.a.b]\nz = 2\n");
}

TEST(TomlText, GivesADefinitionAHeaderNextToTheOthersOfItsKind) {
    EXPECT_EQ(after_setting("[prefab.a]\nx = 1\n# y = 2\n\n# Bang.\n[sound.a]\n", {"prefab", "tin can"},
                            R"({"block": {"shape": "box", "size": [1, 2.0, 0.5]}, "body": {"mass": "3 g"}})"),
              "[prefab.a]\nx = 1\n# y = 2\n\n[prefab.\"tin can\"]\nblock = { shape = \"box\", size = [1, 2, 0.5] }\n"
              "body.mass = \"3 g\"\n\n# Bang.\n[sound.a]\n");
}

TEST(TomlText, WritesALevelsObjectAsTheOthersAre) {
    const KeyPath path{"level", "x", "objects", "b"};
    const std::string object = R"({"prefab": "tin", "position": [1, 0, 2]})";
    const std::string section = "[level.x.objects.b]\nprefab = \"tin\"\nposition = [1, 0, 2]\n";
    EXPECT_EQ(after_setting("[level.x.objects.a]\n\n[level.x.rules.r]\n", path, object),
              "[level.x.objects.a]\n\n" + section + "\n[level.x.rules.r]\n");
    EXPECT_EQ(after_setting("[level.x.objects]\na = {}\n", path, object),
              "[level.x.objects]\na = {}\nb = { prefab = \"tin\", position = [1, 0, 2] }\n");
    EXPECT_EQ(after_setting("[level.x]\nobjects = {}\n", path, object), "[level.x]\n\n" + section);
    EXPECT_EQ(after_setting("", {"level", "x"}, R"({"objects": {"b": )" + object + R"(}, "title": "X"})"),
              "[level.x]\ntitle = \"X\"\n\n" + section);
}

TEST(TomlText, WritesWaypointsOneToALine) {
    EXPECT_EQ(after_setting("[level.x]\n", {"level", "x", "waypoints", "roads"},
                            R"({"a": {"at": [0, 0, 1], "radius": 2}, "b": {"at": [0, 0, 2]}})"),
              "[level.x]\n\n[level.x.waypoints.roads]\na = { at = [0, 0, 1], radius = 2 }\nb = { at = [0, 0, 2] }\n");
}

TEST(TomlText, PutsALongListOfTablesOneToALine) {
    const std::string words(50, 'w');
    const std::string hint = R"({"hint": ")" + words + "\"}";
    const std::string line = "    { hint = \"" + words + "\" },\n";
    EXPECT_EQ(after_setting("[r]\n", {"r", "do"}, "[" + hint + "]"), "[r]\ndo = [{ hint = \"" + words + "\" }]\n");
    EXPECT_EQ(after_setting("[r]\n", {"r", "do"}, "[" + hint + "," + hint + "]"),
              "[r]\ndo = [\n" + line + line + "]\n");
    EXPECT_EQ(after_setting("do = [{hint='" + words + "'}]\n", {"do", "1"}, hint),
              "do = [\n    {hint='" + words + "'},\n" + line + "]\n");
}

TEST(TomlText, LeavesAListsOtherElementsAndTheirCommentsAlone) {
    const std::string a = "  # first\n  { a = 0x1, k = 1, m = 1 },  # one\n";
    const std::string b = "  'b', # two\n";
    const std::string c = "  # third\n  3.0,\n";
    const std::string list = "l = [  # all\n" + a + b + c + "  # end\n]\n";
    const auto of = [](const std::string& lines) { return "l = [  # all\n" + lines + "  # end\n]\n"; };
    const std::string table = R"({"a": 1, "k": 1, "m": 1})";
    EXPECT_EQ(after_erasing(list, {"l", "0"}), of(b + c));
    EXPECT_EQ(after_setting(list, {"l"}, "[" + table + ", 3]"), of(a + c));
    EXPECT_EQ(after_setting(list, {"l"}, "[" + table + R"(, "b", true, 3])"), of(a + b + "  true,\n" + c));
    EXPECT_EQ(after_setting(list, {"l"}, R"(["b", 3, )" + table + "]"), of(b + c + a));
    EXPECT_EQ(after_setting(list, {"l"}, "[3, " + table + R"(, "b"])"), of(c + a + b));
    EXPECT_EQ(after_setting(list, {"l"}, R"([3, {"a": 1, "k": 1, "m": 2}])"),
              of(c + "  # first\n  { a = 0x1, k = 1, m = 2 },  # one\n"));
}

TEST(TomlText, TellsEqualElementsApart) {
    const std::string list = "l = [\n  1, # a\n  1, # b\n  2, # c\n  1, # d\n]\n";
    EXPECT_EQ(after_erasing(list, {"l", "0"}), "l = [\n  1, # b\n  2, # c\n  1, # d\n]\n");
    EXPECT_EQ(after_setting(list, {"l"}, "[1, 1, 1, 2]"), "l = [\n  1, # a\n  1, # b\n  1, # d\n  2, # c\n]\n");
}

TEST(TomlText, FollowsAListsWayWithCommas) {
    EXPECT_EQ(after_setting("l = [\n  1 # a\n]\n", {"l", "1"}, "2"), "l = [\n  1, # a\n  2\n]\n");
    EXPECT_EQ(after_erasing("l = [\n  1, # a\n  2\n]\n", {"l", "1"}), "l = [\n  1 # a\n]\n");
    EXPECT_EQ(after_erasing("l = [1, 2, 3]\n", {"l", "0"}), "l = [2, 3]\n");
    EXPECT_EQ(after_erasing("l = [1, 2, 3]\n", {"l", "2"}), "l = [1, 2]\n");
    EXPECT_EQ(after_erasing("l = [ 1, 2 ]\n", {"l", "1"}), "l = [ 1 ]\n");
    EXPECT_EQ(after_erasing("l = [\n  1, 2, # a\n  3,\n]\n", {"l", "1"}), "l = [\n  1, # a\n  3,\n]\n");
}

TEST(TomlText, ChangesListsOfTablesThatHaveHeaders) {
    const std::string a = "# a\n[[r.k]]\nt = 0.0\n\n[r.k.pose]\nx = 1\n";
    const std::string b = "[[r.k]]\nt = 1.0\n";
    const std::string first = R"({"t": 0, "pose": {"x": 1}})";
    EXPECT_EQ(after_setting(a + "\n" + b, {"r", "k"}, R"([{"t": 1}, )" + first + "]"), b + "\n" + a);
    EXPECT_EQ(after_setting(a, {"r", "k", "1"}, R"({"t": 2})"), a + "\n[[r.k]]\nt = 2\n");
    EXPECT_EQ(after_erasing(a + "\n" + b, {"r", "k", "0"}), b);
    EXPECT_EQ(after_erasing("[r]\n\n" + b, {"r", "k", "0"}), "[r]\nk = []\n");
}

TEST(TomlText, ErasesADefinitionWithItsTablesAndItsComment) {
    EXPECT_EQ(after_erasing("# File.\n\n# A.\n[p.a]\nx = 1\n\n# B.\n[p.b]\n\n[p.a.block]\ny = 2\n", {"p", "a"}),
              "# File.\n\n# B.\n[p.b]\n");
    EXPECT_EQ(after_erasing("[p]\nz = {}\n\n# A.\na = {}\nb = {}\n", {"p", "a"}), "[p]\nz = {}\n\nb = {}\n");
}

TEST(TomlText, KeepsACommentThatHeadsOthersToo) {
    EXPECT_EQ(after_erasing("[l.x.o]\nz = 1\n\n# Rifles.\na = 1\nb = 2\n", {"l", "x", "o", "a"}),
              "[l.x.o]\nz = 1\n\n# Rifles.\nb = 2\n");
}

TEST(TomlText, KeepsATableThatHasLostItsLastEntry) {
    EXPECT_EQ(after_erasing("[p]\nbody.mass = 1 # kg\n", {"p", "body", "mass"}), "[p]\nbody = {} # kg\n");
    EXPECT_EQ(after_erasing("[p.a]\nx = 1\n", {"p", "a", "x"}), "[p.a]\n");
    EXPECT_EQ(after_erasing("[p.a]\nx = 1\n", {"p", "a"}), "[p]\n");
    EXPECT_EQ(after_setting("[p.a]\n", {"p", "a", "body"}, "{}"), "[p.a]\nbody = {}\n");
    EXPECT_EQ(text_or_error(toml_of("[p.a]\nx = 1\n").erase({"p", "a"}, 1)), "");
    EXPECT_EQ(text_or_error(toml_of("[p]\na = 1\n").erase({"p", "a"}, 1)), "[p]\n");
}

TEST(TomlText, RenamesAKeyWhereverItIsWritten) {
    EXPECT_EQ(text_or_error(toml_of("[p . 'a']\na = 'a' # a\n[[p.\"\\u0061\".k]]\n[q.a]\n").rename({"p", "a"}, "é")),
              "[p . \"é\"]\na = 'a' # a\n[[p.\"é\".k]]\n[q.a]\n");
    EXPECT_EQ(text_or_error(toml_of("l = [{ a.x = 1, a.y = 2 }, { a = 3 }]").rename({"l", "0", "a"}, "b")),
              "l = [{ b.x = 1, b.y = 2 }, { a = 3 }]");
}

TEST(TomlText, LeavesDatesAndOddNumbersAlone) {
    const TomlText text = toml_of("[a]\nd = 1979-05-27 07:32:00 # x\nn = [nan, -inf]\nx = 1\n");
    Json table = text.meaning().at("a");
    table["x"] = std::numeric_limits<double>::infinity();
    EXPECT_EQ(text_or_error(text.set({"a"}, table)), "[a]\nd = 1979-05-27 07:32:00 # x\nn = [nan, -inf]\nx = inf\n");
}

TEST(TomlText, RefusesWhatCannotBeDone) {
    const TomlText text = toml_of("a = 1\nl = [1]\n");
    EXPECT_EQ(text_or_error(text.set({"a", "b"}, 2)), "a.toml: cannot change a.b: a is 1, not a table");
    EXPECT_EQ(text_or_error(text.set({"l", "2"}, 2)),
              "a.toml: cannot change l.2: l is a list of 1, and has no place \"2\"");
    EXPECT_EQ(text_or_error(text.rename({"a"}, "l")), "a.toml: cannot change a: \"l\" is taken");
    EXPECT_FALSE(text.rename({"l", "0"}, "x"));
    EXPECT_FALSE(text.rename({"b"}, "x"));
    EXPECT_FALSE(text.set({}, 1));
    EXPECT_FALSE(text.set({"a"}, "\xFF"));
    EXPECT_FALSE(text.set({"a"}, std::numeric_limits<std::uint64_t>::max()));
    EXPECT_FALSE(text.set({"l"}, Json::parse("[1, null]")));
    EXPECT_THAT(TomlText::parse("b.toml", std::make_shared<const std::string>("\na = ")).error().message,
                testing::StartsWith("b.toml:2:"));
}

constexpr std::string_view awkward_toml = R"(# Über.
top.dotted = 1_000
"quoted \" key" . 'x' = '''
[not.a.header] # nor a comment'''

[level.x.objects.a]  # 日本
position = [ 1.50,0x10 , -0.0 ]
  body.mass = "3 g"
  body.drag.air = 1
parts = [  # all
    # first
    { shape = "box", size = [1, 2, 3], repeat.count = 2 },  # one

    # group
    { shape = "]" }, "two", # on a line
    [1, # within
     2],
    {}
    # last
]
odd = [ 1
      , 2 # two
      , [ # none
      ] , ]
[level.x.objects.a.body.shape]
[[rig.keys]]
at = 0
[sound]
a = {b={c=[{d="""x""""}]},e.f=1,e.g=2}
[rig.keys.pose]
[[rig.keys.marks]]
m = 1
[[rig.keys.marks]]

# Second.
[[ rig . keys ]]
at = 1

[level.x]
title = "é"
# the end)";

void expect_only_the_leaf_to_change(const TomlText& text, const KeyPath& path, const Json& value) {
    if (value.is_structured()) {
        for (const auto& [key, inner] : value.items()) {
            KeyPath further = path;
            further.push_back(key);
            expect_only_the_leaf_to_change(text, further, inner);
        }
        return;
    }
    const std::string& before = *text.text();
    const std::string after = text_or_error(text.set(path, 987654));
    const std::size_t at = after.find("987654");
    ASSERT_NE(at, std::string::npos) << after;
    const std::string rest = after.substr(at + 6);
    ASSERT_TRUE(before.starts_with(after.substr(0, at)) && before.ends_with(rest)) << after;
    EXPECT_EQ(toml_of("v = [" + before.substr(at, before.size() - at - rest.size()) + "]").meaning().at("v"),
              Json::array({value}));
}

TEST(TomlText, ChangesNoByteOutsideAnyOneValue) {
    const TomlText text = toml_of("\uFEFF" + test::with_crlf(awkward_toml));
    expect_only_the_leaf_to_change(text, {}, text.meaning());
}

TEST(TomlText, MeansWhatAModelDoesAfterAnyEdits) {
    for (int seed = 0; seed < test::rounds(40, 3000); ++seed) {
        const bool has_crlf = seed % 2 == 1;
        TomlText text = toml_of(has_crlf ? "\uFEFF" + test::with_crlf(awkward_toml) : std::string(awkward_toml));
        nlohmann::json model = nlohmann::json::parse(text.meaning().dump());
        test::RandomEdits edits(seed);
        // A text that is down to one line no longer shows how its lines end.
        for (int step = 0; step < 12 && text.text()->find('\n') != std::string::npos; ++step) {
            const test::RandomEdit edit = edits.next(model);
            const Result<TomlText> changed = edit.new_key.empty() ? text.set(edit.path, Json::parse(edit.value.dump()))
                                                                  : text.rename(edit.path, edit.new_key);
            ASSERT_TRUE(changed) << changed.error().message << "\n" << edit.describe() << "\n" << *text.text();
            text = *changed;
            ASSERT_EQ(nlohmann::json::parse(toml_of(*text.text()).meaning().dump()), model) << edit.describe();
            ASSERT_EQ(std::ranges::count(*text.text(), '\r'), has_crlf ? std::ranges::count(*text.text(), '\n') : 0);
        }
    }
}

}  // namespace
}  // namespace enfilade
