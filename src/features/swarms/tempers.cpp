#include <algorithm>

#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/swarms/parts.hpp"

namespace enfilade {
namespace {

bool is_shown_as(const Appearance& appearance, const std::vector<std::string>& parts, bool shown) {
    return std::ranges::all_of(parts, [&](const std::string& part) {
        return (std::ranges::find(appearance.without, part) == appearance.without.end()) == shown;
    });
}

void show_as(Appearance& appearance, const std::vector<std::string>& parts, bool shown) {
    for (const std::string& part : parts) {
        std::erase(appearance.without, part);
        if (!shown) {
            appearance.without.push_back(part);
        }
    }
}

void show_tempers(World& world) {
    for (auto [entity, temper] : world.each<Temper>()) {
        const auto* mind = world.find<Mind>(entity);
        const bool alive = !is_dead(world, entity);
        const bool awake = mind != nullptr && !mind->asleep && alive;
        const bool aggressive = awake && !mind->passive;
        const bool passive = awake && mind->passive;
        if (std::exchange(temper.was_awake, awake) && !awake && alive) {
            cue(world, {temper.shut_down_cue, centre_of(world, entity)});
        }
        if (aggressive && world.random(entity, "sparks").chance(temper.spark_rate * tick_seconds)) {
            cue(world, {temper.sparks, centre_of(world, entity)});
        }
        const auto* appearance = world.find<Appearance>(entity);
        if (appearance != nullptr && !(is_shown_as(*appearance, temper.aggressive_parts, aggressive) &&
                                       is_shown_as(*appearance, temper.passive_parts, passive))) {
            Appearance changed = *appearance;
            show_as(changed, temper.aggressive_parts, aggressive);
            show_as(changed, temper.passive_parts, passive);
            world.set(entity, changed);
        }
    }
}

void check_temper(Preparation& preparation) {
    const Definition& prefab = preparation.definition();
    const auto* temper = prefab.find<Temper>();
    if (temper == nullptr) {
        return;
    }
    if (prefab.find<Mind>() == nullptr) {
        preparation.refuse("temper", "with no mind it has no temper to show");
    }
    require_parts(preparation, "temper.aggressive_parts", prefab.get<Appearance>().model, temper->aggressive_parts);
    require_parts(preparation, "temper.passive_parts", prefab.get<Appearance>().model, temper->passive_parts);
    if (std::ranges::find_first_of(temper->passive_parts, temper->aggressive_parts) != temper->passive_parts.end()) {
        preparation.refuse("temper.passive_parts", "must have no part in common with aggressive_parts");
    }
}

}  // namespace

void Temper::describe(Fields<Temper>& fields) {
    fields.call("temper", "Shows whether its mind is aggressive, passive or asleep.");
    fields.add("sparks", &Temper::sparks, "Set off now and then while it is aggressive.").shorthand();
    fields.add("spark_rate", &Temper::spark_rate, "How often, on average.").unit(Quantity::frequency).range(0, 60);
    fields.add("aggressive_parts", &Temper::aggressive_parts, "Parts of its model that are there only then.");
    fields.add("passive_parts", &Temper::passive_parts, "Parts of its model that are there only then.");
    fields.add("shut_down_cue", &Temper::shut_down_cue, "Set off as it falls asleep.");
    fields.add("was_awake", &Temper::was_awake, "In the last tick.").state();
}

void add_tempers(Registry& registry) {
    registry.component<Temper>();
    registry.prepare("prefab", check_temper);
    registry.on_start(show_tempers);
    registry.system(Phase::clean_up, "show tempers", show_tempers);
}

}  // namespace enfilade
