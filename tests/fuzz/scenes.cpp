#include "fuzz/scenes.hpp"

#include <set>

#include "content/load_cache.hpp"
#include "enfilade/features/standard.hpp"
#include "fuzz/mutation.hpp"
#include "world/drafts.hpp"

namespace enfilade::fuzz {
namespace {

Json tree_of_folder(const std::filesystem::path& folder) {
    Json all = Json::object();
    std::error_code error;
    for (const std::filesystem::path& file : toml_files(folder, error)) {
        all.merge_patch(tree_of_toml(as_text(*read_file(folder / file, std::size_t{1} << 24U))));
    }
    ensure(!all.empty(), "there is nothing in " + folder.string());
    return all;
}

/// Adds each shipped definition whose name stands anywhere in the tree, and so on in turn.
void borrow(const Json& tree, Json& game) {
    static const Json shipped = tree_of_folder(shipped_files() / "content");
    static const std::set<std::string> left_out{"assignment", "boot", "game", "level", "stimuli", "study", "tablet"};
    const auto borrow_named = [&](const std::string& name, bool is_key) {
        for (const auto& [kind, definitions] : shipped.items()) {
            // No key names one of these, and they are large.
            const bool is_chance = is_key && (kind == "model" || kind == "sound" || kind == "effect" || kind == "rig");
            if (!is_chance && !left_out.contains(kind) && definitions.contains(name) && !game[kind].contains(name)) {
                game[kind][name] = definitions[name];
                borrow(definitions[name], game);
            }
        }
    };
    if (tree.is_string()) {
        borrow_named(tree.get<std::string>(), false);
    }
    for (auto item = tree.begin(); tree.is_structured() && item != tree.end(); ++item) {
        if (tree.is_object()) {
            borrow_named(item.key(), true);
        }
        borrow(*item, game);
    }
}

std::string game_text(const Json& levels) {
    Json game = {{"game", {{"id", "fuzz"}, {"title", "Fuzz"}, {"first_level", levels.begin().key()}}}};
    game["level"] = levels;
    borrow(levels, game);
    return toml_of_tree(game);
}

Json scene_levels() {
    return tree_of_folder(canonical(shipped_files() / "content") / "../tests/fuzz/scenes")["level"];
}

}  // namespace

Seeds scene_texts() {
    Seeds texts;
    const Json levels = scene_levels();
    for (const auto& [name, level] : levels.items()) {
        texts.push_back(game_text({{name, level}}));
    }
    return texts;
}

const std::shared_ptr<const Game>& scene_game() {
    static const LoadedGame loaded = load_text(game_text(scene_levels()));
    ensure(loaded.problems.empty(), loaded.problems.empty() ? "" : to_string(loaded.problems[0]));
    return loaded.game;
}

LoadedGame load_text(std::string_view text) {
    static LoadCache cache;
    return load_drafts(standard_features(), scratch().path(), {{"game.toml", std::make_shared<std::string>(text)}},
                       &cache);
}

Command busy_command(Tick tick) {
    return {.move = {0, tick % 40 < 20 ? 0.5F : -0.5F},
            .turn = {tick % 60 < 30 ? 0.005F : -0.005F, 0},
            .fire = tick % 20 > 10,
            .aim = tick % 100 > 70,
            .jump = tick % 90 == 50,
            .use = tick % 50 == 2,
            .reload = tick % 110 == 100,
            .melee = tick % 130 == 125};
}

Result<> play_and_save(Session& session, Tick ticks) {
    for (Tick tick = 0; tick < ticks; ++tick) {
        const Command piloted = session.autopilot_command();
        session.step(tick % 4 == 3 ? piloted : busy_command(tick));
    }
    const Playthrough& played = session.playthrough();
    Result<> sound = played.check();
    if (sound) {
        const Result<Playthrough> loaded = Playthrough::restore(played.game(), played.snapshot());
        ensure(loaded->hash() == played.hash(), "a save loads as another game");
    }
    return sound;
}

}  // namespace enfilade::fuzz
