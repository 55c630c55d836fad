#include "enfilade/cli/run.hpp"

#include <algorithm>
#include <charconv>
#include <iostream>
#include <sstream>

#include <CLI/CLI.hpp>

#include "cli/subcommand.hpp"
#include "content/json.hpp"
#include "core/text.hpp"
#include "enfilade/core/version.hpp"
#include "enfilade/world/save.hpp"
#include "shell/window.hpp"

namespace enfilade {
namespace {

using Listed = Subcommand::Named;

std::vector<Listed> all_commands() {
    std::vector<Listed> all;
    all.push_back({"play", play_command()});
    all.push_back({"sim", sim_command()});
    all.push_back({"replay", replay_command()});
    all.push_back({"inspect", inspect_command()});
    all.push_back({"new", new_command()});
    all.push_back({"check", check_command()});
    all.push_back({"edit", edit_command()});
    all.push_back({"package", package_command()});
    all.push_back({"schema", schema_command()});
    all.push_back({"reference", reference_command()});
    all.push_back({"range", range_command()});
    all.push_back({"halls", halls_command()});
    all.push_back({"trials", trials_command()});
    return all;
}

class Parser final : public Arguments {
public:
    explicit Parser(CLI::App& app) : app_(app) {}

    void about(std::string_view summary, std::string_view example) override {
        app_.description(std::string(summary));
        app_.footer("Example: " + std::string(example));
    }

    void text(std::string_view name, std::string_view value_name, std::optional<std::string>& value,
              std::string_view doc) override {
        add(name, value_name, doc, [&value](const CLI::results_t& given) {
            value = given.back();
            return true;
        });
    }

    void texts(std::string_view name, std::string_view value_name, std::vector<std::string>& values,
               std::string_view doc) override {
        add(name, value_name, doc,
            [&values](const CLI::results_t& given) {
                values = given;
                return true;
            })
            ->take_all()
            ->allow_extra_args(!name.starts_with('-'));
    }

    void number(std::string_view name, std::optional<std::uint64_t>& value, std::uint64_t least, std::uint64_t most,
                std::string_view doc) override {
        // Read here, because CLI11 would take 010 for 8.
        add(name, "N", doc, [=, &value](const CLI::results_t& given) {
            const std::string& digits = given.back();
            const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value.emplace());
            if (error != std::errc() || end != digits.data() + digits.size() || *value < least || *value > most) {
                throw CLI::ValidationError(std::string(name) + " must be a whole number from " + std::to_string(least) +
                                           " to " + std::to_string(most) + ", not " + in_quotes(digits));
            }
            return true;
        });
    }

    void flag(std::string_view name, bool& value, std::string_view doc) override {
        app_.add_flag_callback(std::string(name), [&value] { value = true; }, std::string(doc));
    }

    void require(std::string_view name) override { app_.get_option(std::string(name))->required(); }

    void exclude(std::string_view name, std::string_view other) override {
        app_.get_option(std::string(name))->excludes(app_.get_option(std::string(other)));
    }

private:
    CLI::Option* add(std::string_view name, std::string_view value_name, std::string_view doc, CLI::callback_t take) {
        return app_.add_option(std::string(name), std::move(take), std::string(doc))
            ->type_name(std::string(value_name));
    }

    CLI::App& app_;
};

void declare_all(CLI::App& app, const std::vector<Listed>& commands, Context& context) {
    for (const auto& [name, command] : commands) {
        CLI::App& own = *app.add_subcommand(std::string(name));
        Parser parser(own);
        command->declare(parser, context);
        parser.text("--content", "DIR", context.content, "The game's folder (default: the shipped game)");
        parser.flag("--json", context.json, "Print one JSON object");
        declare_all(own, command->nested, context);
        own.require_subcommand(0, 1);
    }
}

/// The last command that the line names, or null. Adds each name to `words`.
Subcommand* named_in(const CLI::App& app, const std::vector<Listed>& commands, std::string& words) {
    for (const auto& [name, command] : commands) {
        if (const CLI::App* own = app.get_subcommand(std::string(name)); own->parsed()) {
            words += " " + std::string(name);
            Subcommand* deeper = named_in(*own, command->nested, words);
            return deeper != nullptr ? deeper : command.get();
        }
    }
    return nullptr;
}

/// Moves the command's name to the front, from behind any shared options. With no command, it is the first listed.
Result<> put_command_first(std::vector<std::string>& arguments, const std::vector<Listed>& commands) {
    auto word = arguments.begin();
    while (word != arguments.end() && (*word == "--json" || word->starts_with("--content"))) {
        word += *word == "--content" && word + 1 != arguments.end() ? 2 : 1;
    }
    if (word != arguments.end() && (*word == "--help" || *word == "-h" || *word == "--version")) {
        arguments = {std::string(*word)};
    } else if (word == arguments.end() || word->starts_with('-')) {
        arguments.emplace(arguments.begin(), commands.front().name);
    } else if (std::ranges::find(commands, *word, &Listed::name) != commands.end()) {
        std::rotate(arguments.begin(), word, word + 1);
    } else {
        std::vector<std::string_view> names;
        std::ranges::transform(commands, std::back_inserter(names), &Listed::name);
        return Error{"unknown command " + in_quotes(*word) + suggest(*word, names)};
    }
    return {};
}

}  // namespace

Exit run_command(std::vector<std::string> arguments, std::span<const Feature> features, std::ostream& out,
                 std::ostream& err) {
    std::ostringstream printed;
    Context context{features, printed, err};
    const std::vector<Listed> commands = all_commands();
    CLI::App app("Enfilade: the gameplay layer of a first-person combat game.", "enfilade");
    app.set_version_flag("--version", std::string(version()));
    app.footer("With no command, it plays. Example: enfilade sim --help");
    declare_all(app, commands, context);
    app.require_subcommand(1);
    if (const Result<> sorted = put_command_first(arguments, commands); !sorted) {
        return context.fail(sorted.error(), Exit::misused);
    }
    std::string words = "enfilade";
    try {
        std::ranges::reverse(arguments);
        app.parse(arguments);
    } catch (const CLI::Success& help) {
        app.exit(help, out, err);
        return Exit::done;
    } catch (const CLI::ParseError& error) {
        named_in(app, commands, words);
        return context.fail({error.what() + ("\nSee: " + words + " --help")}, Exit::misused);
    }
    const Exit status = named_in(app, commands, words)->run(context);
    if (context.json && printed.view().empty()) {
        printed << json_text({{"error", context.failure}}) << '\n';
    }
    return (out << printed.view()).flush() ? status : context.fail({"cannot write to standard output"});
}

int run(int argc, const char* const* argv, std::span<const Feature> features) {
    restore_sdl_defaults();
    try {
        return static_cast<int>(run_command({argv + 1, argv + argc}, features, std::cout, std::cerr));
    } catch (const std::bad_alloc&) {
        std::cerr << "enfilade: out of memory\n";
        return static_cast<int>(Exit::failed);
    }
}

}  // namespace enfilade
