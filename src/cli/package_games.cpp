#include "cli/package_games.hpp"

#include <algorithm>
#include <format>

#include "content/folders.hpp"
#include "content/toml_text.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "enfilade/world/game.hpp"
#include "world/durable.hpp"

namespace enfilade {
namespace {

/// `root` and `output` are canonical.
void copy_game_folder(const std::filesystem::path& root, const std::filesystem::path& into,
                      const std::filesystem::path& output, std::vector<std::string>& left_out) {
    namespace fs = std::filesystem;
    fs::create_directories(into);
    for (fs::recursive_directory_iterator at(root), end; at != end; ++at) {
        const std::string name = at->path().filename().string();
        const fs::path copy = into / at->path().lexically_relative(root);
        std::error_code dangling;
        const fs::path real = fs::canonical(at->path(), dangling);
        const bool is_within = !dangling && *real.lexically_relative(root).begin() != "..";
        const bool is_archive = is_archive_name(name) || real == output;
        if (name.starts_with('.') || at->path() == into.parent_path()) {
            at.disable_recursion_pending();
        } else if (is_within && at->is_symlink()) {
            fs::create_symlink(real.lexically_relative(at->path().parent_path()), copy);
        } else if (is_within && at->is_directory()) {
            fs::create_directory(copy);
        } else if (is_within && at->is_regular_file() && !is_archive) {
            fs::copy_file(real, copy);
        } else {
            left_out.push_back(at->path().string());
        }
    }
}

Result<> rewrite_base(const std::filesystem::path& file, const std::string& base) {
    const Result<Bytes> bytes = read_file(file, std::size_t{1} << 31U);
    if (!bytes) {
        return Error{file.string() + ": " + bytes.error().message};
    }
    Result<TomlText> text = TomlText::parse(file.filename().string(), std::make_shared<std::string>(as_text(*bytes)));
    if (text) {
        text = text->set({"game", "base"}, base);
    }
    return text ? write_durably(file, std::as_bytes(std::span(*text->text()))) : text.error();
}

}  // namespace

bool is_archive_name(std::string_view name) {
    const std::string lower = lower_case(name);
    return lower.ends_with(".tar.gz") || lower.ends_with(".tgz");
}

Result<std::vector<std::string>> gather_game(std::span<const Feature> features, const std::filesystem::path& game,
                                             const std::filesystem::path& into, const std::filesystem::path& output) {
    namespace fs = std::filesystem;
    Report report;
    const Folders folders(fs::canonical(game), {}, report);
    const std::vector<fs::path>& roots = folders.roots();
    if (report.count() != 0) {
        return Error{game.string() + ": the game changed while it was being packaged"};
    }
    std::vector<std::string> left_out;
    std::string name = "game";
    for (std::size_t depth = 0; depth < roots.size(); ++depth) {
        const fs::path copy = into / name;
        copy_game_folder(roots[depth], copy, fs::weakly_canonical(fs::absolute(output)), left_out);
        if (depth + 1 == roots.size()) {
            break;
        }
        const Node& base = folders.tables()[roots.size() - 1 - depth].nearest("game.base");
        if (base.text == "enfilade") {
            name = "content";
            continue;
        }
        // Wherever the base was, it now stands beside the game.
        name = std::format("base_{}", depth + 1);
        const fs::path file = copy / fs::path(base.place.file->name).lexically_relative(roots[depth]);
        if (const Result<> rewritten = rewrite_base(file, "../" + name); !rewritten) {
            return rewritten.error();
        }
    }
    std::ranges::sort(left_out);

    const LoadedGame loaded = load_game(features, into / "game");
    if (!loaded.game) {
        std::string message =
            "the game needs a file that a package leaves out: one that is hidden, or a link that "
            "leads out of its folder. Without those:";
        for (const Problem& problem : loaded.problems) {
            message +=
                std::format("\n{}:{}: {}", fs::path(problem.file).filename().string(), problem.line, problem.message);
        }
        return Error{message};
    }
    return left_out;
}

}  // namespace enfilade
