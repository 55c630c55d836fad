#include "campaign/autopilot/pilot.hpp"

#include <algorithm>
#include <cmath>

#include "enfilade/features/walkers/walkers.hpp"

namespace enfilade {
namespace {

constexpr float fastest_turn = 240 * degree;

Vec3 level_part(Vec3 vector) {
    return {vector.x, 0, vector.z};
}

/// The mesh knows nothing of crates and open doors. Held up, it tries each side in turn, for longer each time.
void get_unstuck(Pilot& pilot) {
    constexpr int patience = 75;
    PilotMemory& memory = pilot.memory;
    if (glm::distance(pilot.feet, memory.stuck_at) > 1) {
        memory.stuck_at = pilot.feet;
        memory.stuck_for = 0;
    }
    memory.stuck_for = std::min(memory.stuck_for + 1, 1'000'000);
    if (const int over = memory.stuck_for - patience; over > 0) {
        const auto attempt = static_cast<int>(std::sqrt(static_cast<float>(over) / 20));
        const bool left =
            pilot.world.random("autopilot").fork(static_cast<std::uint64_t>(pilot.world.tick() / 300)).chance(0.5F);
        pilot.command.move = {(attempt % 2 == 0) == left ? -1 : 1, attempt % 3 == 2 ? -0.4F : 0.3F};
        pilot.command.jump = attempt > 2 && over % 60 == 0;
    }
}

}  // namespace

Vec2 Pilot::off_from(Vec3 direction) const {
    return {wrap_angle(yaw_of(direction) - eye.yaw), pitch_of(direction) - eye.pitch};
}

float Pilot::turn_by(Vec2 off, bool hurried) {
    const float angle = glm::length(off);
    const float eased = ((0.15F * angle) + (0.2F * degree)) * (hurried ? 2.0F : 1.0F);
    const float turn = std::min({angle, fastest_turn * tick_seconds, eased});
    command.turn = angle > 0 ? off * (turn / angle) : off;
    return angle - turn;
}

void Pilot::waver() const {
    Random random = world.random(player, "autopilot");
    // The sum of three is near enough to a bell, and has a standard deviation of 1.
    memory.fight.error = Vec2(0);
    for (int draw = 0; draw < 6; ++draw) {
        memory.fight.error[draw % 2] += random.between(-1, 1);
    }
}

void Pilot::step_along(Vec3 way) {
    const Vec3 local = glm::conjugate(facing(eye.yaw + command.turn.x)) * way;
    command.move = {local.x, -local.z};
}

bool Pilot::walk_to(Vec3 goal, float within) {
    const std::vector<Vec3> corners = path_between(world, feet, goal);
    const float distance = glm::length(level_part(goal - feet));
    if (distance < within && (corners.size() <= 1 || std::abs(goal.y - feet.y) < 2)) {
        return true;
    }
    // Where the mesh ends short of the goal, it goes straight on.
    const auto corner =
        std::ranges::find_if(corners, [&](Vec3 each) { return glm::length(level_part(each - feet)) > 0.2F; });
    const bool past_the_end = !corners.empty() && glm::length(level_part(corners.back() - feet)) < 0.7F &&
                              distance <= glm::length(level_part(goal - corners.back())) + 0.2F;
    const Vec3 way = level_part((corner != corners.end() && !past_the_end ? *corner : goal) - feet);
    if (const float length = glm::length(way); length > 1e-3F) {
        turn_by(off_from(way));
        step_along(way * (std::min(1.0F, distance / 0.6F) / length));
    }
    get_unstuck(*this);
    return false;
}

bool Pilot::edge_to(Vec3 goal, float within, Vec3 direction) {
    const Vec3 way = level_part(goal - feet);
    if (turn_by(off_from(direction)) > 2 * degree) {
        return false;
    }
    step_along(way / std::max(glm::length(way), 0.6F));
    return glm::length(way) < within;
}

void Pilot::back_off_from(Vec3 point) {
    constexpr float room = 1.2F;
    const Vec3 away = level_part(feet - point);
    if (glm::length(away) < 1e-3F) {
        return;
    }
    for (const float aside : {0.0F, 45.0F, -45.0F, 90.0F, -90.0F}) {
        const Vec3 way = facing(aside * degree) * glm::normalize(away);
        const std::vector<Vec3> corners = path_between(world, feet, feet + way * room);
        if (corners.size() == 1 && glm::length(level_part(corners[0] - feet - way * room)) < 0.1F) {
            step_along(way);
            return;
        }
    }
}

}  // namespace enfilade
