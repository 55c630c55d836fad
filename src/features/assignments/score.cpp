#include <algorithm>

#include "enfilade/features/factions/factions.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/senses/senses.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/weapons/weapons.hpp"
#include "enfilade/world/world.hpp"
#include "features/assignments/parts.hpp"
#include "features/targets/targets.hpp"

namespace enfilade {
namespace {

constexpr int most_scored = 1'000'000'000;

struct ScoredRounds {
    /// More than can be between one body and the next at once.
    static constexpr std::size_t remembered = 16;

    std::vector<std::uint64_t> bullets;
    int pellets_of = 0;

    static void describe(Fields<ScoredRounds>& fields) {
        fields.call("scored_rounds", "What has counted as a hit already.");
        fields.add("bullets", &ScoredRounds::bullets, "The last few, which may fly on into something else.").state();
        fields.add("pellets_of", &ScoredRounds::pellets_of, "The count of shots when a pellet last hit.").state();
    }
};

bool is_worth_hitting(const World& world, EntityId player, EntityId entity) {
    if (world.find<Target>(entity) != nullptr) {
        return true;
    }
    const auto* stats = world.find<Stats>(entity);
    return stats != nullptr && stats->died_at.value_or(world.tick()) == world.tick() && entity != player &&
           attitude_of(world, player, entity) != Attitude::befriend;
}

/// Whether it is the first hit of its round.
bool note_round(World& world, const BulletHit& hit) {
    auto& scored = world.resource<ScoredRounds>();
    if (hit.ammo && world.content()[hit.ammo].get<Pellets>().count > 1) {
        const int shots = world.resource<Score>().shots;
        return std::exchange(scored.pellets_of, shots) != shots;
    }
    if (std::ranges::find(scored.bullets, hit.bullet) != scored.bullets.end()) {
        return false;
    }
    if (scored.bullets.size() >= ScoredRounds::remembered) {
        scored.bullets.erase(scored.bullets.begin());
    }
    scored.bullets.push_back(hit.bullet);
    return true;
}

void keep_score(World& world) {
    if (world.resource<Appraisal>().is_final) {
        return;
    }
    auto& score = world.resource<Score>();
    ++score.ticks;
    const EntityId player = find_player(world);
    if (player == EntityId::none) {
        return;
    }
    const auto count = [](int& number, int limit = most_scored) { number = std::min(number + 1, limit); };
    for (const Fired& fired : world.events<Fired>()) {
        if (fired.use.by == player) {
            count(score.shots);
        }
    }
    for (const BulletHit& hit : world.events<BulletHit>()) {
        if (hit.shooter == player && is_worth_hitting(world, player, hit.entity) && note_round(world, hit)) {
            count(score.hits, score.shots);
        }
    }
    for (const Died& died : world.events<Died>()) {
        // A gate or a barrel may have a side, and break, but it is nobody.
        if (died.entity == player ||
            (world.find<Senses>(died.entity) == nullptr && world.find<Limbs>(died.entity) == nullptr)) {
            continue;
        }
        if (attitude_of(world, player, died.entity) == Attitude::befriend) {
            count(score.losses);
        } else if (died.killer == player) {
            count(score.kills);
        }
    }
}

}  // namespace

float Score::accuracy() const {
    return shots == 0 ? 1 : static_cast<float>(hits) / static_cast<float>(shots);
}

void Score::describe(Fields<Score>& fields) {
    fields.call("score", "How the player has done, until the level is decided.");
    fields.add("ticks", &Score::ticks, "The time taken.").range(0, 1e16).state();
    fields.add("shots", &Score::shots, "The rounds that they have fired.").range(0, most_scored).state();
    fields.add("hits", &Score::hits, "Those of them that hit.").range(0, most_scored).state();
    fields.add("kills", &Score::kills, "Those whom they have killed, of other sides.").range(0, most_scored).state();
    fields.add("losses", &Score::losses, "The dead of their own side.").range(0, most_scored).state();
}

void add_score(Registry& registry) {
    registry.travelling_resource<Score>();
    registry.travelling_resource<ScoredRounds>();
    registry.system(Phase::clean_up, "keep the score", keep_score);
}

}  // namespace enfilade
