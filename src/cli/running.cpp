#include "cli/running.hpp"

#include <charconv>
#include <format>
#include <ostream>

#include "core/text.hpp"

namespace enfilade {

void SessionArguments::declare(Arguments& arguments) {
    arguments.text("LEVEL", "", level, "The level (default: the game's first)");
    arguments.number("--seed", seed, 0, std::numeric_limits<std::uint64_t>::max(),
                     "For all that is random (default: 1)");
    arguments.text("--load", "SAVE", load, "Go on from a save, in place of LEVEL");
    arguments.text("--record", "FILE", record, "Write a recording, for `replay`");
    arguments.flag("--autopilot", autopilot, "Let the autopilot play");
    arguments.texts("--set", "KIND.NAME.FIELD=VALUE", overrides, "Change one value of the content; VALUE is TOML");
    arguments.exclude("--load", "LEVEL");
    arguments.exclude("--load", "--seed");
}

Result<LevelId> SessionArguments::level_in(const Game& game) const {
    Result<LevelId> found = level ? game.content->find<LevelId>(*level) : game.content->game().first_level;
    if (std::error_code ignored; !found && std::filesystem::is_directory(*level, ignored)) {
        return Error{in_quotes(*level) + " is a folder, not a level; to play the game in it, put --content before it"};
    }
    return found;
}

std::shared_ptr<const Game> SessionArguments::load_game(const Context& context) const {
    if (const Result<> free = context.may_create(record); !free) {
        static_cast<void>(context.fail(free.error()));
        return nullptr;
    }
    return context.load(overrides);
}

std::optional<Session> SessionArguments::open(const Context& context, int threads) const {
    const auto refuse = [&](const Error& error) {
        static_cast<void>(context.fail(error));
        return std::nullopt;
    };
    const std::shared_ptr<const Game> game = load_game(context);
    if (!game) {
        return std::nullopt;
    }
    const Result<LevelId> first = level_in(*game);
    if (!first) {
        return refuse(first.error());
    }
    Result<Session> session =
        load ? Session::open(game, *load, threads) : Result<Session>(Session(game, *first, seed.value_or(1), threads));
    if (!session) {
        return refuse(session.error());
    }
    if (record) {
        session->start_recording();
    }
    return std::move(*session);
}

Result<> SessionArguments::finish(const Session& session, const Context& context) const {
    for (const std::string& warning : session.warnings()) {
        context.err << "enfilade: warning: " << warning << '\n';
    }
    return record ? write_recording(*record, *session.recording()) : Result<>();
}

void ScreenArguments::declare_picture(Arguments& arguments) {
    arguments.text("--size", "WxH", size,
                   std::format("Of the picture (default: {}x{})", default_size.x, default_size.y));
    arguments.text("--graphics", "low|high", graphics, "The preset (default: high, but low in a window with no GPU)");
}

void ScreenArguments::declare(Arguments& arguments) {
    declare_picture(arguments);
    arguments.flag("--no-numbers", no_numbers, "Show no damage numbers");
    arguments.flag("--no-gore", no_gore, "Show no blood, and no flying limbs");
}

Result<ScreenOptions> ScreenArguments::options() const {
    ScreenOptions options{.size = default_size, .shown = {.numbers = !no_numbers, .gore = !no_gore}};
    if (graphics && *graphics != "low" && *graphics != "high") {
        return Error{"--graphics must be low or high, not " + in_quotes(*graphics)};
    }
    if (graphics) {
        options.quality = *graphics == "low" ? Quality::low : Quality::high;
    }
    if (size) {
        options.size = {0, 0};
        const char* end = size->data() + size->size();
        const char* cross = std::from_chars(size->data(), end, options.size.x).ptr;
        const bool whole = cross != end && *cross == 'x' && std::from_chars(cross + 1, end, options.size.y).ptr == end;
        if (!whole || options.size != glm::clamp(options.size, 64, 8192)) {
            return Error{"--size must be like 1280x720, each from 64 to 8192, not " + in_quotes(*size)};
        }
    }
    return options;
}

std::string hash_text(std::uint64_t hash) {
    return std::format("{:016x}", hash);
}

Json summary_of(const Save& save) {
    return {{"level", save.level},
            {"seed", save.seed},
            {"tick", save.tick},
            {"outcome", to_json(type_of<Outcome>(), {}, &save.outcome, nullptr, WithState::yes)},
            {"hash", hash_text(save.hash)},
            {"entities", save.entities}};
}

Json summary_of(const Session& session) {
    Json summary = summary_of(make_save(session.playthrough()));
    if (const std::string cause = session.cause_of_loss(); !cause.empty()) {
        summary["cause"] = cause;
    }
    return summary;
}

void print(const Json& object, const Context& context) {
    if (context.json) {
        context.out << json_text(object) << '\n';
        return;
    }
    std::size_t width = 0;
    for (const auto& [key, value] : object.items()) {
        width = std::max(width, key.size());
    }
    for (const auto& [key, value] : object.items()) {
        context.out << std::format("{:{}}  {}\n", key, width,
                                   value.is_string() ? value.get<std::string>() : json_text(value));
    }
}

}  // namespace enfilade
