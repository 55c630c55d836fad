#pragma once

#include "enfilade/features/damage/damage.hpp"

/// A player's tool that picks up loose bodies. Use takes and lets go; the trigger takes and launches.
namespace enfilade {

/// A part of a weapon, which then takes no ammo.
struct Grabber {
    float range = 4;
    float most_mass = 60;
    /// From the eye to the near side of what it holds.
    float gap = 1;
    /// In N·s.
    float impulse = 250;
    /// What is held this far from its place for half a second is dropped.
    float snag = 0.8F;
    /// What is left of the holder's speed under the greatest load.
    float laden_pace = 0.6F;
    /// To each that a launched prop meets at speed.
    Harm damage;
    /// Of the threads that its holder sees between it and the prop.
    Color tether{0.4F, 0.9F, 1};
    EffectId grab_cue;
    EffectId drop_cue;
    EffectId launch_cue;
    /// When there is nothing that it can take.
    EffectId refuse_cue;

    static void describe(Fields<Grabber>& fields);
};

/// Any loose body can be grabbed without it.
struct Grabbable {
    bool enabled = true;
    /// It does not tip as its holder looks up and down, so it can be set down standing.
    bool upright = false;

    static void describe(Fields<Grabbable>& fields);
};

/// On a player who has had a grabber in hand.
struct Grasp {
    EntityId held = EntityId::none;
    /// What it would take now.
    EntityId within_reach = EntityId::none;
    /// Since it took hold, and since the prop was last near its place.
    Tick ticks = 0;
    Tick snagged = 0;
    bool trigger = false;

    static void describe(Fields<Grasp>& fields);
};

/// Events, in `Phase::commands`.
template <KindName Name, KindName Doc>
struct GrabEvent {
    EntityId entity = EntityId::none;
    EntityId by = EntityId::none;

    static void describe(Fields<GrabEvent>& fields) {
        fields.call(Ref<Name>::kind, Ref<Doc>::kind);
        fields.add("entity", &GrabEvent::entity, "The prop.");
        fields.add("by", &GrabEvent::by, "Who holds the grabber.");
    }
};
using Grabbed = GrabEvent<"grabbed", "A grabber takes hold of a prop.">;
using LetGo = GrabEvent<"let_go", "A grabber lets go of a prop.">;
using Launched = GrabEvent<"launched", "A grabber launches a prop.">;

/// `none` with empty hands.
[[nodiscard]] EntityId held_by(const World& world, EntityId player);

}  // namespace enfilade
