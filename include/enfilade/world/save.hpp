#pragma once

#include "enfilade/world/playthrough.hpp"

namespace enfilade {

/// State that lives outside the world, such as the autopilot's, under names that its owners choose.
using SaveExtras = std::map<std::string, Bytes>;

/// What a save file holds. All but the snapshot can be shown without the game's content.
struct Save {
    std::string program_version;
    std::string game;
    std::string level;
    std::uint64_t seed = 0;
    Tick tick = 0;
    Outcome outcome = Outcome::running;
    std::uint64_t entities = 0;
    std::uint64_t hash = 0;
    /// For `Playthrough::restore`.
    Bytes snapshot;
    SaveExtras beside;

    static void describe(Fields<Save>& fields);
};

/// In memory, and unchecked: see `Playthrough::check`.
[[nodiscard]] Save make_save(const Playthrough& playthrough);
/// A save in two steps, so that play need wait only for the first: copying the state.
class SaveCapture {
public:
    /// Call it between two ticks. It keeps nothing of the playthrough but its game.
    explicit SaveCapture(const Playthrough& playthrough);

    /// At which it was taken.
    [[nodiscard]] Tick tick() const { return still_->world().tick(); }
    /// The slow step, which any thread may take while play goes on. It fails if the save would not load.
    Result<Save> finish() const;

    SaveExtras beside;

private:
    std::shared_ptr<const Playthrough> still_;
};

/// An earlier file stays whole after a crash or a full disk, if it is from a newer release, and if this save would not
/// load.
Result<> write_save(const std::filesystem::path& path, const Playthrough& playthrough, SaveExtras beside = {});
/// The error names the file and says what is wrong with it.
Result<Save> read_save(const std::filesystem::path& path);

}  // namespace enfilade
