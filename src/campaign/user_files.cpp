#include "campaign/user_files.hpp"

#include <bit>
#include <cerrno>
#include <cstdlib>
#include <format>
#include <thread>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/text.hpp"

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

/// The number of bytes of the letter that begins the text, or 0 if that is not UTF-8, or is a control character.
std::size_t printable_length(std::string_view text) {
    const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(text[index]); };
    const auto length = static_cast<std::size_t>(std::countl_one(byte(0)));
    if (length == 0) {
        return byte(0) >= 0x20 && byte(0) != 0x7F ? 1 : 0;
    }
    if (length == 1 || length > std::min<std::size_t>(text.size(), 4)) {
        return 0;
    }
    char32_t letter = byte(0) & (0x7FU >> length);
    for (std::size_t index = 1; index < length; ++index) {
        if (std::countl_one(byte(index)) != 1) {
            return 0;
        }
        letter = (letter << 6U) | (byte(index) & 0x3FU);
    }
    constexpr std::array<char32_t, 3> least{0xA0, 0x800, 0x10000};
    return letter >= least[length - 2] && letter <= 0x10FFFF && (letter < 0xD800 || letter > 0xDFFF) ? length : 0;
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

Result<std::string> checked_name(std::string_view typed) {
    constexpr int most_letters = 64;
    const std::string_view name = trimmed(typed);
    int letters = 0;
    for (std::string_view rest = name; !rest.empty(); ++letters) {
        const std::size_t length = printable_length(rest);
        if (length == 0) {
            return Error{"the name has a character that cannot be shown"};
        }
        rest.remove_prefix(length);
    }
    if (letters == 0 || letters > most_letters) {
        return Error{std::format("a name needs from 1 to {} letters", most_letters)};
    }
    return std::string(name);
}

FolderLock::FolderLock(const std::filesystem::path& folder) {
    using namespace std::chrono_literals;
    // If the folder cannot be made or locked, the write that follows says what is wrong, or goes ahead unguarded.
    std::error_code ignored;
    create_directories(folder, ignored);
    descriptor_ = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    const auto limit = std::chrono::steady_clock::now() + 10s;
    while (descriptor_ >= 0 && flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (std::chrono::steady_clock::now() > limit) {
            held_ = Error{"another copy of the game is using the folder"};
            return;
        }
        std::this_thread::sleep_for(2ms);
    }
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
}

Error without_path(const Error& error, const std::filesystem::path& file) {
    const std::string head = file.string() + ": ";
    return {error.message.starts_with(head) ? error.message.substr(head.size()) : error.message};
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
