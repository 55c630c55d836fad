// But for the envelope's own, each input is a file's data, and is given an envelope with a valid checksum.

#include "campaign/profile.hpp"
#include "enfilade/features/items/actions.hpp"
#include "enfilade/features/pads/orders.hpp"
#include "enfilade/features/pads/pads.hpp"
#include "enfilade/world/travel.hpp"
#include "fuzz/forgery.hpp"
#include "fuzz/mutation.hpp"
#include "fuzz/scenes.hpp"
#include "support/envelope.hpp"

namespace enfilade::fuzz {
namespace {

std::string encoded(const auto& value) {
    return std::string(as_text(to_bytes(value)));
}

Session played(LevelId level, Tick ticks) {
    Session session(scene_game(), level, 1, 1);
    for (Tick tick = 0; tick < ticks; ++tick) {
        session.step(busy_command(tick));
    }
    return session;
}

Seeds save_seeds() {
    Seeds seeds;
    for (std::uint32_t level = 0; level < scene_game()->content->all("level").size(); ++level) {
        seeds.push_back(encoded(*played({level}, 135).capture().finish()));
    }
    Playthrough traveller(scene_game(), {0}, 1);
    traveller.edit_world().travel({{1}, traveller.world().placed("player")});
    traveller.step({});
    traveller.edit_world().travel({{0}, traveller.world().placed("player")});
    seeds.push_back(encoded(make_save(traveller)));
    return seeds;
}

bool run_save(std::string_view data) {
    const std::filesystem::path file = scratch().write("a.save", test::enveloped("SAVE", data));
    Result<Session> session = Session::open(scene_game(), file, 1);
    if (is_read(session, file)) {
        // A count that was loaded at the end of its range may pass it.
        const std::string fault = play_and_save(*session, 16).error().message;
        ensure(fault.find("finite") == std::string::npos, fault);
    }
    return static_cast<bool>(session);
}

/// Has entities lose components that they had.
void strip(Json& tree, const World& world, Random& random) {
    if (tree.contains("removed") && tree["removed"].is_array() && tree["id"].is_number_integer() &&
        random.chance(0.4F)) {
        world.each_component(tree["id"].get<EntityId>(), [&](const Type& type, const void* /*value*/) {
            if (random.chance(0.15F)) {
                tree["removed"].push_back(type.name);
            }
        });
    }
    for (auto item = tree.begin(); tree.is_structured() && item != tree.end(); ++item) {
        strip(*item, world, random);
    }
}

/// A save holds only the fields that play has changed, so the others are reached by way of its world.
std::string mutate_save(std::string_view data, Random& random) {
    Result<Save> save = random.chance(0.6F) ? from_bytes<Save>(bytes_of(data)) : Error{};
    Result<Playthrough> loaded = save ? Playthrough::restore(scene_game(), save->snapshot) : save.error();
    if (!loaded) {
        return mutate_encoded(data, random);
    }
    if (random.chance(0.2F)) {
        return edit_encoded(data, [&](Json& tree) { strip(tree, loaded->world(), random); });
    }
    forge_components(loaded->edit_world(), random);
    save->snapshot = loaded->snapshot();
    return encoded(*save);
}

Seeds recording_seeds() {
    const Content& content = *scene_game()->content;
    Session session = played(*content.find<LevelId>("defence"), 0);
    const EntityId pad = session.world().placed("pad");
    const EntityId turret = session.world().placed("turret");
    std::vector<Command> commands(8, busy_command(15));
    commands[0].add(BuildOnPad{pad, *content.find<PrefabId>("minigun_turret")}, content);
    commands[1].add(SetBelt{turret, {{0}, {}}}, content);
    commands[2].add(SetPriorities{turret}, content);
    commands[3].add(SellFromPad{pad}, content);
    commands[4].add(DropWeapon{}, content);
    commands[5].add(Heal{}, content);
    session.start_recording();
    for (const Command& command : commands) {
        session.step(command);
    }
    const std::string one_take = encoded(*session.recording());
    session.restart();
    session.step({});
    return {one_take, encoded(*session.recording())};
}

bool run_recording(std::string_view data) {
    const std::filesystem::path file = scratch().write("a.rec", test::enveloped("RECD", data));
    const Result<Recording> recording = read_recording(file);
    Result<Replay> replay = is_read(recording, file) ? Replay::start(scene_game(), *recording) : recording.error();
    Tick ticks = 0;
    for (; replay && !replay->at_end(); ++ticks) {
        replay->step();
    }
    ensure(!replay || ticks == recording->ticks(), "a replay leaves out commands");
    return static_cast<bool>(replay);
}

Seeds profile_seeds() {
    return {encoded(Profile{"Zoë", {{1, "range", "S", "regular", Ending::won, {}, 1'700'000'000}, {2, "hub", "-"}}})};
}

bool run_profile(std::string_view data) {
    const std::filesystem::path file = scratch().write("a.profile", test::enveloped("PROF", data));
    const Result<Profile> profile = read_stored_value<Profile>(file, profile_format);
    if (!is_read(profile, file)) {
        return false;
    }
    Profile merged = *profile;
    merged.merge(*profile);
    ensure(encoded(*from_bytes<Profile>(to_bytes(merged))) == encoded(merged), "a profile changes as it is stored");
    return true;
}

Seeds envelope_seeds() {
    return {test::enveloped("SAVE", encoded(Save{.game = "fuzz", .snapshot = Bytes(500)}))};
}

/// As it is, and then with its checksum put right.
bool run_envelope(std::string_view input) {
    const auto is_save = [](const std::string& bytes) {
        const std::filesystem::path file = scratch().write("a.save", bytes);
        return is_read(read_save(file), file);
    };
    const std::string given(input);
    const std::string mended = given.size() < 40 ? given : test::sealed(given);
    const bool accepted = is_save(given);
    ensure(!accepted || given == mended, "a file with a wrong size or checksum is read");
    return accepted || is_save(mended);
}

}  // namespace

std::vector<Fuzzer> stored_file_fuzzers() {
    return {{"envelope", envelope_seeds, run_envelope},
            {"save", save_seeds, run_save, mutate_save},
            {"recording", recording_seeds, run_recording, mutate_encoded},
            {"profile", profile_seeds, run_profile, mutate_encoded}};
}

}  // namespace enfilade::fuzz
