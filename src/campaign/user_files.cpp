#include "campaign/user_files.hpp"

#include <cstdlib>
#include <format>

namespace enfilade {
namespace {

/// The XDG rules ignore a path that is not absolute.
std::filesystem::path folder_in(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && value[0] == '/' ? value : "";
}

std::filesystem::path xdg_folder(const char* variable, const char* within_home) {
    const std::filesystem::path named = folder_in(variable);
    return !named.empty() || folder_in("HOME").empty() ? named : folder_in("HOME") / within_home;
}

}  // namespace

Result<UserFolders> user_folders(const GameInfo& game) {
    const std::filesystem::path data = xdg_folder("XDG_DATA_HOME", ".local/share");
    const std::filesystem::path config = xdg_folder("XDG_CONFIG_HOME", ".config");
    if (data.empty()) {
        return Error{"there is no folder for saves: set HOME or XDG_DATA_HOME"};
    }
    return UserFolders{data / "enfilade" / game.id, (config.empty() ? data : config) / "enfilade" / game.id};
}

Kept<std::monostate> set_aside(const std::filesystem::path& file, const FileFormat& format) {
    const auto left_alone = [&](const std::string& why) {
        return Kept<std::monostate>{
            {},
            std::format("Your {} file {}. It is left as it is, and changes to it are not kept", format.noun, why),
            false};
    };
    if (stored_version(file, format).value_or(0) > format.version) {
        return left_alone("is from a newer release");
    }
    std::error_code error;
    std::filesystem::path aside = file.string() + ".damaged";
    for (int number = 2; exists(symlink_status(aside, error)); ++number) {
        aside = std::format("{}.damaged-{}", file.string(), number);
    }
    std::filesystem::rename(file, aside, error);
    if (error) {
        return left_alone("can be neither read nor moved (" + error.message() + ")");
    }
    return {{},
            std::format("Your {} file was damaged, and is set aside as {}", format.noun, aside.filename().string())};
}

}  // namespace enfilade
