#include "enfilade/features/pads/pads.hpp"

#include "core/text.hpp"
#include "enfilade/features/factions/factions.hpp"
#include "enfilade/features/logic/logic.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/features/targeting/targeting.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"

namespace enfilade {
namespace {

Transform seat_of(const World& world, EntityId pad) {
    const auto& place = world.get<Transform>(pad);
    return {place.apply(world.get<Pad>(pad).seat), place.rotation};
}

bool is_in_reach(const World& world, EntityId player, EntityId pad) {
    return glm::distance(world.get<Transform>(player).position, seat_of(world, pad).position) <=
           world.get<Pad>(pad).reach;
}

Result<> may_work_at(const World& world, EntityId pad) {
    const EntityId player = find_player(world);
    if (world.find<Pad>(pad) == nullptr || player == EntityId::none || is_dead(world, player)) {
        return Error{"There is no pad to work at"};
    }
    if (!is_in_reach(world, player, pad)) {
        return Error{"Go to the pad first"};
    }
    return {};
}

void perform(World& world, const BuildOnPad& action) {
    auto& pad = world.get<Pad>(action.pad);
    const Transform seat = seat_of(world, action.pad);
    if (world.exists(pad.built)) {
        world.destroy(pad.built);
    }
    pad.built = world.spawn(action.prefab, seat);
    pad.paid = pad.offers.at(action.prefab);
    if (const auto* usable = world.find<Usable>(action.pad)) {
        world.set(pad.built, *usable);
    }
    std::ignore = change_stat(world, find_player(world), pad.currency, -static_cast<float>(pad.paid));
    world.emit(Built{action.pad, pad.built, pad.paid});
    cue(world, {pad.build_cue, seat.position});
}

void perform(World& world, const SellFromPad& action) {
    auto& pad = world.get<Pad>(action.pad);
    const int refund = refund_at(world, action.pad);
    std::ignore = change_stat(world, find_player(world), pad.currency, static_cast<float>(refund));
    world.emit(Sold{action.pad, pad.built, refund});
    world.destroy(std::exchange(pad.built, EntityId::none));
    cue(world, {pad.sell_cue, seat_of(world, action.pad).position});
}

template <class Action>
void work_at_pads(World& world) {
    for (const Action& action : world.events<Action>()) {
        // What is built in this tick is not there until the phase ends.
        const std::span<const Built> built = world.events<Built>();
        if (std::ranges::find(built, action.pad, &Built::pad) != built.end()) {
            continue;
        }
        if (const Result<> allowed = may(world, action)) {
            perform(world, action);
        } else {
            world.emit(Announcement{allowed.error().message});
        }
    }
}

/// A pad lies below arm's length, so it and what stands on it can be used from wherever the player may build.
void reach_for_pads(World& world) {
    const EntityId player = find_player(world);
    if (player == EntityId::none || is_dead(world, player) || world.get<Stance>(player).focus != EntityId::none) {
        return;
    }
    for (const auto [entity, pad] : world.each<Pad>()) {
        if (!is_in_reach(world, player, entity)) {
            continue;
        }
        const Eye eye = eye_of(world, player);
        const Vec3 beyond = eye.position + (forward(eye.rotation()) * (2 * pad.reach));
        const std::optional<RayHit> hit = world.physics().first_hit({eye.position, beyond, handle_of(player)});
        const EntityId seen = hit ? EntityId{hit->handle} : EntityId::none;
        if (const auto* usable = world.find<Usable>(seen); usable != nullptr && (seen == entity || seen == pad.built)) {
            world.get<Stance>(player).focus = seen;
            if (world.command().use) {
                world.emit(Used{seen, player});
                cue(world, {usable->cue, hit->point, hit->normal});
            }
            return;
        }
    }
}

/// By index, since a payment may itself kill.
void pay_bounties(World& world) {
    for (std::size_t i = 0; i < world.events<Died>().size(); ++i) {
        if (const auto* bounty = world.find<Bounty>(world.events<Died>()[i].entity)) {
            for (const auto& [stat, amount] : bounty->pays) {
                std::ignore = change_stat(world, find_player(world), stat, amount);
            }
        }
    }
}

/// A player who lacks the currency could never build.
void check_funds(Preparation& preparation) {
    const std::span<const Definition> objects = preparation.definition().nested("objects");
    const auto player =
        std::ranges::find_if(objects, [](const Definition& object) { return object.find<Player>() != nullptr; });
    for (const Definition& object : objects) {
        const auto* pad = object.find<Pad>();
        if (pad != nullptr && player != objects.end() && !player->get<Stats>().all.contains(pad->currency)) {
            preparation.refuse("objects." + object.name(), "the pad is paid for with " +
                                                               in_quotes(preparation.content()[pad->currency].name()) +
                                                               ", and the level's player has no such stat");
            return;
        }
    }
}

void check_offers(Preparation& preparation) {
    for (const auto& [id, price] : preparation.definition().get<Pad>().offers) {
        const Definition& offer = preparation.content()[id];
        if (offer.find<Scanner>() != nullptr && offer.find<Allegiance>() == nullptr) {
            preparation.refuse("pad.offers", in_quotes(offer.name()) + " has no faction, and so no enemies to find");
        }
    }
}

template <class Event>
struct WhenAtPad {
    std::string object;

    void watch(const World& world, std::vector<Incident>& incidents) const {
        for (const Event& event : world.events<Event>()) {
            if (is_meant(world, object, event.pad)) {
                incidents.push_back({event.entity, find_player(world)});
            }
        }
    }

    void check(Preparation& preparation, const std::string& path) const {
        require_one_of(preparation, path, object, {&type_of<Pad>()});
    }

    static void describe(Fields<WhenAtPad>& fields) {
        fields.call(type_of<Event>().name, type_of<Event>().doc);
        fields.add("object", &WhenAtPad::object, "At this pad. Unset: any. What stands on it is the subject.")
            .names("object")
            .shorthand();
    }
};

struct IsBuilt {
    std::string object;

    bool holds(const World& world, Incident& incident) const {
        return std::ranges::any_of(entities_meant(world, object, incident),
                                   [&](EntityId pad) { return standing_on(world, pad) != EntityId::none; });
    }

    void check(Preparation& preparation, const std::string& path) const {
        require_one_of(preparation, path, object, {&type_of<Pad>()});
    }

    static void describe(Fields<IsBuilt>& fields) {
        fields.call("built", "Something that lives stands on a pad.");
        fields.add("object", &IsBuilt::object, "The pad.").names("object").required().shorthand();
    }
};

}  // namespace

EntityId standing_on(const World& world, EntityId pad) {
    const auto* found = world.find<Pad>(pad);
    return found != nullptr && world.exists(found->built) && !is_dead(world, found->built) ? found->built
                                                                                           : EntityId::none;
}

int funds_for(const World& world, const Pad& pad) {
    const Stat* stat = find_stat(world, find_player(world), pad.currency);
    return stat != nullptr ? static_cast<int>(std::clamp(value_of(*stat) - stat->min, 0.0F, 1e9F)) : 0;
}

int refund_at(const World& world, EntityId pad) {
    const EntityId built = standing_on(world, pad);
    if (built == EntityId::none) {
        return 0;
    }
    const Stat* health = find_stat(world, built, stat_with(world, StatRole::health));
    const auto& terms = world.get<Pad>(pad);
    return static_cast<int>(
        std::lround(static_cast<float>(terms.paid) * terms.refund * (health != nullptr ? share_of(*health) : 1)));
}

Result<> may(const World& world, const BuildOnPad& action) {
    if (Result<> near = may_work_at(world, action.pad); !near) {
        return near;
    }
    const auto& pad = world.get<Pad>(action.pad);
    const auto offer = pad.offers.find(action.prefab);
    if (offer == pad.offers.end() || standing_on(world, action.pad) != EntityId::none) {
        return Error{offer == pad.offers.end() ? "That cannot be built here" : "The pad is taken"};
    }
    if (const int lack = offer->second - funds_for(world, pad); lack > 0) {
        const Definition& currency = world.content()[pad.currency];
        const std::string& title = currency.get<StatInfo>().title;
        return Error{"You need " + std::to_string(lack) + " more " +
                     lower_case(title.empty() ? currency.name() : title)};
    }
    if (glm::distance(world.get<Transform>(find_player(world)).position, seat_of(world, action.pad).position) <
        pad.clearance) {
        return Error{"Step off the pad"};
    }
    return {};
}

Result<> may(const World& world, const SellFromPad& action) {
    return standing_on(world, action.pad) == EntityId::none ? Error{"There is nothing to sell"}
                                                            : may_work_at(world, action.pad);
}

void pads_feature(Registry& registry) {
    registry.component<Pad>();
    registry.component<Bounty>();
    registry.action<BuildOnPad>();
    registry.action<SellFromPad>();
    registry.event<Built>();
    registry.event<Sold>();
    add_level_event<WhenAtPad<Built>>(registry);
    add_level_event<WhenAtPad<Sold>>(registry);
    add_level_condition<IsBuilt>(registry);
    registry.prepare("prefab", check_offers);
    registry.prepare(LevelId::kind, check_funds);
    registry.system(Phase::commands, "reach for pads", reach_for_pads);
    registry.system(Phase::commands, "sell from pads", work_at_pads<SellFromPad>);
    registry.system(Phase::commands, "build on pads", work_at_pads<BuildOnPad>);
    registry.system(Phase::clean_up, "pay bounties", pay_bounties);
}

}  // namespace enfilade
