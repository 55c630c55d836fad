#include <ostream>

#include "cli/subcommand.hpp"
#include "content/json.hpp"

namespace enfilade {
namespace {

class Check final : public Subcommand {
    void declare(Arguments& arguments, Context& /*context*/) override {
        arguments.about("Check a content folder, and list all its problems", "enfilade check my_game");
        arguments.text("DIR", "", folder_, "The folder (default: as --content)");
    }

    Exit run(Context& context) override {
        if (folder_) {
            context.content = folder_;
        }
        const LoadedGame loaded = load_game(context.features, context.content_folder());
        Json problems = Json::array();
        for (const Problem& problem : loaded.problems) {
            context.err << to_string(problem) << '\n';
            problems.push_back({{"file", problem.file},
                                {"line", problem.line},
                                {"column", problem.column},
                                {"message", problem.message}});
        }
        if (context.json) {
            context.out << json_text({{"problems", problems}}) << '\n';
        } else {
            context.out << context.content_folder().string() << ": "
                        << (problems.empty() ? "no" : std::to_string(problems.size()))
                        << (problems.size() == 1 ? " problem\n" : " problems\n");
        }
        return loaded.game ? Exit::done : Exit::failed;
    }

    std::optional<std::string> folder_;
};

}  // namespace

std::unique_ptr<Subcommand> check_command() {
    return std::make_unique<Check>();
}

}  // namespace enfilade
