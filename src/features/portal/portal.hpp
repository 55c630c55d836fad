#pragma once

#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/rules/tablet/portal.hpp"
#include "features/presentation/sounds.hpp"

namespace enfilade {

/// How one named part of a portal's model moves.
struct PortalPart {
    Transform shut;
    Transform armed;
    /// About its own Z, while the portal is armed.
    float spin = 0;

    static void describe(Fields<PortalPart>& fields);
};

/// How a portal shows its state. It writes its entity's `Pose`, tint and `SoundEmitter`, and its `Light` and `Label` if
/// it has them.
struct PortalLook {
    float open_time = 0.8F;
    std::map<std::string, PortalPart> parts;
    /// Parts that are there only while it is armed, and go one by one, the last first, as the time runs out.
    std::vector<std::string> lamps;
    float intensity = 3;
    std::string shut_text;
    Color shut_color;
    SoundId hum;
    EffectId arm_cue;
    EffectId shut_cue;
    EffectId deploy_cue;
    /// At each of the last five seconds.
    EffectId warning_cue;

    static void describe(Fields<PortalLook>& fields);
};

/// A component: the way from a hub to an assignment. Its opening is in its XY plane, with its origin in the middle of
/// the sill.
struct Portal {
    /// Empty: all.
    std::vector<Ref<"assignment">> offers;
    Vec2 opening{3, 3};
    float countdown = 30;
    PortalLook look;

    PortalLatch latch;
    /// What it is armed for, or last was.
    Ref<"assignment"> assignment;
    /// From 0, shut, to 1. It follows the latch, and changes only what is seen.
    float openness = 0;
    /// The seconds for which its parts have spun at full speed.
    double spun = 0;

    static void describe(Fields<Portal>& fields);
};

/// An action. It arms each portal that offers the assignment and shuts the others; with none, it shuts all. One that no
/// portal offers changes nothing.
struct ArmPortal {
    Ref<"assignment"> assignment;

    static void describe(Fields<ArmPortal>& fields);
};

/// Events, in `Phase::commands` and `Phase::level_logic`.
template <KindName Name, KindName Doc>
struct PortalEvent {
    Ref<"assignment"> assignment;
    EntityId portal = EntityId::none;

    static void describe(Fields<PortalEvent>& fields) {
        fields.call(Ref<Name>::kind, Ref<Doc>::kind);
        fields.add("assignment", &PortalEvent::assignment, "What it is, or was, armed for.");
        fields.add("portal", &PortalEvent::portal, "Which.");
    }
};
using PortalArmed = PortalEvent<"portal_armed", "A portal is armed, even if it was already.">;
using PortalShut = PortalEvent<"portal_shut", "A portal shuts, for any reason.">;
using PortalTimedOut = PortalEvent<"portal_timed_out", "A portal's countdown runs out.">;
/// The world goes nowhere: that is for whoever runs it.
using Deployed = PortalEvent<"deployed", "The player walks through an armed portal.">;

struct Armed {
    Ref<"assignment"> assignment;
    float seconds_left = 0;
};

/// The first portal that is armed.
[[nodiscard]] std::optional<Armed> armed_portal(const World& world);

}  // namespace enfilade
