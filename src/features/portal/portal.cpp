#include "features/portal/portal.hpp"

#include <algorithm>
#include <cmath>

#include "enfilade/features/logic/logic.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"
#include "features/portal/look.hpp"

namespace enfilade {
namespace {

constexpr double portal_warning_seconds = 5;

/// From the middle of the opening, toward its front.
void cue_at_portal(World& world, EntityId entity, const Portal& portal, EffectId effect) {
    const auto& place = world.get<Transform>(entity);
    const Vec3 middle = place.position + place.rotation * Vec3(0, place.scale.y * portal.opening.y / 2, 0);
    cue(world, {effect, middle, -forward(place.rotation)});
}

bool is_offered_by(const Portal& portal, Ref<"assignment"> assignment) {
    return assignment && (portal.offers.empty() || std::ranges::find(portal.offers, assignment) != portal.offers.end());
}

void arm_for(World& world, const ArmPortal& order) {
    bool is_offered = false;
    for (const auto [entity, portal] : world.each<Portal>()) {
        is_offered = is_offered || is_offered_by(portal, order.assignment);
    }
    if (order.assignment && !is_offered) {
        return;
    }
    for (auto [entity, portal] : world.each<Portal>()) {
        if (is_offered_by(portal, order.assignment)) {
            portal.latch.arm(portal.countdown);
            portal.assignment = order.assignment;
            world.emit(PortalArmed{portal.assignment, entity});
            cue_at_portal(world, entity, portal, portal.look.arm_cue);
        } else if (portal.latch.is_armed()) {
            portal.latch.shut();
            world.emit(PortalShut{portal.assignment, entity});
            cue_at_portal(world, entity, portal, portal.look.shut_cue);
        }
    }
}

void arm_portals(World& world) {
    for (const ArmPortal& order : world.events<ArmPortal>()) {
        arm_for(world, order);
    }
}

/// The middle of the living player, in the portal's own frame.
std::optional<Vec3> walker_at_portal(const World& world, EntityId entity) {
    const EntityId player = find_player(world);
    if (player == EntityId::none || is_dead(world, player)) {
        return std::nullopt;
    }
    const Vec3 middle = (world.get<Transform>(player).position + eye_of(world, player).position) / 2.0F;
    const auto& place = world.get<Transform>(entity);
    return (glm::conjugate(place.rotation) * (middle - place.position)) / place.scale;
}

void run_portals(World& world) {
    for (auto [entity, portal] : world.each<Portal>()) {
        const double shown = std::ceil(portal.latch.seconds_left);
        const PortalNews news = portal.latch.advance(portal.opening, walker_at_portal(world, entity), tick_seconds);
        if (news == PortalNews::entered) {
            world.emit(Deployed{portal.assignment, entity});
            cue_at_portal(world, entity, portal, portal.look.deploy_cue);
        } else if (news == PortalNews::timed_out) {
            world.emit(PortalTimedOut{portal.assignment, entity});
            cue_at_portal(world, entity, portal, portal.look.shut_cue);
        } else if (const double now = std::ceil(portal.latch.seconds_left);
                   now < shown && now <= portal_warning_seconds) {
            cue_at_portal(world, entity, portal, portal.look.warning_cue);
        }
        if (news != PortalNews::none) {
            world.emit(PortalShut{portal.assignment, entity});
        }
    }
}

template <class Event>
struct WhenPortal {
    std::string portal;
    Ref<"assignment"> assignment;

    void watch(const World& world, std::vector<Incident>& incidents) const {
        for (const Event& event : world.events<Event>()) {
            if (is_meant(world, portal, event.portal) && (!assignment || assignment == event.assignment)) {
                incidents.push_back({event.portal, find_player(world)});
            }
        }
    }

    void check(Preparation& preparation, const std::string& path) const {
        require_one_of(preparation, path + ".portal", portal, {&type_of<Portal>()});
    }

    static void describe(Fields<WhenPortal>& fields) {
        fields.call(type_of<Event>().name, type_of<Event>().doc);
        fields.add("portal", &WhenPortal::portal, "To this one. Unset: any.").names("object").shorthand();
        fields.add("assignment", &WhenPortal::assignment, "For this assignment. Unset: any.");
    }
};

struct IsPortalArmed {
    std::string portal;

    bool holds(const World& world, Incident& incident) const {
        return std::ranges::any_of(entities_meant(world, portal, incident), [&](EntityId entity) {
            const auto* found = world.find<Portal>(entity);
            return found != nullptr && found->latch.is_armed();
        });
    }

    void check(Preparation& preparation, const std::string& path) const {
        require_one_of(preparation, path, portal, {&type_of<Portal>()});
    }

    static void describe(Fields<IsPortalArmed>& fields) {
        fields.call("armed", "Whether a portal is armed.");
        fields.add("portal", &IsPortalArmed::portal, "Which.").names("object").required().shorthand();
    }
};

struct ArmByRule {
    Ref<"assignment"> assignment;

    void act(World& world, Incident& /*incident*/) const { arm_for(world, {assignment}); }

    static void describe(Fields<ArmByRule>& fields) {
        fields.call("arm", "Arms the portals that offer an assignment, as the tablet does.");
        fields.add("assignment", &ArmByRule::assignment, "Which. Unset: it shuts them all.").shorthand();
    }
};

template <class Event>
void add_portal_event(Registry& registry) {
    registry.event<Event>();
    add_level_event<WhenPortal<Event>>(registry);
}

}  // namespace

std::optional<Armed> armed_portal(const World& world) {
    for (const auto [entity, portal] : world.each<Portal>()) {
        if (portal.latch.is_armed()) {
            return Armed{portal.assignment, static_cast<float>(portal.latch.seconds_left)};
        }
    }
    return std::nullopt;
}

void portal_feature(Registry& registry) {
    registry.component<Portal>();
    registry.action<ArmPortal>();
    add_portal_event<PortalArmed>(registry);
    add_portal_event<PortalShut>(registry);
    add_portal_event<PortalTimedOut>(registry);
    add_portal_event<Deployed>(registry);
    add_level_condition<IsPortalArmed>(registry);
    add_level_action<ArmByRule>(registry);
    registry.prepare("prefab", check_portal_look);
    registry.on_start(show_portals);
    registry.system(Phase::commands, "arm portals", arm_portals);
    registry.system(Phase::level_logic, "run portals", run_portals);
    registry.system(Phase::level_logic, "show portals", show_portals);
}

}  // namespace enfilade
