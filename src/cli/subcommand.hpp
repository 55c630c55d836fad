#pragma once

#include <filesystem>
#include <iosfwd>

#include "enfilade/world/game.hpp"

namespace enfilade {

enum class Exit { done = 0, failed = 1, misused = 2 };

/// What a command takes. This keeps the parser's heavy header out of every command's file.
class Arguments {
public:
    virtual ~Arguments() = default;

    virtual void about(std::string_view summary, std::string_view example) = 0;
    /// A name without dashes is a positional argument. `value_name` stands for the value in the help.
    virtual void text(std::string_view name, std::string_view value_name, std::optional<std::string>& value,
                      std::string_view doc) = 0;
    /// May be given many times.
    virtual void texts(std::string_view name, std::string_view value_name, std::vector<std::string>& values,
                       std::string_view doc) = 0;
    virtual void number(std::string_view name, std::optional<std::uint64_t>& value, std::uint64_t least,
                        std::uint64_t most, std::string_view doc) = 0;
    virtual void flag(std::string_view name, bool& value, std::string_view doc) = 0;
    // These two speak of arguments that are already declared.
    virtual void require(std::string_view name) = 0;
    virtual void exclude(std::string_view name, std::string_view other) = 0;
};

/// What every command has: its streams, and the options that all share.
struct Context {
    std::span<const Feature> features;
    std::ostream& out;
    std::ostream& err;
    std::optional<std::string> content;
    bool json = false;
    bool overwrite = false;
    /// What `load` and `fail` have printed, for the JSON of a command that has nothing else to say.
    mutable std::string failure;

    [[nodiscard]] std::filesystem::path content_folder() const;
    /// Prints the problems and returns null if there are any.
    [[nodiscard]] std::shared_ptr<const Game> load(std::span<const std::string> overrides = {}) const;
    /// Prints the error.
    [[nodiscard]] Exit fail(const Error& error, Exit status = Exit::failed) const;

    /// Adds `--overwrite`, for commands that write files.
    void declare_overwrite(Arguments& arguments);
    /// Ask before the work begins. Refuses a path that is in use, unless `--overwrite` was given, or has no folder.
    Result<> may_create(const std::optional<std::string>& path) const;
};

class Subcommand {
public:
    struct Named {
        std::string_view name;
        std::shared_ptr<Subcommand> command;
    };

    /// Those whose name may follow its own. It runs only if none does.
    std::vector<Named> nested;

    virtual ~Subcommand() = default;
    virtual void declare(Arguments& arguments, Context& context) = 0;
    virtual Exit run(Context& context) = 0;
};

// One file each.
std::unique_ptr<Subcommand> play_command();
std::unique_ptr<Subcommand> sim_command();
std::unique_ptr<Subcommand> replay_command();
std::unique_ptr<Subcommand> inspect_command();
std::unique_ptr<Subcommand> check_command();
std::unique_ptr<Subcommand> new_command();
std::unique_ptr<Subcommand> edit_command();
std::unique_ptr<Subcommand> package_command();
std::unique_ptr<Subcommand> range_command();
std::unique_ptr<Subcommand> schema_command();
std::unique_ptr<Subcommand> reference_command();
std::unique_ptr<Subcommand> halls_command();
std::unique_ptr<Subcommand> trials_command();
std::unique_ptr<Subcommand> trials_config_command();
std::unique_ptr<Subcommand> trials_report_command();

/// `enfilade::run` with its streams given, and without the program's own name among the arguments.
Exit run_command(std::vector<std::string> arguments, std::span<const Feature> features, std::ostream& out,
                 std::ostream& err);

}  // namespace enfilade
