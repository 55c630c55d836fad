#include <algorithm>
#include <ostream>

#include "cli/subcommand.hpp"
#include "content/documents.hpp"
#include "content/drafts.hpp"
#include "core/files.hpp"
#include "editor/project/founding.hpp"
#include "world/durable.hpp"

namespace enfilade {
namespace {

/// Replaces the rest of the line that sets a key.
void fill_in(std::string& toml, std::string_view key, const std::string& text) {
    const std::string opening = "\n" + std::string(key) + " = ";
    if (const std::size_t line = toml.find(opening); line != std::string::npos) {
        const std::size_t value = line + opening.size();
        toml.replace(value, toml.find('\n', value) - value, toml_value(Json(text)));
    }
}

/// A folder's name as a shell takes it, and as no option.
std::string shell_word(const std::string& folder) {
    std::string path = folder.starts_with('-') ? "./" + folder : folder;
    if (path.find_first_of(" \t\n!\"#$&'()*;<>?[\\]^`{|}~") == std::string::npos) {
        return path;
    }
    std::string word = "'";
    for (const char letter : path) {
        word += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
    }
    return word + "'";
}

class NewCommand final : public Subcommand {
    using Texts = std::map<std::string, std::string>;

    void declare(Arguments& arguments, Context& /*context*/) override {
        arguments.about("Write a small, commented game to start from", "enfilade new my_game");
        arguments.text("DIR", "", folder_, "A folder that is new or empty. The game is named after it");
        arguments.require("DIR");
    }

    Exit run(Context& context) override {
        if (context.content) {
            return context.fail({"a new game stands on the shipped one; to change that, edit `base` in its game.toml"},
                                Exit::misused);
        }
        const std::string folder = folder_.value_or("");
        const Result<editor::Founding> plan = editor::plan_game(folder, shipped_files() / "content");
        Result<Texts> texts = plan ? read_template() : plan.error();
        if (!texts) {
            return context.fail(texts.error());
        }
        fill_in((*texts)["game.toml"], "id", plan->id);
        fill_in((*texts)["game.toml"], "title", plan->title);
        (*texts)["enfilade.schema.json"] = json_schema(make_registry(context.features)) + "\n";
        if (const Result<> written = write_all(folder, *texts); !written) {
            return context.fail(written.error());
        }
        print(folder, *plan, *texts, context);
        return Exit::done;
    }

    static Result<Texts> read_template() {
        const std::filesystem::path folder = shipped_files() / "template";
        std::error_code error;
        Texts texts;
        for (const std::filesystem::path& file : toml_files(folder, error)) {
            const Result<Bytes> bytes = read_file(file, std::size_t{1} << 20U);
            if (!bytes) {
                return Error{file.string() + ": " + bytes.error().message};
            }
            texts[file.filename().string()] = as_text(*bytes);
        }
        if (!texts.contains("game.toml")) {
            return Error{
                folder.string() +
                ": the template of a new game is missing; it comes with Enfilade, but not with a packaged game"};
        }
        return texts;
    }

    /// All or none, so that the command can be tried again.
    static Result<> write_all(const std::filesystem::path& folder, const Texts& texts) {
        for (auto file = texts.begin(); file != texts.end(); ++file) {
            if (Result<> written = write_durably(folder / file->first, std::as_bytes(std::span(file->second)));
                !written) {
                std::error_code ignored;
                std::for_each(texts.begin(), file,
                              [&](const auto& done) { std::filesystem::remove(folder / done.first, ignored); });
                return written;
            }
        }
        return {};
    }

    static void print(const std::string& folder, const editor::Founding& plan, const Texts& texts,
                      const Context& context) {
        if (context.json) {
            Json files = Json::array();
            for (const auto& [name, text] : texts) {
                files.push_back(name);
            }
            context.out << json_text({{"folder", folder}, {"id", plan.id}, {"title", plan.title}, {"files", files}})
                        << '\n';
            return;
        }
        const std::string word = shell_word(folder);
        context.out << "Made a game. Start reading at " << (std::filesystem::path(folder) / "game.toml").string()
                    << "\n\n"
                    << "  Play it:   enfilade play --content " << word << '\n'
                    << "  Edit it:   enfilade edit --content " << word << '\n'
                    << "  Check it:  enfilade check " << word << "\n\n"
                    << "The manual's tutorial gives it a weapon, an enemy, a turret and a model.\n";
    }

    std::optional<std::string> folder_;
};

}  // namespace

std::unique_ptr<Subcommand> new_command() {
    return std::make_unique<NewCommand>();
}

}  // namespace enfilade
