#include "editor/project/disk.hpp"

#include <algorithm>
#include <cerrno>
#include <ctime>

#include <sys/stat.h>
#include <unistd.h>

#include "content/drafts.hpp"
#include "content/limits.hpp"
#include "core/files.hpp"
#include "world/durable.hpp"

namespace enfilade::editor {

namespace fs = std::filesystem;

namespace {

/// The coarsest file systems keep times to two seconds.
constexpr std::time_t coarsest_tick = 2;

Result<> check_within(const fs::path& folder, const fs::path& file) {
    std::error_code error;
    return leads_out_of(fs::weakly_canonical(fs::absolute(folder, error), error), file)
               ? Error{file.string() + ": " + std::string(link_leads_out)}
               : Result<>();
}

}  // namespace

bool lies_within(const fs::path& path, const fs::path& folder) {
    const fs::path relative = path.lexically_relative(folder);
    return !relative.empty() && *relative.begin() != "..";
}

bool is_shipped(const fs::path& path) {
    std::error_code error;
    return lies_within(fs::absolute(path, error).lexically_normal(), shipped_files()) ||
           lies_within(fs::weakly_canonical(path, error), fs::weakly_canonical(shipped_files(), error));
}

SharedText DiskFolder::text(const std::string& name) const {
    const auto found = files_.find(name);
    return found == files_.end() ? nullptr : found->second.text;
}

Result<DiskFolder::Seen> DiskFolder::read(const std::string& name, Care care) const {
    const fs::path file = folder_ / name;
    struct stat status{};
    if (stat(file.c_str(), &status) != 0) {
        const int cause = errno;
        if (cause == ENOENT && lstat(file.c_str(), &status) != 0) {
            return Seen{};
        }
        return Error{file.string() + ": cannot read it: " + std::generic_category().message(cause)};
    }
    const Stamp stamp{status.st_size,        static_cast<std::int64_t>(status.st_ino),
                      status.st_mtim.tv_sec, status.st_mtim.tv_nsec,
                      status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    const auto known = files_.find(name);
    if (care == Care::by_size_and_time && known != files_.end() && known->second.stamp == stamp) {
        return known->second;
    }
    if (const Result<> within = check_within(folder_, file); !within) {
        return within.error();
    }
    const bool is_recent = std::abs(std::time(nullptr) - status.st_ctim.tv_sec) <= coarsest_tick;
    const Result<Bytes> bytes = read_file(file, limits::toml_file_bytes);
    if (!bytes) {
        return Error{file.string() + ": " + bytes.error().message};
    }
    const bool is_same = known != files_.end() && *known->second.text == as_text(*bytes);
    return Seen{is_same ? known->second.text : std::make_shared<const std::string>(as_text(*bytes)),
                is_recent ? std::nullopt : std::optional(stamp)};
}

DiskFolder::Look DiskFolder::look(Care care) {
    std::error_code error;
    std::set<std::string> names;
    const std::size_t prefix = (folder_ / "").native().size();
    for (const fs::path& file : toml_files(folder_, error)) {
        names.insert(file.native().substr(prefix));
    }
    if (error) {
        return {.trouble = Error{folder_.string() + ": cannot read the folder: " + error.message()}};
    }
    for (const auto& [name, seen] : files_) {
        names.insert(name);
    }
    Look found;
    for (const std::string& name : names) {
        Result<Seen> now = read(name, care);
        if (!now) {
            found.trouble = found.trouble.value_or(now.error());
            continue;
        }
        if (SharedText before = text(name); before != now->text) {
            found.changed[name] = std::move(before);
        }
        now->text ? void(files_[name] = std::move(*now)) : void(files_.erase(name));
    }
    return found;
}

Result<> DiskFolder::remove(const fs::path& file) {
    if (std::error_code error; !fs::remove(file, error) && error) {
        return Error{file.string() + ": cannot remove it: " + error.message()};
    }
    if (made_folders_.contains(file.parent_path())) {
        rmdir(file.parent_path().c_str());
    }
    return {};
}

Result<> DiskFolder::write(const std::string& name, const SharedText& text) {
    const fs::path file = folder_ / name;
    if (Result<> within = check_within(folder_, file); !within) {
        return within;
    }
    const Result<Seen> now = read(name, Care::by_bytes);
    if (!now) {
        return now.error();
    }
    if (now->text != this->text(name)) {
        return Error{file.string() + ": it has just been changed outside the editor, so it is not saved"};
    }
    std::error_code error;
    const fs::path real = fs::weakly_canonical(file, error);
    if (error) {
        return Error{file.string() + ": cannot write it: " + error.message()};
    }
    if (is_shipped(real)) {
        return Error{file.string() + ": it leads into the program's own files, which are never changed"};
    }
    if (now->text && access(real.c_str(), W_OK) != 0) {
        return Error{file.string() + ": cannot write it: it is read-only"};
    }
    if (!fs::exists(file.parent_path(), error)) {
        made_folders_.insert(file.parent_path());
    }
    Result<> done = text ? write_durably(real, std::as_bytes(std::span(*text))) : remove(file);
    if (done) {
        text ? void(files_[name] = {text}) : void(files_.erase(name));
    }
    return done;
}

Result<> DiskFolder::set_aside(const std::string& name) const {
    const SharedText theirs = text(name);
    if (!theirs) {
        return {};
    }
    const fs::path file = folder_ / name;
    for (int number = 1;; ++number) {
        const fs::path aside =
            file.parent_path() / ("." + file.filename().string() + ".theirs-" + std::to_string(number));
        if (std::error_code error; !fs::exists(fs::symlink_status(aside, error))) {
            return write_durably(aside, std::as_bytes(std::span(*theirs)));
        }
    }
}

}  // namespace enfilade::editor
