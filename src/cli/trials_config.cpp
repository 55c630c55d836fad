#include <ostream>

#include "cli/subcommand.hpp"
#include "content/documents.hpp"
#include "study/shelf.hpp"

namespace enfilade {
namespace {

class TrialsConfig final : public Subcommand {
public:
    enum class Verb { any, list, show, create, set, remove };

    explicit TrialsConfig(Verb verb) : verb_(verb) {}

private:
    void declare(Arguments& arguments, Context& /*context*/) override {
        using enum Verb;
        if (verb_ != any && verb_ != list) {
            arguments.text("name", "NAME", name_, "The configuration");
            arguments.require("name");
        }
        switch (verb_) {
            case any:
                arguments.about("Keep a proctor's configurations", "enfilade trials config create pilot");
                for (const auto& [word, verb] :
                     {std::pair("list", list), {"show", show}, {"create", create}, {"set", set}, {"delete", remove}}) {
                    nested.push_back({word, std::make_shared<TrialsConfig>(verb)});
                }
                break;
            case list:
                arguments.about("List them", "enfilade trials config list");
                break;
            case show:
                arguments.about("Print one, as its file", "enfilade trials config show standard");
                break;
            case create:
                arguments.about("Make one, as a copy", "enfilade trials config create short --from pilot");
                arguments.text("--from", "CONFIG", from_, "A configuration's name, or its file (default: standard)");
                break;
            case set:
                arguments.about("Change one", "enfilade trials config set pilot trials=40 preset=forest");
                arguments.texts("settings", "KEY=VALUE", settings_, "With no value, the key is unset");
                arguments.require("settings");
                break;
            case remove:
                arguments.about("Delete one", "enfilade trials config delete pilot");
                break;
        }
    }

    Exit run(Context& context) override {
        const std::shared_ptr<const Game> game = context.load();
        if (!game) {
            return Exit::failed;
        }
        const StudyShelf shelf(*game->content, user_folders(game->content->game()));
        const std::string name = name_.value_or("");
        switch (verb_) {
            case Verb::show:
                return print(shelf.open(name), *game->content, context);
            case Verb::create:
                return conclude(shelf.create(name, from_.value_or(std::string(StudyShelf::standard))), "created",
                                context);
            case Verb::set:
                return conclude(shelf.change(name, settings_), "changed", context);
            case Verb::remove:
                return conclude(shelf.remove(name), "deleted", context);
            default:
                return print(shelf.list(), context);
        }
    }

    Exit conclude(const Result<>& result, const std::string& deed, const Context& context) const {
        if (!result) {
            return context.fail(result.error());
        }
        const std::string name = name_.value_or("");
        context.out << (context.json ? json_text({{deed, name}}) : name + ": " + deed) << '\n';
        return Exit::done;
    }

    static Exit print(const Result<Study>& study, const Content& content, const Context& context) {
        if (!study) {
            return context.fail(study.error());
        }
        context.out << (context.json ? json_text(json_of(*study, &content)) + "\n" : study_text(content, *study));
        return Exit::done;
    }

    static Exit print(const std::vector<StudyShelf::Entry>& entries, const Context& context) {
        Json list = Json::array();
        std::string text;
        for (const auto& [name, file] : entries) {
            list.push_back({{"name", name}, {"file", file.empty() ? Json() : Json(file.string())}});
            text += name + "  (" + (file.empty() ? "shipped" : file.string()) + ")\n";
        }
        context.out << (context.json ? json_text({{"configurations", list}}) + "\n" : text);
        return Exit::done;
    }

    Verb verb_;
    std::optional<std::string> name_;
    std::optional<std::string> from_;
    std::vector<std::string> settings_;
};

}  // namespace

std::unique_ptr<Subcommand> trials_config_command() {
    return std::make_unique<TrialsConfig>(TrialsConfig::Verb::any);
}

}  // namespace enfilade
