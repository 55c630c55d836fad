#include <bit>

#include <gmock/gmock.h>

#include "features/presentation/sounds.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

std::string little(std::uint64_t number, std::size_t bytes) {
    std::string text;
    for (std::size_t i = 0; i < bytes; ++i) {
        text += static_cast<char>(number >> (8 * i));
    }
    return text;
}

/// It has a chunk of odd length before its samples.
std::string wav_file(std::uint64_t encoding, std::size_t bits, const std::vector<std::uint64_t>& samples,
                     std::size_t channels = 1, const std::string& extension = "") {
    const std::string format = little(encoding, 2) + little(channels, 2) + little(22'050, 4) +
                               little(22'050 * channels * bits / 8, 4) + little(channels * bits / 8, 2) +
                               little(bits, 2) + extension;
    std::string body = "WAVEfmt " + little(format.size(), 4) + format + "note" + little(3, 4) + "odd " + "data" +
                       little(samples.size() * bits / 8, 4);
    for (const std::uint64_t sample : samples) {
        body += little(sample, bits / 8);
    }
    return "RIFF" + little(body.size(), 4) + body;
}

Result<Clip> load_wav(const std::string& bytes) {
    const Scratch folder;
    folder.write("sounds/a.wav", bytes);
    const LoadedGame loaded = try_game(folder, "[sound.a]\nfile = 'sounds/a.wav'");
    if (!loaded.game) {
        return Error{loaded.problems.at(0).message};
    }
    return *loaded.game->content->all("sound")[0].prepared<Clip>();
}

TEST(Wav, ReadsEveryCommonFormatAlike) {
    const std::string pcm_extension =
        little(22, 2) + little(24, 2) + little(4, 4) + little(1, 2) + std::string(14, 'x');
    for (const std::string& file :
         {wav_file(1, 8, {192, 0}), wav_file(1, 16, {0x4000, 0x8000}), wav_file(1, 24, {0x400000, 0x800000}),
          wav_file(1, 32, {0x40000000, 0x80000000}), wav_file(0xFFFE, 24, {0x400000, 0x800000}, 1, pcm_extension),
          wav_file(3, 32, {std::bit_cast<std::uint32_t>(0.5F), std::bit_cast<std::uint32_t>(-1.0F)}),
          wav_file(3, 64, {std::bit_cast<std::uint64_t>(0.5), std::bit_cast<std::uint64_t>(-1e300)}),
          wav_file(1, 16, {0x2000, 0x6000, 0x8000, 0x8000}, 2)}) {
        const Result<Clip> clip = load_wav(file);
        ASSERT_TRUE(clip) << clip.error().message;
        EXPECT_EQ(clip->rate, 22'050);
        EXPECT_THAT(clip->samples, testing::ElementsAre(0.5F, -1.0F));
    }
}

TEST(Wav, NamesTheFileAndWhatIsWrongWithIt) {
    using testing::HasSubstr;
    EXPECT_THAT(load_wav("OggS and so forth").error().message, HasSubstr("\"sounds/a.wav\": it is not a WAV file"));
    EXPECT_THAT(load_wav(wav_file(17, 8, {1})).error().message, HasSubstr("compressed"));
    EXPECT_THAT(load_wav(wav_file(3, 16, {1})).error().message, HasSubstr("16 bits"));
    EXPECT_THAT(load_wav(wav_file(1, 16, {1}, 0)).error().message, HasSubstr("no channels"));
    EXPECT_THAT(load_wav(wav_file(1, 16, {})).error().message, HasSubstr("no samples"));
    EXPECT_THAT(load_wav(wav_file(3, 32, {0x7FC00000})).error().message, HasSubstr("not a finite number"));
    EXPECT_THAT(problems_in("[sound.a]\nfile = 'none.wav'"), testing::ElementsAre(HasSubstr("none.wav")));
}

TEST(Wav, IsRefusedWhereverItIsCutShort) {
    const std::string whole = wav_file(1, 16, {1, 2, 3});
    for (std::size_t length = 0; length < whole.size(); ++length) {
        EXPECT_FALSE(load_wav(whole.substr(0, length))) << length;
    }
}

}  // namespace
}  // namespace enfilade::test
