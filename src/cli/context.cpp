#include <ostream>

#include <unistd.h>

#include "cli/subcommand.hpp"

namespace enfilade {

std::filesystem::path Context::content_folder() const {
    if (content) {
        return *content;
    }
    std::error_code error;
    // A designer's package has a game of its own.
    const std::filesystem::path game = shipped_files() / (exists(shipped_files() / "game", error) ? "game" : "content");
    const std::filesystem::path real = std::filesystem::canonical(game, error);
    return error ? game : real;
}

std::shared_ptr<const Game> Context::load(std::span<const std::string> overrides) const {
    const LoadedGame loaded = load_game(features, content_folder(), overrides);
    for (const Problem& problem : loaded.problems) {
        err << to_string(problem) << '\n';
        failure += (failure.empty() ? "" : "\n") + to_string(problem);
    }
    return loaded.game;
}

Exit Context::fail(const Error& error, Exit status) const {
    err << "enfilade: " << error.message << '\n';
    failure = error.message;
    return status;
}

void Context::declare_overwrite(Arguments& arguments) {
    arguments.flag("--overwrite", overwrite, "Replace output files that exist");
}

Result<> Context::may_create(const std::optional<std::string>& path) const {
    namespace fs = std::filesystem;
    if (!path) {
        return {};
    }
    std::error_code error;
    const fs::path folder = fs::absolute(*path, error).parent_path();
    if (path->empty() || *path == "-" || fs::is_directory(*path, error)) {
        return Error{"\"" + *path + "\" is not the name of a file"};
    }
    if (!overwrite && fs::is_regular_file(*path, error) && !fs::is_empty(*path, error)) {
        return Error{*path + ": the file exists; choose another name, or add --overwrite"};
    }
    if (!fs::is_directory(folder, error)) {
        return Error{*path + ": there is no folder " + folder.string()};
    }
    if (access(folder.c_str(), W_OK) != 0) {
        return Error{*path + ": its folder cannot be written to"};
    }
    return {};
}

}  // namespace enfilade
