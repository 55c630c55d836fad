#include "enfilade/world/command.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "world/command_limits.hpp"

namespace enfilade {

void Command::Action::describe(Fields<Action>& fields) {
    fields.call("action", "Something that a feature lets a player do.");
    fields.add("name", &Action::name, "The name of its struct.");
    fields.add("value", &Action::value, "That struct's bytes.");
}

void Command::describe(Fields<Command>& fields) {
    fields.call("command", "All that a player does in one tick.");
    fields.add("move", &Command::move, "Right and forward.").range(-1, 1);
    fields.add("turn", &Command::turn, "To the left, and up.").unit(Quantity::angle).range(-180, 180);
    fields.add("sprint", &Command::sprint, "Held to run.");
    fields.add("crouch", &Command::crouch, "Held to crouch.");
    fields.add("fire", &Command::fire, "Held to pull the trigger.");
    fields.add("aim", &Command::aim, "Held to raise the sights.");
    fields.add("jump", &Command::jump, "Pressed to jump.");
    fields.add("use", &Command::use, "Pressed to use what is in view.");
    fields.add("reload", &Command::reload, "Pressed to reload.");
    fields.add("holster", &Command::holster, "Pressed to put the weapon away, or take it out again.");
    fields.add("next_calibre", &Command::next_calibre, "Pressed to load the next calibre.");
    fields.add("next_fire_mode", &Command::next_fire_mode, "Pressed to select the next fire mode.");
    fields.add("melee", &Command::melee, "Pressed to strike, whatever is in hand.");
    fields.add("weapon", &Command::weapon, "The carried weapon to take out, from 1; 0 for no change.").range(0, 99);
    fields.add("cycle_weapon", &Command::cycle_weapon, "Steps through the carried weapons.").range(-1, 1);
    fields.add("cycle_zoom", &Command::cycle_zoom, "Steps through the scope's magnifications.").range(-1, 1);
    fields.add("cycle_zero", &Command::cycle_zero, "Steps through the sight's zero distances.").range(-1, 1);
    fields.add("actions", &Command::actions, "What else features let a player do.");
}

Command within_limits(Command command) {
    for (const Field& field : type_of<Command>().fields) {
        const Type& type = field.type();
        const auto limited = [&](double number) {
            return std::clamp(std::isfinite(number) ? number : 0, from_bare(field.min, field.quantity),
                              from_bare(field.max, field.quantity));
        };
        void* value = field.in(&command);
        if (type.form == Form::integer) {
            type.set_integer(value, std::llround(limited(static_cast<double>(type.integer(value)))));
        } else if (type.form == Form::vector) {
            for (float& number : std::span(static_cast<float*>(value), type.size / sizeof(float))) {
                number = static_cast<float>(limited(number));
            }
        }
    }
    return command;
}

}  // namespace enfilade
