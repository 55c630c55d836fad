#include "editor/project/recovery.hpp"

#include <algorithm>
#include <cerrno>
#include <format>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#include <xxhash.h>

#include "core/files.hpp"
#include "core/text.hpp"

namespace enfilade::editor {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view lock_ending = ".lock";
constexpr std::string_view work_ending = ".unsaved";

/// Names and texts are bytes, since neither need be UTF-8.
struct StoredDraft {
    Bytes name;
    std::optional<Bytes> mine;
    std::optional<Bytes> saved;
    bool lacks_outside_change = false;

    static void describe(Fields<StoredDraft>& fields) {
        fields.call("unsaved_file", "A file that differs from the disk.");
        fields.add("name", &StoredDraft::name, "Its path within the game's folder.");
        fields.add("mine", &StoredDraft::mine, "The editor's text. Unset: the editor has removed it.");
        fields.add("saved", &StoredDraft::saved, "The disk's text. Unset: there was no such file.");
        fields.add("lacks_outside_change", &StoredDraft::lacks_outside_change, "Whether the two were in a clash.");
    }
};

struct StoredWork {
    Bytes folder;
    std::vector<StoredDraft> files;

    static void describe(Fields<StoredWork>& fields) {
        fields.call("unsaved_work", "What an editor has not saved.");
        fields.add("folder", &StoredWork::folder, "Where the game really is.");
        fields.add("files", &StoredWork::files, "Those that differ from the disk.");
    }
};

Bytes stored_bytes(std::string_view text) {
    const std::span<const std::byte> bytes = std::as_bytes(std::span(text));
    return {bytes.begin(), bytes.end()};
}

std::optional<Bytes> stored_text(const SharedText& text) {
    return text ? std::optional(stored_bytes(*text)) : std::nullopt;
}

SharedText shared_text(const std::optional<Bytes>& bytes) {
    return bytes ? std::make_shared<const std::string>(as_text(*bytes)) : nullptr;
}

std::string name_prefix_for(const fs::path& game) {
    return std::format("{:016x}-", XXH3_64bits(game.c_str(), game.native().size()));
}

bool names_a_draft(const fs::path& name) {
    return name.is_relative() && lower_case(name.extension().string()) == ".toml" &&
           std::ranges::none_of(name, [](const fs::path& part) { return part.native().starts_with('.'); });
}

}  // namespace

RecoveryFile::RecoveryFile(fs::path lock, fs::path game, int descriptor)
    : lock_(std::move(lock)), game_(std::move(game)), descriptor_(new int(descriptor), [](const int* held) {
          close(*held);
          delete held;
      }) {}

fs::path RecoveryFile::work_path() const {
    return fs::path(lock_).replace_extension(work_ending);
}

Result<RecoveryFile> RecoveryFile::begin(const fs::path& store, const fs::path& game) {
    std::error_code error;
    fs::create_directories(store, error);
    std::string lock = (store / (name_prefix_for(game) + "XXXXXX")).string().append(lock_ending);
    const int descriptor = error ? -1 : mkostemps(lock.data(), static_cast<int>(lock_ending.size()), O_CLOEXEC);
    if (descriptor < 0) {
        return Error{store.string() + ": cannot keep unsaved work there: " +
                     (error ? error.message() : std::generic_category().message(errno))};
    }
    flock(descriptor, LOCK_EX | LOCK_NB);
    return RecoveryFile(lock, game, descriptor);
}

std::vector<RecoveryFile> RecoveryFile::left_behind(const fs::path& store, const fs::path& game) {
    std::vector<std::pair<fs::file_time_type, fs::path>> found;
    std::error_code error;
    for (fs::directory_iterator at(store, error), end; !error && at != end; at.increment(error)) {
        const std::string name = at->path().filename().string();
        if (std::error_code ignored; name.starts_with(name_prefix_for(game)) && name.ends_with(work_ending)) {
            found.emplace_back(at->last_write_time(ignored), at->path());
        }
    }
    std::ranges::sort(found);
    std::vector<RecoveryFile> files;
    for (auto& [time, path] : found) {
        const fs::path& lock = path.replace_extension(lock_ending);
        const int descriptor = open(lock.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600);
        if (descriptor < 0) {
            continue;
        }
        RecoveryFile file(lock, game, descriptor);
        // Where the file system has no locks, it is better to offer work twice than never.
        if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
            files.push_back(std::move(file));
        }
    }
    return files;
}

Result<UnsavedWork> RecoveryFile::read() const {
    const Result<StoredWork> stored = read_stored_value<StoredWork>(work_path(), unsaved_work_format);
    if (!stored) {
        return stored.error();
    }
    UnsavedWork work;
    for (const StoredDraft& file : stored->files) {
        work[std::string(as_text(file.name))] = {shared_text(file.mine), shared_text(file.saved),
                                                 file.lacks_outside_change};
    }
    if (as_text(stored->folder) != game_.native() ||
        !std::ranges::all_of(work, [](const auto& file) { return names_a_draft(file.first); })) {
        return Error{work_path().string() + ": it is not work on " + game_.string()};
    }
    return work;
}

Result<> RecoveryFile::write(const UnsavedWork& work) const {
    StoredWork stored{stored_bytes(game_.native())};
    for (const auto& [name, file] : work) {
        stored.files.push_back(
            {stored_bytes(name), stored_text(file.mine), stored_text(file.saved), file.lacks_outside_change});
    }
    return write_stored(work_path(), unsaved_work_format, to_bytes(stored));
}

Result<> RecoveryFile::remove() const {
    std::error_code error;
    if (!fs::remove(work_path(), error) && error) {
        return Error{work_path().string() + ": cannot remove it: " + error.message()};
    }
    fs::remove(lock_, error);
    return {};
}

}  // namespace enfilade::editor
