#include "features/mortar/mortar.hpp"

namespace enfilade {

void MortarRound::describe(Fields<MortarRound>& fields) {
    using enum Quantity;
    fields.call("mortar_round", "One kind of round that a mortar has.");
    fields.add("title", &MortarRound::title, "What the player reads.").required();
    fields.add("count", &MortarRound::count, "How many there are.").range(0, 1e6).shorthand();
    fields.add("scatter", &MortarRound::scatter, "It comes down within this of the mark.").unit(length).range(0, 1e3);
    fields.add("burst_height", &MortarRound::burst_height, "It bursts this far over the mark. Unset: on what it hits.")
        .unit(length)
        .range(0, 1e3);
    fields.add("explosion", &MortarRound::explosion, "What goes off where it bursts.");
    fields.add("releases", &MortarRound::releases, "What is made where it bursts.");
    fields.add("prefab", &MortarRound::prefab, "What is seen in the air.");
    fields.add("marker", &MortarRound::marker, "What stands at the mark until it bursts.");
    fields.add("pointer", &MortarRound::pointer, "What follows the player's gaze while they choose a spot.");
    fields.add("whistle", &MortarRound::whistle, "Set off where it is about to burst.");
    fields.add("whistle_time", &MortarRound::whistle_time, "How long before the burst.").unit(time).range(0, 60);
    fields.add("burst_cue", &MortarRound::burst_cue, "Set off where it bursts.");
}

void Mortar::describe(Fields<Mortar>& fields) {
    using enum Quantity;
    fields.call("mortar", "A call box for a mortar battery. It shows its state on its own label and light.");
    fields.add("rounds", &Mortar::rounds, "By the names that buttons know them by.").required();
    fields.add("cooldown", &Mortar::cooldown, "From one call to the next, of any round.").unit(time).range(0, 1e6);
    fields.add("least_range", &Mortar::least_range, "The player cannot mark a spot that is nearer to them.")
        .unit(length)
        .range(0, 1e4);
    fields.add("delay", &Mortar::delay, "From the call to the launch: the shortest and the longest.")
        .unit(time)
        .range(0, 1e4);
    fields.add("flight_time", &Mortar::flight_time, "From the launch to the mark.").unit(time).range(0.5, 120);
    fields.add("arc_height", &Mortar::arc_height, "How far a round rises over the straight line.")
        .unit(length)
        .range(1, 1e4);
    fields.add("battery", &Mortar::battery, "Where rounds start: from the box, along the level's axes.")
        .unit(length)
        .range(-1e5, 1e5);
    fields.add("call_cue", &Mortar::call_cue, "At the box, when a spot is marked.");
    fields.add("refusal_cue", &Mortar::refusal_cue, "At the box, when a round cannot be called.");
    fields.add("launch_cue", &Mortar::launch_cue, "At the battery.");
    fields.add("ready_color", &Mortar::ready_color, "Of its label and light, while a round can be called.");
    fields.add("marking_color", &Mortar::marking_color, "While it waits for a spot.");
    fields.add("waiting_color", &Mortar::waiting_color, "While it cools down, or is empty.");
    fields.add("marking", &Mortar::marking, "The round that waits for a spot.").state();
    fields.add("marking_since", &Mortar::marking_since, "The level's tick when that began.").range(0, 2e15).state();
    fields.add("ready_at", &Mortar::ready_at, "The level's tick when the cooldown ends.").range(0, 2e15).state();
    fields.check([](const Mortar& mortar, Faults& faults) {
        if (mortar.delay.x > mortar.delay.y) {
            faults.push_back({"delay", "must be the shortest, then the longest"});
        }
        for (const auto& [name, round] : mortar.rounds) {
            if (round.whistle && round.whistle_time > mortar.flight_time / 2) {
                faults.push_back({"flight_time", "must be at least twice the whistle_time of the round " + name});
            }
        }
    });
}

void MortarCall::describe(Fields<MortarCall>& fields) {
    fields.call("mortar_call", "A button that calls one kind of round. It needs `usable`.");
    fields.add("box", &MortarCall::box, "The object that has the mortar.").names("object");
    fields.add("round", &MortarCall::round, "Which of its rounds.").required();
    fields.add("offset", &MortarCall::offset, "The place on the box that it takes. Unset: it stays where it is put.")
        .unit(Quantity::length)
        .range(-1e4, 1e4);
}

void MortarCalled::describe(Fields<MortarCalled>& fields) {
    fields.call("mortar_called", "A mortar round has been spent on a spot.");
    fields.add("box", &MortarCalled::box, "From which call box.");
    fields.add("round", &MortarCalled::round, "Which kind.");
    fields.add("mark", &MortarCalled::mark, "The spot.").unit(Quantity::length).range(-1e7, 1e7);
    fields.add("by", &MortarCalled::by, "Who has the credit.");
}

void Flare::describe(Fields<Flare>& fields) {
    using enum Quantity;
    fields.call("flare", "Sinks on the wind until it lands, and is removed once its light has burned out.");
    fields.add("burn_time", &Flare::burn_time, "Its light dims in the last tenth of this.").unit(time).range(0.1, 1e5);
    fields.add("sink_speed", &Flare::sink_speed, "How fast it comes down.").unit(speed).range(0, 100);
    fields.add("drift", &Flare::drift, "How much of the wind's speed it takes.").unit(share).range(0, 1);
    fields.add("sway", &Flare::sway, "How far it swings to either side, about its origin.").unit(angle).range(0, 90);
    fields.add("trail", &Flare::trail, "Set off at its light five times a second.");
    fields.add("burned", &Flare::burned, "For how many ticks it has burned.").range(0, 1e9).state();
}

}  // namespace enfilade
