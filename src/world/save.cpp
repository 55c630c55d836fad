#include "enfilade/world/save.hpp"

#include "world/stored_file.hpp"

namespace enfilade {
namespace {

Save heading_of(const Playthrough& playthrough) {
    const World& world = playthrough.world();
    return {.program_version = std::string(version()),
            .game = world.content().game().id,
            .level = world.level().name(),
            .seed = playthrough.seed(),
            .tick = world.tick(),
            .outcome = world.outcome(),
            .entities = world.entity_count()};
}

}  // namespace

std::string_view version() {
    return ENFILADE_VERSION;
}

void Save::describe(Fields<Save>& fields) {
    fields.call("save", "A playthrough between two ticks.");
    fields.add("program_version", &Save::program_version, "The release that wrote it.");
    fields.add("game", &Save::game, "The game's id.");
    fields.add("level", &Save::level, "The current level.");
    fields.add("seed", &Save::seed, "The playthrough's seed.");
    fields.add("tick", &Save::tick, "The number of ticks completed.");
    fields.add("outcome", &Save::outcome, "Whether the level is decided.");
    fields.add("entities", &Save::entities, "How many there are.");
    fields.add("hash", &Save::hash, "The playthrough's hash.");
    fields.add("snapshot", &Save::snapshot, "All its state.");
    fields.add("beside", &Save::beside, "State that lives outside the world.");
}

Save make_save(const Playthrough& playthrough) {
    Save save = heading_of(playthrough);
    save.hash = playthrough.hash();
    save.snapshot = playthrough.snapshot();
    return save;
}

Result<Save> capture_save(const Playthrough& playthrough) {
    Save save = heading_of(playthrough);
    Result<> sound;
    // Each only reads the world, and the longest comes first.
    const std::array<std::function<void()>, 3> jobs{[&] { save.snapshot = playthrough.snapshot(); },
                                                    [&] { save.hash = playthrough.hash(); },
                                                    [&] { sound = playthrough.check(); }};
    playthrough.world().in_parallel(jobs.size(), 1, [&](std::size_t job, std::size_t /*last*/) { jobs.at(job)(); });
    if (!sound) {
        return Error{"the save would not load again: " + sound.error().message};
    }
    return save;
}

Result<> write_save(const std::filesystem::path& path, const Playthrough& playthrough, Beside beside) {
    Result<Save> save = capture_save(playthrough);
    if (!save) {
        return Error{path.string() + ": " + save.error().message};
    }
    save->beside = std::move(beside);
    return write_stored(path, save_format, to_bytes(*save));
}

Result<Save> read_save(const std::filesystem::path& path) {
    return read_stored_value<Save>(path, save_format);
}

}  // namespace enfilade
