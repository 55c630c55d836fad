#include <format>

#include "enfilade/features/player/player.hpp"

namespace enfilade {

void Player::describe(Fields<Player>& fields) {
    using enum Quantity;
    fields.call("player", "Makes this the one that the player moves. Its position is that of its feet.");
    fields.add("walk_speed", &Player::walk_speed, "Its usual pace.").unit(speed).range(0, 50);
    fields.add("sprint_speed", &Player::sprint_speed, "Its pace in a forward sprint.").unit(speed).range(0, 50);
    fields.add("crouch_speed", &Player::crouch_speed, "Its pace when crouched.").unit(speed).range(0, 50);
    fields.add("aiming_speed", &Player::aiming_speed, "Its most when aiming.").unit(speed).range(0, 50);
    fields.add("acceleration", &Player::acceleration, "How fast it starts and stops.")
        .unit(Quantity::acceleration)
        .range(0.1, 1000);
    fields.add("air_acceleration", &Player::air_acceleration, "How well it steers in the air.")
        .unit(Quantity::acceleration)
        .range(0, 1000);
    fields.add("jump_height", &Player::jump_height, "How far a jump lifts its feet.").unit(length).range(0, 50);
    fields.add("radius", &Player::radius, "Half its width.").unit(length).range(0.15, 2);
    fields.add("height", &Player::height, "Its height when standing.").unit(length).range(0.5, 10);
    fields.add("crouch_height", &Player::crouch_height, "Its height when crouched.").unit(length).range(0.4, 10);
    fields.add("step_height", &Player::step_height, "The tallest step that it takes.").unit(length).range(0, 2);
    fields.add("steepest_slope", &Player::steepest_slope, "It slides down anything steeper.").unit(angle).range(1, 89);
    fields.add("mass", &Player::mass, "What it weighs on loose bodies.").unit(Quantity::mass).range(1, 1e4);
    fields.add("strength", &Player::strength, "How hard it pushes loose bodies.").unit(force).range(0, 1e6);
    fields.add("reach", &Player::reach, "How far from its eye it can use things.").unit(length).range(0, 100);
    fields.add("sprint_costs", &Player::sprint_costs, "What a sprint takes from each stat in a second.").range(0, 1e9);
    fields.add("second_wind", &Player::second_wind, "Once one of those is empty, how full all must be to sprint again.")
        .unit(share)
        .range(0.01, 1);
    fields.add("step_cue", &Player::step_cue, "A footfall.");
    fields.add("jump_cue", &Player::jump_cue, "Leaving the ground.");
    fields.add("land_cue", &Player::land_cue, "Coming down hard.");
    fields.check([](const Player& player, Faults& faults) {
        if (player.crouch_height > player.height || player.crouch_height < 2 * player.radius) {
            faults.push_back({"crouch_height",
                              std::format("is {} m, and must lie between twice the radius ({} m) and the height ({} m)",
                                          player.crouch_height, 2 * player.radius, player.height)});
        }
    });
}

void Stance::describe(Fields<Stance>& fields) {
    using enum Quantity;
    fields.call("stance", "How a player stands, moves and looks.");
    fields.add("yaw", &Stance::yaw, "To the left.").unit(angle).range(-181, 181);
    fields.add("pitch", &Stance::pitch, "Up.").unit(angle).range(-90, 90);
    fields.add("kick", &Stance::kick, "What shakes the view.").unit(angle).range(-180, 180);
    fields.add("velocity", &Stance::velocity, "Over the ground.").unit(Quantity::speed).range(-1e4, 1e4);
    fields.add("ground_velocity", &Stance::ground_velocity, "Of the ground.").unit(Quantity::speed).range(-1e4, 1e4);
    fields.add("speed", &Stance::speed, "How fast it really moved.").unit(Quantity::speed);
    fields.add("grounded", &Stance::grounded, "Whether it stands on something.");
    fields.add("sprinting", &Stance::sprinting, "Whether it sprints.");
    fields.add("winded", &Stance::winded, "Whether it must rest before it sprints.");
    fields.add("grace", &Stance::grace, "Ticks in which it may still jump.").range(0, 100);
    fields.add("crouch", &Stance::crouch, "How far it is crouched.").range(0, 1);
    fields.add("eye_lag", &Stance::eye_lag, "How far the eye trails a step.").unit(length).range(-2, 2);
    fields.add("stride", &Stance::stride, "Where it is in a pair of steps.").range(0, 2);
    fields.add("focus", &Stance::focus, "What it could use.");
}

void Usable::describe(Fields<Usable>& fields) {
    fields.call("usable", "The player can use it. It must be solid.");
    fields.add("prompt", &Usable::prompt, "What using it does.").shorthand();
    fields.add("cue", &Usable::cue, "When it is used.");
}

void Used::describe(Fields<Used>& fields) {
    fields.call("used", "Something is used.");
    fields.add("entity", &Used::entity, "What.");
    fields.add("by", &Used::by, "By whom.");
}

}  // namespace enfilade
