#include "core/csv.hpp"

#include <gmock/gmock.h>

#include "enfilade/core/random.hpp"
#include "support/memory_cap.hpp"

namespace enfilade {
namespace {

using namespace std::string_view_literals;
using CsvCells = std::vector<std::vector<std::string>>;

CsvCells cells_of(std::string_view bytes) {
    const Csv csv = *parse_csv(bytes, "t.csv");
    CsvCells cells;
    for (const CsvRow& row : csv.rows) {
        cells.push_back(row.cells);
    }
    return cells;
}

Result<double> last_number(std::string_view bytes) {
    const Csv csv = *parse_csv(bytes, "t.csv");
    return csv.number(csv.rows.back(), 1, "the size");
}

TEST(Csv, ReadsEverySeparatorLineEndAndEncodingAlike) {
    for (const std::string_view bytes :
         {"a,é\n1,2\n"sv, "a;é\r\n1;2"sv, "a\té\r1\t2\r"sv, "a|é\n1|2"sv, " a , é \n\n,\n# note\n1, 2"sv,
          "a   é\n  1 2"sv, "sep=:\na:é\n1:2"sv, "\uFEFFa,é\n1,2"sv, "a,\xE9\n1,2"sv,
          "\xFF\xFE\x61\0,\0\xE9\0\n\0\x31\0,\0\x32\0"sv, "\0a\0,\0\xE9\0\n\0\x31\0,\0\x32"sv}) {
        EXPECT_EQ(cells_of(bytes), (CsvCells{{"a", "é"}, {"1", "2"}})) << bytes;
    }
    EXPECT_EQ(cells_of("\xFF\xFE\x3C\xD8\xAF\xDF"), (CsvCells{{"🎯"}}));
    EXPECT_EQ(cells_of("\x80"), (CsvCells{{"€"}}));
}

TEST(Csv, QuotesHoldSeparatorsQuotesAndLineEnds) {
    const std::string_view text = "\"a,b\",\"say \"\"hi\"\"\",\" x\r\ny\"\n1,\"\",3\n";
    EXPECT_EQ(cells_of(text), (CsvCells{{"a,b", "say \"hi\"", " x\ny"}, {"1", "", "3"}}));
    EXPECT_EQ(parse_csv(text, "t.csv")->rows[1].line, 3);
}

TEST(Csv, FindsAHeaderBelowATitleHoweverItIsSpelled) {
    const Csv csv = *parse_csv("Results, in full\n\nname;RT ms (raw)\nx;1\n", "t.csv");
    constexpr std::array names{"rt_ms"sv};
    EXPECT_EQ(csv.rows[0].column(names), std::nullopt);
    EXPECT_EQ(csv.rows[1].column(names), 1);
}

TEST(Csv, TakesACommaAsADecimalMarkOnlyWhenTheFileShowsThatItIs) {
    EXPECT_EQ(*last_number("0,5;0,25\n1;1,250"), 1.25);
    EXPECT_EQ(*last_number("a,\"0,250\""), 0.25);
    EXPECT_THAT(last_number("a,\"1,250\"").error().message, testing::HasSubstr("\"1,250\" is unclear"));
}

TEST(Csv, ErrorsNameFileLineAndCause) {
    EXPECT_EQ(last_number("a,b\n\n1,nan").error().message, "t.csv:3: the size \"nan\" is not a number");
    EXPECT_EQ(last_number("a,b\n1,2\n1").error().message, "t.csv:3: the size is missing");
    EXPECT_EQ(parse_csv("a,b\n1,\"2\n3,4", "t.csv").error().message, "t.csv:2: a quote opens here and is never closed");
    EXPECT_THAT(parse_csv("PK\x03\x04", "t.csv").error().message, testing::HasSubstr("save the table as CSV"));
}

TEST(Csv, AnyJumbleGivesRowsInOrderOrAnError) {
    constexpr std::string_view pieces = "\"\",,;\t\n\r #a1.-\xFF\xFE\xC3\0"sv;
    Random random{4};
    for (int trial = 0; trial < 5000; ++trial) {
        std::string bytes(random.below(24), ' ');
        std::ranges::generate(bytes, [&] { return pieces[random.below(pieces.size())]; });
        if (const Result<Csv> csv = parse_csv(bytes, "t.csv")) {
            EXPECT_TRUE(std::ranges::is_sorted(csv->rows, {}, &CsvRow::line));
        } else {
            EXPECT_THAT(csv.error().message, testing::StartsWith("t.csv:"));
        }
    }
}

TEST(Csv, RefusesMoreColumnsRowsOrCellsThanItsLimitsBeforeItKeepsAny) {
    const auto refusal = [](const std::string& row, int times) {
        std::string text = "sep=,\n";
        for (; times > 0; --times) {
            text += row;
        }
        const test::MemoryCap cap(std::size_t{100} << 20U);
        return parse_csv(text, "t.csv").error().message;
    };
    EXPECT_EQ(refusal(std::string(16'383, ',') + "a\n", 1), "");
    EXPECT_EQ(refusal(std::string(16'384, ',') + "a\n", 1), "t.csv:2: the row has more cells than the limit of 16,384");
    EXPECT_EQ(refusal("a\n", 1'048'577), "t.csv:1048578: the table has more rows than the limit of 1,048,576");
    EXPECT_EQ(refusal(std::string(9999, ',') + "a\n", 1001),
              "t.csv:1002: the table has more cells than the limit of 10,000,000");
}

}  // namespace
}  // namespace enfilade
