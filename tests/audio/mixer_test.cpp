#include "audio/mixer.hpp"

#include <algorithm>
#include <csignal>

#include <gtest/gtest.h>
#include <sys/resource.h>

#include "audio/listen.hpp"
#include "enfilade/features/presentation/presentation.hpp"
#include "support/scene.hpp"

namespace enfilade::test {
namespace {

constexpr std::string_view test_sounds = R"(
[sound]
low = { distance = 2, volume = 0.5, layers = [{ wave = "sine", pitch = 200, hold = 0.3 }] }
high = { distance = 2, volume = 0.5, layers = [{ wave = "sine", pitch = 3000, hold = 0.3 }] }
wide = { distance = 1000, layers = [{ wave = "sine", pitch = 200, partials = [30], hold = 0.3 }] }
hum = { distance = 2, loop = 0.1, volume = 0.5, layers = [{ wave = "sine", pitch = 500, steady = true }] }
empty = {}
[effect]
low.sound = "low"
high.sound = "high"
wide.sound = "wide"
empty.sound = "empty"
mute = {}
)";

struct Heard {
    Signal left;
    Signal right;
};

class Listening {
public:
    explicit Listening(std::string_view toml = test_sounds, Base base = Base::nothing)
        : scene(toml, base), mixer(keep_off_hardware(scene.play.game()->content), Mixer::Output::loopback) {}

    void cue(std::string_view effect, Vec3 position, EntityId by = EntityId::none) {
        scene.world().emit(
            Cue{.effect = *scene.world().content().find<EffectId>(effect), .position = position, .by = by});
    }

    /// One frame for each tick.
    Heard listen(double seconds) {
        Heard heard;
        for (Tick tick = 0; tick < to_ticks(seconds); ++tick) {
            mixer.hear(scene.world());
            mixer.update(head.position, head.rotation, self, tick_seconds);
            const Signal frames = mixer.render(sample_rate / ticks_per_second);
            for (std::size_t i = 0; i < frames.size(); i += 2) {
                heard.left.push_back(frames[i]);
                heard.right.push_back(frames[i + 1]);
            }
            scene.run(1);
        }
        return heard;
    }

    TestScene scene;
    Mixer mixer;
    Transform head;
    EntityId self{777};

private:
    static std::shared_ptr<const Content> keep_off_hardware(std::shared_ptr<const Content> content) {
        setenv("ALSOFT_DRIVERS", "null", 1);
        return content;
    }
};

double onset_of(std::span<const float> samples) {
    const auto first = std::ranges::find_if(samples, [](float sample) { return std::abs(sample) > 1e-3F; });
    return static_cast<double>(first - samples.begin()) / sample_rate;
}

std::string with_hum(std::string_view keys = "") {
    return std::string(test_sounds) + "[level.test.objects.fan]\nposition = [-4, 0, 0]\nsound = { name = 'hum'" +
           std::string(keys) + " }\n";
}

TEST(Mixer, IsSilentUntilSomethingSounds) {
    Listening room;
    ASSERT_TRUE(room.mixer.has_output());
    room.cue("mute", {});
    room.cue("empty", {});
    room.cue("low", {NAN, 0, 0});
    room.scene.world().emit(Cue{});
    EXPECT_EQ(peak_of(room.listen(0.2).left), 0);
}

TEST(Mixer, PlaysASoundAsNewContentHasIt) {
    Listening room;
    room.cue("low", {0, 0, -1});
    room.listen(0.1);
    std::string changed(test_sounds);
    changed.replace(changed.find("pitch = 200"), 11, "pitch = 700");
    room.scene.reload(make_game(changed));
    room.mixer.take_up(room.scene.play.game()->content);
    room.cue("low", {0, 0, -1});
    const Signal left = room.listen(0.3).left;
    EXPECT_GT(strength_at(between(left, 0.1F, 0.3F), 700), 0.2);
    EXPECT_LT(strength_at(between(left, 0.1F, 0.3F), 200), 0.01);
}

TEST(Mixer, PutsASoundOnItsSideAndFollowsTheHead) {
    Listening room;
    room.cue("low", {2, 0, 0});
    const Heard before = room.listen(0.1);
    EXPECT_GT(level_of(before.right), 4 * level_of(before.left));
    room.head.rotation = facing(pi);
    room.listen(0.05);
    const Heard after = room.listen(0.1);
    EXPECT_GT(level_of(after.left), 4 * level_of(after.right));
    room.head.rotation = facing(-pi / 2);
    room.head.position = {2, 0, -2};
    room.listen(0.05);
    const Heard turned = room.listen(0.05);
    EXPECT_GT(level_of(turned.right), 4 * level_of(turned.left));
}

TEST(Mixer, ASoundIsATenthAsLoudTenTimesAsFarAway) {
    const auto peak_from = [](float distance) {
        Listening room;
        room.cue("low", {0, 0, -distance});
        return strength_at(between(room.listen(0.3).left, 0.1F, 0.3F), 200);
    };
    EXPECT_GT(peak_from(2), 0.2);
    EXPECT_NEAR(peak_from(1) / peak_from(2), 1, 0.01);
    EXPECT_NEAR(peak_from(20) / peak_from(2), 0.1, 0.002);
}

TEST(Mixer, AFarSoundIsDuller) {
    const auto brightness_from = [](float distance) {
        Listening room;
        room.cue("wide", {0, 0, -distance});
        const Signal left = room.listen(distance / 343 + 0.25).left;
        const auto steady = std::span(left).last(to_samples(0.1F));
        return strength_at(steady, 6000) / strength_at(steady, 200);
    };
    EXPECT_LT(brightness_from(500), brightness_from(5) / 2);
}

TEST(Mixer, TheShippedPlateRingsBackFromAKilometreAtTheSpeedOfSound) {
    Listening range("", Base::shipped);
    range.cue("target_hit", {0, 0, -1000});
    const Signal left = range.listen(3.3).left;
    EXPECT_NEAR(onset_of(left), 1000 / 343.0, 0.02);
    EXPECT_GT(peak_of(left), 0.03);
}

TEST(Mixer, TheShippedSoundsOfAFightAreHeardAndBlastsStandAboveThemWithoutClipping) {
    Listening range("", Base::shipped);
    const auto peak = [&](std::string_view effect) {
        range.mixer.reset();
        range.listen(0.1);
        range.cue(effect, {0, 0, -4});
        return peak_of(range.listen(0.6).left);
    };
    float loudest = 0;
    for (const char* effect : {"swing_light", "swing_heavy", "blade_hit", "blade_glance", "bow_draw", "bow_loose",
                               "spell_charge", "spell_cast", "impact_flesh", "limb_lost", "impact_dummy",
                               "dummy_limb_lost", "body_fall", "hard_landing", "crate_break", "status_burn"}) {
        const float heard = peak(effect);
        EXPECT_GT(heard, 0.04) << effect;
        loudest = std::max(loudest, heard);
    }
    for (const char* effect : {"explosion_large", "explosion_small", "explosion_fire"}) {
        EXPECT_GT(peak(effect), loudest) << effect;
        EXPECT_LT(peak(effect), 1) << effect;
    }
}

TEST(Mixer, TheListenersOwnCuesSoundAtTheHead) {
    Listening room;
    room.cue("low", {300, 0, 0}, room.self);
    const Heard heard = room.listen(0.2);
    EXPECT_LT(onset_of(heard.left), 0.005);
    EXPECT_GT(level_of(heard.left), 0.15);
    EXPECT_NEAR(level_of(heard.left), level_of(heard.right), 1e-3);
}

TEST(Mixer, AnEmitterLoopsMovesWithItsEntityAndEndsWithIt) {
    Listening room(with_hum());
    const Heard heard = room.listen(0.6);
    const auto late = between(heard.left, 0.2F, 0.6F);
    EXPECT_GT(level_of(late), 0.1);
    // All of it is the tone: a gap or a restart would spread it.
    EXPECT_NEAR(strength_at(late, 500) / level_of(late), std::numbers::sqrt2, 0.001);
    room.scene.get<Transform>("fan").position.x = 4;
    room.listen(0.05);
    EXPECT_NEAR(level_of(room.listen(0.1).right), level_of(late), 0.002);
    room.scene.world().destroy(room.scene["fan"]);
    room.listen(0.1);
    EXPECT_EQ(peak_of(room.listen(0.1).right), 0);
}

TEST(Mixer, AnEmitterCanBeHeardEverywhereAndAtAnotherPitch) {
    Listening room(with_hum(", everywhere = true, pitch = 2"));
    room.head.position = {5000, 0, 0};
    const Heard heard = room.listen(0.2);
    EXPECT_GT(strength_at(heard.left, 1000), 0.2);
    EXPECT_NEAR(level_of(heard.left), level_of(heard.right), 1e-3);
}

TEST(Mixer, PauseHoldsWhatPlaysAndWhatTravels) {
    Listening room;
    room.cue("low", {});
    room.cue("wide", {0, 0, -343});
    room.listen(0.1);
    room.mixer.pause(true);
    room.listen(0.05);
    EXPECT_EQ(peak_of(room.listen(1.5).left), 0);
    room.mixer.pause(false);
    const Signal left = room.listen(1).left;
    EXPECT_GT(level_of(between(left, 0, 0.15F)), 0.15);
    EXPECT_EQ(peak_of(between(left, 0.6F, 0.88F)), 0);
    EXPECT_GT(peak_of(between(left, 0.9F, 1)), 0.1);
}

TEST(Mixer, ResetForgetsEverything) {
    Listening room;
    room.cue("low", {});
    room.cue("wide", {0, 0, -100});
    room.listen(0.1);
    room.mixer.reset();
    room.listen(0.05);
    EXPECT_EQ(peak_of(room.listen(0.5).left), 0);
}

TEST(Mixer, TheMasterVolumeScalesAll) {
    Listening room(with_hum());
    room.listen(0.05);
    const double full = level_of(room.listen(0.1).left);
    room.mixer.set_volumes({.master = 0.25F});
    room.listen(0.05);
    EXPECT_NEAR(level_of(room.listen(0.1).left) / full, 0.25, 0.005);
}

TEST(Mixer, TheTabletsChannelsSoundThroughPauseSlowTimeAndReset) {
    for (const Channel channel : {Channel::system, Channel::notification, Channel::touch}) {
        Listening room(with_hum());
        room.listen(0.05);
        room.mixer.set_rate(0.5F);
        room.mixer.play(*room.scene.world().content().find<SoundId>("high"), channel);
        room.listen(0.05);
        const Signal slowed = room.listen(0.05).left;
        EXPECT_GT(strength_at(slowed, 3000), 0.1);
        EXPECT_GT(strength_at(slowed, 250), 0.1);
        EXPECT_LT(strength_at(slowed, 500), 0.01);
        room.mixer.pause(true);
        room.listen(0.05);
        const Signal paused = room.listen(0.05).left;
        EXPECT_NEAR(strength_at(paused, 3000), strength_at(slowed, 3000), 0.01);
        EXPECT_LT(strength_at(paused, 250), 0.01);
        room.mixer.reset();
        EXPECT_GT(strength_at(room.listen(0.05).left, 3000), 0.1);
    }
}

TEST(Mixer, EachVolumeScalesOnlyItsOwn) {
    const auto heard = [](const Volumes& volumes, Channel channel) {
        Listening room(with_hum());
        room.mixer.pause(true);
        room.mixer.play(*room.scene.world().content().find<SoundId>("high"), channel);
        room.mixer.pause(false);
        room.mixer.set_volumes(volumes);
        room.listen(0.1);
        const Signal left = room.listen(0.1).left;
        return glm::dvec2(strength_at(left, 500), strength_at(left, 3000));
    };
    const glm::dvec2 full = heard({1, 1, 1, 1, 1}, Channel::system);
    for (const auto& [channel, share] :
         {std::pair(Channel::system, 0.3), {Channel::notification, 0.2}, {Channel::touch, 0.0}}) {
        const glm::dvec2 shares = heard({0.5F, 0.8F, 0.6F, 0.4F, 0}, channel) / full;
        EXPECT_NEAR(shares.x, 0.4, 0.005);
        EXPECT_NEAR(shares.y, share, 0.005);
    }
}

TEST(Mixer, AFloodOnOneChannelCutsNothingOnAnother) {
    Listening room;
    room.mixer.set_volumes({.touch = 0.1F});
    room.mixer.play(*room.scene.world().content().find<SoundId>("high"), Channel::notification);
    room.mixer.play({}, Channel::notification);
    for (int i = 0; i < 40; ++i) {
        room.mixer.play(*room.scene.world().content().find<SoundId>("low"), Channel::touch);
    }
    EXPECT_GT(strength_at(room.listen(0.1).left, 3000), 0.1);
}

TEST(Mixer, ALoudSoundDisplacesQuietOnesButNotTheOtherWayRound) {
    const auto strength_over_crowd = [](float crowd_distance, float distance) {
        std::string toml(test_sounds);
        for (std::size_t i = 0; i < 2 * Speakers::world_channels; ++i) {
            toml += "[level.test.objects.fan" + std::to_string(i) + "]\nsound = 'hum'\nposition = [0, 0, " +
                    std::to_string(crowd_distance) + "]\n";
        }
        Listening room(toml);
        room.listen(0.05);
        room.cue("high", {0, 0, -distance});
        return strength_at(between(room.listen(0.4).left, 0.2F, 0.4F), 3000);
    };
    EXPECT_GT(strength_over_crowd(60, 20), 0.01);
    EXPECT_LT(strength_over_crowd(30, 40), 1e-4);
}

TEST(Mixer, ABarrageNeverClips) {
    Listening room;
    Signal right;
    for (int tick = 0; tick < 30; ++tick) {
        for (int i = 0; i < 200; ++i) {
            room.cue(i % 2 == 0 ? "wide" : "low", {1, 0, 0});
        }
        mix_in(right, room.listen(tick_seconds).right, right.size());
    }
    EXPECT_FLOAT_EQ(peak_of(right), 1);
    // Clipping would hold the wave at full scale for much of each cycle.
    EXPECT_LT(std::ranges::count_if(right, [](float sample) { return std::abs(sample) > 0.9999F; }),
              right.size() / 100);
}

TEST(Mixer, TwoLiveSideBySide) {
    Listening loud;
    Listening quiet;
    loud.cue("low", {});
    EXPECT_GT(peak_of(loud.listen(0.1).left), 0.2);
    EXPECT_EQ(peak_of(quiet.listen(0.1).left), 0);
    EXPECT_GT(peak_of(loud.listen(0.1).left), 0.2);
}

/// OpenAL reads its settings once, so this runs in a process of its own. ALSA is given a setup with no device.
int play_without_a_device() {
    const Scratch folder;
    setenv("ALSOFT_DRIVERS", "alsa", 1);
    setenv("ALSA_CONFIG_PATH", folder.write("alsa.conf", "\n").c_str(), 1);
    TestScene scene(with_hum());
    Mixer mixer(scene.play.game()->content);
    mixer.hear(scene.world());
    mixer.update({}, unrotated, EntityId::none, 5);
    mixer.pause(true);
    mixer.set_volumes({.master = 0.5F});
    mixer.reset();
    return mixer.has_output() || peak_of(mixer.render(100)) > 0 ? 1 : 0;
}

TEST(Mixer, WithNoDeviceDoesNothingAndSaysNothing) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT(std::exit(play_without_a_device()), testing::ExitedWithCode(0), testing::Eq(""));
}

/// The device writes a file, and is lost when the file may grow no more.
int lose_the_device_and_find_it_again() {
    const Scratch folder;
    setenv("ALSOFT_DRIVERS", "wave", 1);
    setenv("ALSOFT_CONF", folder.write("openal.conf", "[wave]\nfile = " + (folder / "out.wav").string()).c_str(), 1);
    TestScene scene(with_hum());
    Mixer mixer(scene.play.game()->content);
    const auto play_until = [&](const auto& done) {
        for (int frame = 0; frame < 10'000 && !done(); ++frame) {
            mixer.hear(scene.world());
            mixer.update({}, unrotated, EntityId::none, 0.1F);
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
        return done();
    };
    const auto is_heard = [&] { return folder.read("out.wav").find_first_not_of('\0', 1000) != std::string::npos; };
    const bool was_heard = play_until(is_heard);
    rlimit roomy{};
    getrlimit(RLIMIT_FSIZE, &roomy);
    const rlimit full{1000, roomy.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    const bool was_lost = play_until([&] { return !mixer.has_output(); });
    setrlimit(RLIMIT_FSIZE, &roomy);
    std::filesystem::remove(folder / "out.wav");
    return was_heard && was_lost && play_until(is_heard) ? 0 : 1;
}

TEST(Mixer, PlaysOnOnceALostDeviceIsBack) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT(std::exit(lose_the_device_and_find_it_again()), testing::ExitedWithCode(0), "");
}

TEST(Mixer, TheShippedSunBotsAndGrabberAreHeardWithoutClipping) {
    Listening city("", Base::shipped);
    const auto peak = [&](std::string_view effect, float distance) {
        city.mixer.reset();
        city.listen(0.1);
        city.cue(effect, {0, 0, -distance});
        return peak_of(city.listen(0.7).left);
    };
    for (const char* effect : {"sizzle", "grabber_take", "grabber_drop", "grabber_launch", "leech_wind_up",
                               "leech_shock", "bot_sparks", "bot_shut_down", "bot_death", "eye_fire"}) {
        const float heard = peak(effect, 1);
        EXPECT_GT(heard, 0.04) << effect;
        EXPECT_LT(heard, 1) << effect;
    }
    // Warnings must carry from where they are given.
    for (const char* effect : {"eye_lock", "eye_fire", "load_fault"}) {
        EXPECT_GT(peak(effect, 35), 0.04) << effect;
    }
}

TEST(Mixer, OneTrackOfAnAmbienceIsHeardAloneAndAtOnce) {
    Listening room(std::string(test_sounds) + R"([ambience.night]
loops = ["hum"]
tracks.owls = { every = 60, sounds = [{ sound = "low", spatial = false }] }
tracks.bats = { every = 0.05, sounds = [{ sound = "high", spatial = false }] }
)");
    room.mixer.hear_only({0}, "owls");
    room.mixer.update(room.head.position, room.head.rotation, room.self, 0.1F);
    const Signal both = room.mixer.render(sample_rate / 4);
    Signal left;
    for (std::size_t i = 0; i < both.size(); i += 2) {
        left.push_back(both[i]);
    }
    EXPECT_GT(strength_at(left, 200), 30 * std::max({strength_at(left, 3000), strength_at(left, 500), 1e-4}));
}

TEST(Mixer, AmbienceKeepsItsIntervalsAndNeverComesFromTheDeadZone) {
    Listening room(R"(
[sound]
pip = { distance = 1, volume = 0.5, layers = [{ wave = "sine", pitch = 100, hold = 0.1, decay = 0.02 }] }
[effect.pip]
sound = "pip"
[ambience.night.tracks.pips]
every = [0.4, 0.7]
sounds = [{ sound = "pip", area = [16, 0, 0], dead_zone = 4 }]
[level.test]
ambience = "night"
)");
    // The louder ear hears a sound that is straight to one side in proportion to its nearness.
    const auto loudness_of = [](const Heard& heard) {
        Signal louder(heard.left.size());
        std::ranges::transform(heard.left, heard.right, louder.begin(),
                               [](float left, float right) { return std::max(std::abs(left), std::abs(right)); });
        return louder;
    };
    room.head.position = {100, 0, 0};
    const Signal night = loudness_of(room.listen(25));
    room.mixer.reset();
    room.mixer.hear_only({});
    room.mixer.update(room.head.position, room.head.rotation, room.self, 1);
    EXPECT_LT(peak_of(between(room.mixer.render(sample_rate), 1, 2)), 1e-4F);

    // One by itself, from the edge of the dead zone, is the measure of the others.
    room.cue("pip", {104, 0, 0});
    room.mixer.hear(room.scene.world());
    room.mixer.hear_only({});
    room.mixer.update(room.head.position, room.head.rotation, room.self, 0.1F);
    const float at_the_edge = peak_of(room.mixer.render(sample_rate / 4));

    std::vector<float> gaps;
    std::vector<float> distances;
    auto onset = static_cast<float>(onset_of(night));
    while (onset < 24) {
        distances.push_back(4 * at_the_edge / peak_of(between(night, onset, onset + 0.25F)));
        gaps.push_back(0.3F + static_cast<float>(onset_of(between(night, onset + 0.3F, 25))));
        onset += gaps.back();
    }
    // A faint one takes a little longer to be heard.
    constexpr float rise = 0.003F;
    EXPECT_GE(std::ranges::min(gaps), 0.4F - rise);
    EXPECT_LT(std::ranges::min(gaps), 0.45F);
    EXPECT_GT(std::ranges::max(gaps), 0.65F);
    EXPECT_LE(std::ranges::max(gaps), 0.7F + rise);
    EXPECT_NEAR(std::ranges::min(distances), 4.25F, 0.3F);
    EXPECT_NEAR(std::ranges::max(distances), 7.75F, 0.3F);
}

}  // namespace
}  // namespace enfilade::test
