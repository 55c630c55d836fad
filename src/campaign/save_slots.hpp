#pragma once

#include <chrono>

#include "campaign/user_files.hpp"
#include "enfilade/content/mesh.hpp"
#include "enfilade/world/save.hpp"

namespace enfilade {

enum class SlotKind { named, quick, previous_quick, automatic };

struct SaveSlot {
    std::filesystem::path file;
    SlotKind kind = SlotKind::named;
    std::string name;
    std::string place;
    /// In Unix seconds.
    std::int64_t date = 0;
    Tick played = 0;
    /// May be null.
    std::shared_ptr<const Image> picture;
    /// Why it cannot be loaded, or empty.
    std::string fault;
    /// Its id, or 0.
    std::uint64_t deployment = 0;
};

/// What a save says of itself in a list of slots. It is kept beside the world.
struct SlotLabel {
    std::string name;
    /// In Unix microseconds.
    std::int64_t written = 0;
    std::uint64_t deployment = 0;
    int width = 0;
    int height = 0;
    Bytes rgba;

    /// A picture that is empty, malformed or huge is left out.
    static SlotLabel now(std::string name, std::uint64_t deployment, const Image& picture);
    void store_in(SaveExtras& beside) const;

    static void describe(Fields<SlotLabel>& fields);
};

/// Where a save goes.
enum class Filing {
    /// Over the slot whose label has the same name, or else in a new one.
    by_name,
    /// The quick-save that was there becomes the previous one.
    quick,
    /// Over the oldest of the rotating autosaves.
    progress,
    /// An autosave of its own, so that deploying again and again pushes out no progress.
    deployment,
};

[[nodiscard]] std::filesystem::path saves_folder(const UserFolders& folders);
[[nodiscard]] std::filesystem::path quick_save_file(const UserFolders& folders);

/// Packs and writes it, which is slow; any thread may. The error is in words for the player.
Result<> file_save(const UserFolders& folders, Filing filing, const Save& save);

/// The saves in a player's folder, newest first.
class SlotList {
public:
    /// It looks at the folder once a second at most, and reads only the files that have changed.
    const std::vector<SaveSlot>& read(const UserFolders& folders, const Content& content);
    /// The next `read` looks at the folder.
    void expire() { read_at_.reset(); }

private:
    struct Known {
        /// Tells one file from the next of its name.
        std::array<std::int64_t, 3> stamp{};
        std::int64_t written = 0;
        SaveSlot slot;
    };

    static Known read_slot(const std::filesystem::path& file, const Content& content);

    std::vector<Known> known_;
    std::vector<SaveSlot> slots_;
    std::optional<std::chrono::steady_clock::time_point> read_at_;
};

}  // namespace enfilade
