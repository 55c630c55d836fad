#include "study/photograph.hpp"

#include <gmock/gmock.h>

namespace enfilade::test {
namespace {

TEST(Photographs, StandAsTheirExifDataAsk) {
    using namespace std::string_literals;
    // 1 2 3
    // 4 5 6
    Image stored{3, 2};
    for (const char digit : "123456"s) {
        stored.rgba.resize(stored.rgba.size() + 4, static_cast<std::uint8_t>(digit));
    }
    const auto rows_with = [&](const std::string& tiff) {
        const Image shown = upright(stored, "\xFF\xD8\xFF\xE0\0\4..\xFF\xE1\0\x22"s + "Exif\0\0"s + tiff);
        std::string rows;
        for (std::size_t i = 0; i < shown.rgba.size() / 4; ++i) {
            rows += (i > 0 && i % shown.width == 0 ? "/" : "") + std::string(1, static_cast<char>(shown.rgba[4 * i]));
        }
        return rows;
    };
    for (char way = 1; const char* rows : {"123/456", "321/654", "654/321", "456/123", "14/25/36", "41/52/63",
                                           "63/52/41", "36/25/14", "123/456"}) {
        const std::string big = "MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0"s + way;
        EXPECT_EQ(rows_with(big), rows);
        EXPECT_EQ(rows_with("II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0"s + way + '\0'), rows);
        for (std::size_t size = 0; size < big.size(); ++size) {
            EXPECT_EQ(rows_with(big.substr(0, size)), "123/456");
        }
        ++way;
    }
}

}  // namespace
}  // namespace enfilade::test
