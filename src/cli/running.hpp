#pragma once

#include "cli/subcommand.hpp"
#include "content/json.hpp"
#include "shell/play.hpp"

/// What `play`, `sim` and `replay` share.
namespace enfilade {

/// The arguments that say what to play.
struct SessionArguments {
    std::optional<std::string> level;
    std::optional<std::uint64_t> seed;
    std::optional<std::string> load;
    std::optional<std::string> record;
    std::vector<std::string> overrides;
    bool autopilot = false;

    void declare(Arguments& arguments);
    Result<LevelId> level_in(const Game& game) const;
    // These two print why they cannot.
    [[nodiscard]] std::shared_ptr<const Game> load_game(const Context& context) const;
    [[nodiscard]] std::optional<Session> open(const Context& context, int threads) const;
    /// Writes the recording, if one was asked for, and prints the session's warnings.
    Result<> finish(const Session& session, const Context& context) const;
};

struct ScreenArguments {
    std::optional<std::string> size;
    std::optional<std::string> graphics;
    bool no_numbers = false;
    bool no_gore = false;
    glm::ivec2 default_size = ScreenOptions().size;

    void declare(Arguments& arguments);
    /// Only the size and the graphics.
    void declare_picture(Arguments& arguments);
    Result<ScreenOptions> options() const;
};

[[nodiscard]] std::string hash_text(std::uint64_t hash);
/// Level, seed, tick, outcome, hash and entities.
[[nodiscard]] Json summary_of(const Save& save);
/// The same, with the `cause` of a loss.
[[nodiscard]] Json summary_of(const Session& session);
/// As one JSON object, or as a line for each key.
void print(const Json& object, const Context& context);

}  // namespace enfilade
