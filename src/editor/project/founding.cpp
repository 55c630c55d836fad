#include <algorithm>

#include "content/documents.hpp"
#include "core/text.hpp"
#include "editor/project/disk.hpp"
#include "editor/project/project.hpp"
#include "world/durable.hpp"

namespace enfilade::editor {

namespace fs = std::filesystem;

namespace {

std::string id_from(const std::string& name) {
    std::string id;
    for (const char letter : lower_case(name)) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '-' || letter == '_') {
            id += letter;
        } else if (!id.empty() && !id.ends_with('_')) {
            id += '_';
        }
    }
    id = id.substr(0, std::min<std::size_t>(id.find_last_not_of('_') + 1, 56));
    return id.empty() ? "game" : id;
}

/// Hidden things, such as a fresh repository, do not count.
Result<> check_empty(const fs::path& folder) {
    std::error_code error;
    if (!fs::exists(folder, error) && !error) {
        return {};
    }
    for (fs::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
        if (!at->path().filename().native().starts_with('.')) {
            return Error{folder.string() + ": a new game needs a folder that is new or empty"};
        }
    }
    return error ? Error{folder.string() + ": cannot make a game there: " + error.message()} : Result<>();
}

}  // namespace

Result<> found_game(const fs::path& folder, const std::string& title, const fs::path& base) {
    std::error_code error;
    const fs::path real_base = fs::canonical(base, error);
    if (error || toml_files(real_base, error).empty()) {
        return Error{base.string() + ": there is no game there to base another on"};
    }
    if (folder.empty()) {
        return Error{"a new game needs a folder"};
    }
    if (Result<> empty = check_empty(folder); !empty) {
        return empty;
    }
    fs::path real = fs::weakly_canonical(fs::absolute(folder, error), error);
    real = real.has_filename() ? real : real.parent_path();
    if (is_shipped(folder)) {
        return Error{folder.string() + ": it is within the program's own files, which are never changed"};
    }
    if (lies_within(real, real_base)) {
        return Error{folder.string() + ": it is within its base, which would take the new files for its own"};
    }
    const bool is_on_shipped = fs::equivalent(real_base, shipped_files() / "content", error);
    const std::string base_text = is_on_shipped ? "enfilade" : real_base.lexically_relative(real).generic_string();
    std::string id = id_from(real.filename().string());
    // With its base's id, a game would share its base's saves.
    if (id == "enfilade" || id == id_from(real_base.filename().string())) {
        id += "_2";
    }
    const std::string text =
        "# Every .toml file in this folder and below it is part of the game.\n"
        "\n"
        "[game]\n"
        "# It keeps this game's saves apart from those of others.\n"
        "id = " +
        toml_value(id) + "\ntitle = " + toml_value(trimmed(title).empty() ? real.filename().string() : title) +
        "\n# All that this game does not define comes from its base.\nbase = " + toml_value(base_text) + "\n";
    return write_durably(folder / "game.toml", std::as_bytes(std::span(text)));
}

}  // namespace enfilade::editor
