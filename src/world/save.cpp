#include "enfilade/world/save.hpp"

#include "enfilade/core/version.hpp"
#include "world/stored_file.hpp"

namespace enfilade {
namespace {

Result<Save> checked_save(const Playthrough& playthrough, SaveExtras beside) {
    if (const Result<> sound = playthrough.check(); !sound) {
        return Error{"the save would not load again: " + sound.error().message};
    }
    Save save = make_save(playthrough);
    save.beside = std::move(beside);
    return save;
}

}  // namespace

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
    const World& world = playthrough.world();
    return {.program_version = std::string(version()),
            .game = world.content().game().id,
            .level = world.level().name(),
            .seed = playthrough.seed(),
            .tick = world.tick(),
            .outcome = world.outcome(),
            .entities = world.entity_count(),
            .hash = playthrough.hash(),
            .snapshot = playthrough.snapshot()};
}

SaveCapture::SaveCapture(const Playthrough& playthrough)
    : still_(std::make_shared<const Playthrough>(playthrough.still())) {}

Result<Save> SaveCapture::finish() const {
    return checked_save(*still_, beside);
}

Result<> write_save(const std::filesystem::path& path, const Playthrough& playthrough, SaveExtras beside) {
    const Result<Save> save = checked_save(playthrough, std::move(beside));
    return save ? write_stored(path, save_format, to_bytes(*save)) : Error{path.string() + ": " + save.error().message};
}

Result<Save> read_save(const std::filesystem::path& path) {
    return read_stored_value<Save>(path, save_format);
}

}  // namespace enfilade
