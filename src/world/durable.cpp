#include "world/durable.hpp"

#include <cerrno>
#include <charconv>
#include <csignal>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace enfilade {
namespace {

/// Returns 0, or the system's error number.
int write_and_sync(const std::filesystem::path& path, std::span<const std::byte> data,
                   const std::filesystem::file_status& earlier) {
    const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0666);
    if (file < 0) {
        return errno;
    }
    if (exists(earlier)) {
        // Some file systems have no permissions, and refuse.
        fchmod(file, static_cast<mode_t>(earlier.permissions()));
    }
    int failure = 0;
    while (!data.empty() && failure == 0) {
        if (const ssize_t written = write(file, data.data(), data.size()); written >= 0) {
            data = data.subspan(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            failure = errno;
        }
    }
    if (failure == 0 && fsync(file) != 0) {
        failure = errno;
    }
    return close(file) != 0 && failure == 0 ? errno : failure;
}

/// A process that is killed as it writes leaves its draft behind.
void remove_stale_drafts(const std::filesystem::path& folder, const std::string& prefix) {
    std::error_code error;
    for (std::filesystem::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
        const std::string name = at->path().filename().string();
        if (!name.starts_with(prefix)) {
            continue;
        }
        pid_t writer = 0;
        const char* rest = std::from_chars(name.data() + prefix.size(), name.data() + name.size(), writer).ptr;
        if (writer > 0 && std::string_view(rest) == ".part" && ::kill(writer, 0) != 0 && errno == ESRCH) {
            unlink(at->path().c_str());
        }
    }
}

}  // namespace

Result<> write_durably(const std::filesystem::path& path, std::span<const std::byte> data) {
    namespace fs = std::filesystem;
    const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
    const std::string prefix = "." + path.filename().string() + ".";
    const fs::path draft = folder / (prefix + std::to_string(getpid()) + ".part");
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (exists(status) && !is_regular_file(status)) {
        return Error{path.string() + ": cannot write it: it is not an ordinary file"};
    }
    fs::create_directories(folder, error);
    if (!error) {
        remove_stale_drafts(folder, prefix);
        error.assign(write_and_sync(draft, data, status), std::generic_category());
    }
    if (!error) {
        fs::rename(draft, path, error);
    }
    if (error) {
        unlink(draft.c_str());
        return Error{path.string() + ": cannot write it: " + error.message()};
    }
    // The new name is only safe once its folder is synced too.
    if (const int entry = open(folder.c_str(), O_RDONLY | O_CLOEXEC); entry >= 0) {
        fsync(entry);
        close(entry);
    }
    return {};
}

}  // namespace enfilade
