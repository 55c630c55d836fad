#include "shell/folder_watch.hpp"

#include <algorithm>

#include <sys/stat.h>

namespace enfilade {

FolderWatch::Stamps FolderWatch::stamps_under(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    Stamps stamps;
    std::error_code error;
    for (fs::recursive_directory_iterator walk(folder, fs::directory_options::skip_permission_denied, error), end;
         !error && walk != end; walk.increment(error)) {
        const std::string name = walk->path().filename().string();
        if (name.starts_with('.') || name.ends_with('~')) {
            walk.disable_recursion_pending();
        } else if (struct stat status{}; stat(walk->path().c_str(), &status) == 0 && S_ISREG(status.st_mode)) {
            // The time of the last change of any kind, which a copy that keeps its source's date cannot set back.
            stamps[walk->path().string()] = {status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
        }
    }
    return stamps;
}

void FolderWatch::add(const std::filesystem::path& folder) {
    if (folders_.insert(folder).second) {
        const Stamps stamps = stamps_under(folder);
        reported_.insert(stamps.begin(), stamps.end());
        last_.insert(stamps.begin(), stamps.end());
    }
}

std::vector<std::filesystem::path> FolderWatch::poll() {
    Stamps now;
    for (const std::filesystem::path& folder : folders_) {
        now.merge(stamps_under(folder));
    }
    if (now != last_) {
        last_ = std::move(now);
        return {};
    }
    std::vector<Stamps::value_type> differing;
    std::ranges::set_symmetric_difference(reported_, now, std::back_inserter(differing));
    std::vector<std::filesystem::path> changed;
    for (const auto& [file, stamp] : differing) {
        if (changed.empty() || changed.back() != file) {
            changed.emplace_back(file);
        }
    }
    reported_ = std::move(now);
    return changed;
}

}  // namespace enfilade
