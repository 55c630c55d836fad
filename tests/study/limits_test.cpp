#include "study/laboratory.hpp"
#include "study/stimuli.hpp"
#include "support/memory_cap.hpp"

namespace enfilade::test {
namespace {

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (; times > 0; --times) {
        all += text;
    }
    return all;
}

class StudyLimits : public Laboratory {
protected:
    Result<TrialData> read(const std::string& table) const {
        return read_trials(Texts{home.write("a.csv", table)}, false);
    }

    static std::string header_with(int more_columns) {
        std::string header = "participant,trial,armed,response,rt_ms";
        for (int column = 0; column < more_columns; ++column) {
            header += ",c" + std::to_string(column);
        }
        return header + "\n";
    }

    MemoryCap cap{std::size_t{200} << 20U};
};

TEST_F(StudyLimits, ARunHasAtMostTwoThousandTrialsAndFiveHundredForPractice) {
    EXPECT_TRUE(prepare("1", {"trials=2000", "practice_trials=500"}));
    EXPECT_THAT(shelf.open("standard", Texts{"trials=2001"}), fails_with("from 1 to 2000"));
    EXPECT_THAT(shelf.open("standard", Texts{"practice_trials=1000000000"}), fails_with("from 0 to 500"));
}

TEST_F(StudyLimits, ATrialFileThatIsTooLargeIsNotRead) {
    resize_file(home.write("a.csv", header_with(0)), (std::size_t{64} << 20U) + 1);
    EXPECT_THAT(read_trials(Texts{home / "a.csv"}, false), fails_with("the limit is 67108864"));
}

TEST_F(StudyLimits, ShortRowsUnderAWideHeaderCannotFillTheMemory) {
    const std::string row = "1,1,1,none\n";
    EXPECT_TRUE(read(header_with(995) + row));
    EXPECT_THAT(read(header_with(996) + row),
                fails_with("a.csv:1: the report has more columns than the limit of 1,000"));
    EXPECT_THAT(read(header_with(995) + repeated(row, 10'001)), fails_with("more cells than the limit of 10,000,000"));
    EXPECT_THAT(read(std::string(201, 'x') + "," + header_with(0)), fails_with("longer than the limit of 200 bytes"));
}

TEST_F(StudyLimits, AListHasAtMostTenThousandStimuli) {
    Study study = must(shelf.open("standard", {}));
    study.stimuli = home.write("a.csv", "id,coat,armed,unarmed\n" + repeated("r,red,gun,cup\n", 10'001));
    EXPECT_THAT(list_stimuli(content(), study),
                fails_with("a.csv: it has more rows of stimuli than the limit of 10,000"));
}

}  // namespace
}  // namespace enfilade::test
