#include "audio/synthesis.hpp"

#include <gmock/gmock.h>

#include "audio/listen.hpp"
#include "features/presentation/sounds.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

Signal made(const std::string& recipe) {
    const auto game = make_game("[sound.a]\n" + recipe);
    return synthesise(game->content->all("sound")[0].get<Sound>()).samples;
}

TEST(Synthesis, AToneHasItsPitchAndFallsBySixtyDecibelsOverItsDecay) {
    const Signal tone = made("layers = [{ wave = 'sine', pitch = 1000, decay = 1.5 }]");
    EXPECT_FLOAT_EQ(peak_of(tone), 1);
    EXPECT_GT(strength_at(tone, 1000), 20 * strength_at(tone, 1100));
    EXPECT_NEAR(peak_of(between(tone, 0.5F, 0.51F)), 0.1, 0.005);
    EXPECT_LE(tone.size(), to_samples(1.51F));
}

TEST(Synthesis, WavesHaveTheirHarmonics) {
    const auto harmonic = [](const std::string& wave, int number) {
        const Signal tone = made("loop = 0.1\nlayers = [{ wave = '" + wave + "', pitch = 400, steady = true }]");
        return strength_at(tone, 400 * number) / strength_at(tone, 400);
    };
    EXPECT_NEAR(harmonic("saw", 2), 1.0 / 2, 0.01);
    EXPECT_NEAR(harmonic("square", 2), 0, 0.01);
    EXPECT_NEAR(harmonic("square", 3), 1.0 / 3, 0.01);
    EXPECT_NEAR(harmonic("triangle", 3), 1.0 / 9, 0.01);
}

TEST(Synthesis, ASweepArrivesAndNotesRepeatInSemitones) {
    const Signal tune = made(
        "layers = [{ wave = 'sine', pitch = 2000, pitch_to = 500, sweep = 0.05, hold = 0.2, "
        "decay = 0.01, delay = 0.1, notes = [0, 12], interval = 0.3, fade = 0.5 }]");
    EXPECT_LT(peak_of(between(tune, 0, 0.099F)), 1e-9);
    const double first = strength_at(between(tune, 0.2F, 0.3F), 500);
    EXPECT_GT(first, 0.9);
    EXPECT_NEAR(strength_at(between(tune, 0.5F, 0.6F), 1000), first / 2, 0.02);
}

TEST(Synthesis, FiltersCutTwelveDecibelsAnOctave) {
    const auto third_over_first = [](const std::string& filter) {
        const Signal tone =
            made("loop = 0.1\nlayers = [{ wave = 'square', pitch = 500, steady = true, " + filter + " }]");
        return 3 * strength_at(tone, 1500) / strength_at(tone, 500);
    };
    EXPECT_NEAR(third_over_first("lowpass = 100"), 1.0 / 9, 0.005);
    EXPECT_NEAR(third_over_first("highpass = 6000"), 9, 0.2);
}

TEST(Synthesis, AnEchoComesBackAndATailRingsOn) {
    const std::string pip = "\nlayers = [{ wave = 'sine', pitch = 200, attack = 0.01, decay = 0.1 }]";
    const Signal echoed = made("echo = 0.5\necho_delay = 0.3" + pip);
    EXPECT_LT(peak_of(between(echoed, 0.2F, 0.29F)), 0.001);
    EXPECT_NEAR(peak_of(between(echoed, 0.3F, 0.4F)), 0.5, 0.03);
    const Signal ringing = made("tail = 0.5\ntail_length = 2" + pip);
    EXPECT_NEAR(20 * std::log10(level_of(between(ringing, 0.3F, 0.7F)) / level_of(between(ringing, 1.3F, 1.7F))), 30,
                5);
}

TEST(Synthesis, ALoopJoinsAsSmoothlyAsItRuns) {
    const Signal loop = made(R"(loop = 1.3
tail = 0.3
layers = [{ steady = true, lowpass = 60, wobble = 0.7, wobble_rate = 1.1 },
          { steady = true, wave = "sine", pitch = 51.37 },
          { wave = "sine", pitch = 40, delay = 1.1, attack = 0.1, decay = 2 }])");
    ASSERT_EQ(loop.size(), 62'400U);
    const auto bend = [&](std::size_t at) {
        return std::abs(loop[at] - 2 * loop[(at + 1) % loop.size()] + loop[(at + 2) % loop.size()]);
    };
    float sharpest = 0;
    for (std::size_t i = 0; i + 2 < loop.size(); ++i) {
        sharpest = std::max(sharpest, bend(i));
    }
    EXPECT_LT(sharpest, 0.001);
    EXPECT_LE(bend(loop.size() - 1), sharpest);
    EXPECT_LE(bend(loop.size() - 2), sharpest);
}

TEST(Synthesis, GivesTheSameSamplesEveryTimeAndNoneForSilence) {
    const std::string recipe = "layers = [{ wave = 'crackle' }, { lowpass = 900, wobble = 1 }]";
    EXPECT_EQ(made(recipe), made(recipe));
    EXPECT_TRUE(made("").empty());
    EXPECT_TRUE(made("tail = 1\nlayers = [{ gain = 0 }]").empty());
}

TEST(Synthesis, RefusesRecipesThatMakeNoSense) {
    const auto says = [](const char* text) { return testing::Contains(testing::HasSubstr(text)); };
    EXPECT_THAT(problems_in("[sound.a]\nlayers = [{ steady = true }]"), says("loop length"));
    EXPECT_THAT(problems_in("[sound.a]\nlayers = [{ lowpass_to = 90 }]"), says("needs a lowpass"));
    EXPECT_THAT(problems_in("[sound.a]\nlayers = [{ notes = [] }]"), says("1 to 256"));
    EXPECT_THAT(problems_in("[sound.a]\nlayers = [{ hold = 20, decay = 20 }]"), says("at most 30"));
    EXPECT_THAT(problems_in("[sound.a]\nlayers = [{ hold = 25, notes = [0,0,0,0,0], partials = [2,3,4,5] }]"),
                says("600"));
    EXPECT_THAT(problems_in("[sound.a]\nfile = 'a.wav'\nlayers = [{}]"), says("takes no layers"));
}

TEST(Synthesis, EveryShippedSoundIsAudibleAndEndsQuietly) {
    const auto game = make_game("", Base::shipped);
    ASSERT_FALSE(game->content->all("sound").empty());
    for (const Definition& definition : game->content->all("sound")) {
        SCOPED_TRACE(definition.name());
        const Signal samples = synthesise(definition.get<Sound>()).samples;
        ASSERT_GT(samples.size(), 500U);
        EXPECT_GT(level_of(samples), 0.02);
        EXPECT_TRUE(definition.get<Sound>().loop || peak_of(std::span(samples).last(48)) < 0.005F);
    }
}

}  // namespace
}  // namespace enfilade::test
