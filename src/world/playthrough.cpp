#include "enfilade/world/playthrough.hpp"

#include <algorithm>

#include <xxhash.h>

#include "core/text.hpp"
#include "world/command_limits.hpp"
#include "world/world_state.hpp"

namespace enfilade {
namespace {

struct SavedPlaythrough {
    std::string game;
    std::uint64_t seed = 0;
    std::uint64_t next_id = 1;
    Bytes world;
    std::vector<Dormant> dormant;

    static void describe(Fields<SavedPlaythrough>& fields) {
        fields.call("playthrough", "A game being played.");
        fields.add("game", &SavedPlaythrough::game, "The game's id.");
        fields.add("seed", &SavedPlaythrough::seed, "What all random streams derive from.");
        fields.add("next_id", &SavedPlaythrough::next_id, "The id of the next entity.").range(1, 1e18);
        fields.add("world", &SavedPlaythrough::world, "The current level.");
        fields.add("dormant", &SavedPlaythrough::dormant, "The levels that have been left.");
    }
};

}  // namespace

struct Playthrough::State {
    State(std::shared_ptr<const Game> game, std::uint64_t seed, std::uint64_t next_id, int threads)
        : common{std::move(game), seed, next_id, std::max(1, threads)} {}

    Common common;
    std::unique_ptr<WorldState> current;
    DormantLevels dormant;
};

Playthrough::Playthrough(std::shared_ptr<const Game> game, LevelId level, std::uint64_t seed, int threads)
    : state_(std::make_unique<State>(std::move(game), seed, 1, threads)) {
    state_->current = WorldState::start(state_->common, level);
}

Playthrough::Playthrough(std::unique_ptr<State> state) : state_(std::move(state)) {}
Playthrough::Playthrough(Playthrough&&) noexcept = default;
Playthrough& Playthrough::operator=(Playthrough&&) noexcept = default;
Playthrough::~Playthrough() = default;

const std::shared_ptr<const Game>& Playthrough::game() const {
    return state_->common.game;
}

std::uint64_t Playthrough::seed() const {
    return state_->common.seed;
}

const World& Playthrough::world() const {
    return state_->current->world();
}

World& Playthrough::edit_world() {
    return state_->current->world();
}

void Playthrough::step(const Command& command) {
    WorldState::travel(state_->current, state_->dormant);
    state_->current->step(within_limits(command));
}

Playthrough Playthrough::still() const {
    auto state = std::make_unique<State>(game(), seed(), state_->common.next_id, 1);
    state->current = std::make_unique<WorldState>(state->common, *state_->current);
    state->dormant = state_->dormant;
    return Playthrough(std::move(state));
}

std::uint64_t Playthrough::hash() const {
    Encoder encoder(game()->content.get());
    encoder.write(state_->common.seed);
    encoder.write(state_->common.next_id);
    state_->current->write_state(encoder);
    for (const auto& [level, dormant] : state_->dormant) {
        encoder.write(dormant.hash);
    }
    return XXH3_64bits(encoder.bytes().data(), encoder.bytes().size());
}

Bytes Playthrough::snapshot() const {
    SavedPlaythrough saved{game()->content->game().id, seed(), state_->common.next_id, state_->current->snapshot()};
    for (const auto& [level, dormant] : state_->dormant) {
        saved.dormant.push_back(dormant);
    }
    return to_bytes(saved);
}

Result<> Playthrough::check() const {
    return state_->current->check();
}

Result<Playthrough> Playthrough::restore(std::shared_ptr<const Game> game, std::span<const std::byte> snapshot,
                                         int threads) {
    const Result<SavedPlaythrough> saved = from_bytes<SavedPlaythrough>(snapshot);
    if (!saved) {
        return saved.error();
    }
    if (saved->game != game->content->game().id) {
        return Error{"it belongs to the game " + in_quotes(saved->game) + ", not to " +
                     in_quotes(game->content->game().id) + "; it needs that game's content"};
    }
    auto state = std::make_unique<State>(std::move(game), saved->seed, saved->next_id, threads);
    // Each is woken once now, so that a save is refused as it is loaded and not at some later door.
    for (const Dormant& dormant : saved->dormant) {
        const Result<std::unique_ptr<WorldState>> woken = WorldState::restore(state->common, dormant.snapshot);
        if (!woken) {
            return Error{"a level that was left earlier: " + woken.error().message};
        }
        if (!state->dormant.emplace((*woken)->level(), dormant).second) {
            return Error{"it holds the level " + in_quotes((*woken)->world().level().name()) + " twice"};
        }
    }
    Result<std::unique_ptr<WorldState>> world = WorldState::restore(state->common, saved->world);
    if (!world) {
        return world.error();
    }
    state->current = std::move(*world);
    state->dormant.erase(state->current->level());
    return Playthrough(std::move(state));
}

}  // namespace enfilade
