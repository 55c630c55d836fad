#include "editor/project/founding.hpp"

#include <algorithm>
#include <format>

#include "content/documents.hpp"
#include "core/text.hpp"
#include "editor/project/disk.hpp"
#include "editor/project/project.hpp"
#include "enfilade/core/random.hpp"
#include "world/durable.hpp"

namespace enfilade::editor {

namespace fs = std::filesystem;

namespace {

/// The plain letters for one of Latin-1's accented ones, or nothing.
std::string_view unaccented(std::string_view letter) {
    // From U+00C0.
    constexpr std::string_view plain = "aaaaaaaceeeeiiiidnooooo_ouuuuytsaaaaaaaceeeeiiiidnooooo_ouuuuyty";
    if (letter.size() != 2 || letter[0] != '\xC3') {
        return {};
    }
    return letter == "ß" ? "ss" : plain.substr(static_cast<unsigned char>(letter[1]) & 0x3FU, 1);
}

std::string id_from(const std::string& name) {
    const std::string lower = lower_case(name);
    std::string id;
    bool has_lost_letters = false;
    for (std::string_view rest = lower; !rest.empty(); rest.remove_prefix(first_letter(rest).size())) {
        const char byte = rest.front();
        if ((byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || byte == '-' || byte == '_') {
            id += byte;
        } else if (const std::string_view plain = unaccented(first_letter(rest)); !plain.empty()) {
            id += plain;
        } else {
            has_lost_letters = has_lost_letters || first_letter(rest).size() > 1;
            id += id.empty() || id.ends_with('_') ? "" : "_";
        }
    }
    id = id.substr(0, std::min<std::size_t>(id.find_last_not_of('_') + 1, 52));
    id = id.empty() ? "game" : id;
    // Or else all games with names in another script would share their saves.
    return has_lost_letters ? std::format("{}_{:06x}", id, Random{}.fork(name).next() >> 40U) : id;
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

Result<Founding> plan_game(const fs::path& folder, const fs::path& base) {
    std::error_code error;
    const fs::path real_base = fs::canonical(base, error);
    if (error || toml_files(real_base, error).empty()) {
        return Error{base.string() + ": there is no game there to base another on"};
    }
    if (folder.empty()) {
        return Error{"a new game needs a folder"};
    }
    if (Result<> empty = check_empty(folder); !empty) {
        return empty.error();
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
    return Founding{id, real.filename().string(), base_text};
}

Result<> found_game(const fs::path& folder, const std::string& title, const fs::path& base) {
    const Result<Founding> plan = plan_game(folder, base);
    if (!plan) {
        return plan.error();
    }
    const std::string text =
        "# Every .toml file in this folder and below it is part of the game.\n"
        "\n"
        "[game]\n"
        "# It keeps this game's saves apart from those of others.\n"
        "id = " +
        toml_value(plan->id) + "\ntitle = " + toml_value(trimmed(title).empty() ? plan->title : title) +
        "\n# All that this game does not define comes from its base.\nbase = " + toml_value(plan->base) + "\n";
    return write_durably(folder / "game.toml", std::as_bytes(std::span(text)));
}

}  // namespace enfilade::editor
