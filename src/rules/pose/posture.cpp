#include "enfilade/rules/pose/posture.hpp"

#include <algorithm>

#include "rules/pose/fall.hpp"
#include "rules/pose/gait.hpp"

namespace enfilade {
namespace {

constexpr float fastest_travel = 200;
constexpr float fastest_spin = 6;
/// In radians a second.
constexpr float look_speed = 10;
constexpr float twist_speed = 6;
constexpr float reel_frequency = 16;

/// Ends a decay, so that what has settled is still to the last bit.
float settled(float value) {
    return std::abs(value) < 1e-3F ? 0 : value;
}

Vec2 limited(Vec2 vector, float most) {
    const float length = glm::length(vector);
    return length > most ? vector * (most / length) : vector;
}

void fade_to(float& weight, float goal, float fade, float seconds) {
    weight = fade > seconds ? approach(weight, goal, seconds / fade) : goal;
}

void advance_travel(const BoundRig& rig, Posture& posture, const Conduct& conduct, float seconds) {
    const float catch_up = seconds / (seconds + 0.06F);
    const Vec2 wanted = limited({conduct.velocity.x, conduct.velocity.z}, fastest_travel);
    const Vec2 travel = glm::mix(posture.travel, wanted, catch_up);
    posture.travel = {settled(travel.x), settled(travel.y)};
    posture.spin = settled(glm::mix(posture.spin, std::clamp(conduct.spin, -fastest_spin, fastest_spin), catch_up));

    const bool still = posture.travel == Vec2(0) && posture.spin == 0;
    const Gait gait = still ? Gait{} : gait_of(rig, posture);
    fade_to(posture.moving, gait.speed > 0.08F * rig.stride ? 1 : 0, rig.walk.fade, seconds);

    // To go sideways it turns its legs that way, and a cycle that was made going forward plays backward to retreat.
    float twist = 0;
    bool backward = false;
    if (glm::length(posture.travel) > 0.08F * rig.stride) {
        const float heading = yaw_of({posture.travel.x, 0, posture.travel.y});
        backward = std::abs(heading) > 105 * degree;
        const float share = rig.walk.speed > 0 ? 1 : rig.legs.size() == 2 ? 0.65F : 0;
        twist = (backward ? wrap_angle(heading - pi) : heading) * share * (1 - posture.crawl);
    }
    posture.twist = approach(posture.twist, twist, twist_speed * seconds);
    const bool rewinds = backward && (rig.walk.speed > 0 || (rig.crawl && posture.crawl > 0.5F));
    posture.phase = glm::fract(posture.phase + (gait.speed * seconds / gait.cycle_length * (rewinds ? -1.0F : 1.0F)));
}

void advance_acts(const BoundRig& rig, Posture& posture, float seconds) {
    Acting& now = posture.acting;
    const float fade = rig.state_of(now.act).fade;
    if (now.progress < 1) {
        // However short the act, it shows whole well before it lands.
        fade_to(now.weight, 1, std::min(fade, 0.25F * now.seconds), seconds);
    } else {
        fade_to(now.weight, 0, fade, seconds);
    }
    if (now.weight >= 1 || now.progress >= 1) {
        fade_to(posture.fading.weight, 0, std::min(fade, 0.25F * now.seconds), seconds);
    }
    for (Acting* acting : {&now, &posture.fading}) {
        acting->progress = std::min(acting->progress + (seconds / acting->seconds), 1.0F);
    }
}

/// A damped spring, stepped backward so that no time step upsets it.
void advance_reel(Posture& posture, float seconds) {
    const float turn = reel_frequency * seconds;
    posture.reel_speed = (posture.reel_speed - posture.reel * (reel_frequency * turn)) / (1 + turn + (turn * turn));
    posture.reel = limited(posture.reel + posture.reel_speed * seconds, 0.6F);
    if (settled(glm::length(posture.reel) + (glm::length(posture.reel_speed) / reel_frequency)) == 0) {
        posture.reel = posture.reel_speed = Vec2(0);
    }
}

}  // namespace

void Puppet::advance(Posture& posture, const Conduct& conduct, float seconds) const {
    const BoundRig& rig = *rig_;
    if (!(seconds > 0) || !std::isfinite(seconds + glm::length(conduct.velocity) + conduct.spin + conduct.crouch +
                                         glm::length(conduct.look))) {
        return;
    }
    if (posture.fall) {
        posture.fall->seconds = std::min(posture.fall->seconds + seconds, longest_fall);
        return;
    }
    fade_to(posture.crouch, std::clamp(conduct.crouch, 0.0F, 1.0F), rig.crouch.fade, seconds);
    // With no state to say otherwise, going down takes about as long as a fall.
    fade_to(posture.crawl, conduct.crawling ? 1 : 0, rig.crawl ? rig.crawl.fade : std::max(rig.crawl.fade, 0.8F),
            seconds);
    fade_to(posture.airborne, conduct.airborne ? 1 : 0, rig.jump.fade, seconds);
    fade_to(posture.aim, conduct.aiming ? 1 : 0, rig.aim.fade, seconds);
    const Vec2 look = conduct.look == Conduct{}.look ? Vec2(0) : Vec2(yaw_of(conduct.look), pitch_of(conduct.look));
    posture.look = {approach(posture.look.x, look.x, look_speed * seconds),
                    approach(posture.look.y, look.y, look_speed * seconds)};
    advance_travel(rig, posture, conduct, seconds);
    advance_acts(rig, posture, seconds);
    advance_reel(posture, seconds);
}

void begin_act(Posture& posture, Act act, float seconds) {
    if (posture.fall || !(seconds > 0)) {
        return;
    }
    if (posture.acting.weight >= posture.fading.weight) {
        posture.fading = posture.acting;
    }
    posture.acting = {act, 0, std::clamp(seconds, 0.01F, 3600.0F), 0};
}

void reel(Posture& posture, Vec3 direction, float strength) {
    const Vec2 push = limited(Vec2(direction.x, direction.z), 1) * (14 * std::clamp(strength, 0.0F, 1.0F));
    if (!posture.fall && std::isfinite(glm::length(push))) {
        posture.reel_speed = limited(posture.reel_speed + push, 16);
    }
}

Posture between(const Posture& before, const Posture& after, float blend) {
    const auto mix = [&](auto from, auto to) { return to + ((from - to) * (1 - blend)); };
    Posture now = after;
    for (const auto member : {&Posture::spin, &Posture::twist, &Posture::moving, &Posture::crouch, &Posture::crawl,
                              &Posture::airborne, &Posture::aim}) {
        now.*member = mix(before.*member, after.*member);
    }
    for (const auto member : {&Posture::travel, &Posture::look, &Posture::reel}) {
        now.*member = mix(before.*member, after.*member);
    }
    now.phase = glm::fract(mix(after.phase + std::remainder(before.phase - after.phase, 1.0F), after.phase));
    const bool began = before.acting.act != after.acting.act || before.acting.progress > after.acting.progress;
    const Acting was = began ? Acting{.progress = 0} : before.acting;
    now.acting.progress = mix(was.progress, after.acting.progress);
    now.acting.weight = mix(was.weight, after.acting.weight);
    if (!began) {
        now.fading.progress = mix(before.fading.progress, after.fading.progress);
        now.fading.weight = mix(before.fading.weight, after.fading.weight);
    }
    if (after.fall) {
        now.fall->seconds = mix(before.fall ? before.fall->seconds : 0, after.fall->seconds);
    }
    return now;
}

}  // namespace enfilade
