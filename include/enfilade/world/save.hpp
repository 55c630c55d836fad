#pragma once

#include "enfilade/world/playthrough.hpp"

namespace enfilade {

/// The library's version, as in "1.2.0".
[[nodiscard]] std::string_view version();

/// State that lives outside the world, such as the autopilot's, under names that its owners choose.
using Beside = std::map<std::string, Bytes>;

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
    Beside beside;

    static void describe(Fields<Save>& fields);
};

[[nodiscard]] Save make_save(const Playthrough& playthrough);
/// The same on all of the playthrough's threads, but it fails if the save would not load. What it returns shares
/// nothing with the playthrough, so another thread may compress and write it while play goes on.
Result<Save> capture_save(const Playthrough& playthrough);

/// An earlier file stays whole after a crash or a full disk, if it is from a newer release, and if this save would not
/// load.
Result<> write_save(const std::filesystem::path& path, const Playthrough& playthrough, Beside beside = {});
/// The error names the file and says what is wrong with it.
Result<Save> read_save(const std::filesystem::path& path);

}  // namespace enfilade
