// A turret shoots at the legs of a walker. The fight is saved with bullets in the air, and the copy ends the same.
#include <cstdio>

#include <enfilade/core/codec.hpp>
#include <enfilade/rules/ballistics/bullets.hpp>
#include <enfilade/rules/ballistics/solvers.hpp>
#include <enfilade/rules/limbs/posed_body.hpp>
#include <enfilade/rules/turrets/controller.hpp>

using namespace enfilade;

constexpr float step_seconds = 0.02F;
constexpr StatId health{0};
constexpr Vec3 gun{0, 1, 0};

// What never changes, and so is not saved.
struct Kit {
    std::vector<Projectile> ammo{*Projectile::from({.bc = 0.4F, .muzzle_velocity = 700})};
    std::vector<Resistance> surfaces{Resistance{}};  // stops every bullet
    Anatomy anatomy = *Anatomy::from(humanoid(health, SurfaceId{0}));
};

// All that does change. The rules' own types are described already, so this is all the saving code that there is.
struct Fight {
    int steps = 0;
    Random random{7};
    AttitudeControl attitude{.tolerance = 0.02F * degree};
    Autoloader autoloader{.belt = {{AmmoId{0}}}, .reload = 0.1F};
    Bullets bullets;
    Vec3 walker{-40, 0, -200};
    StatMap stats{{health, {.max = 1000}}};
    Statuses statuses;
    Injuries injuries;

    static void describe(Fields<Fight>& fields) {
        fields.call("fight", "A turret against a walker.");
        fields.add("steps", &Fight::steps, "How many have been taken.");
        fields.add("random", &Fight::random, "Scatters the shots.");
        fields.add("attitude", &Fight::attitude, "The turret's joints.");
        fields.add("autoloader", &Fight::autoloader, "Its belt.");
        fields.add("bullets", &Fight::bullets, "Those in flight.");
        fields.add("walker", &Fight::walker, "Where its feet are.");
        fields.add("stats", &Fight::stats, "Its health.");
        fields.add("statuses", &Fight::statuses, "What ails it.");
        fields.add("injuries", &Fight::injuries, "What has become of its limbs.");
    }
};

// Stands in for your collision world. Nothing is in it but the walker.
class Plain : public RayCaster {
public:
    explicit Plain(const PosedBody& body) : body_(body) {}

    void cast(std::span<const Segment> segments, std::span<std::optional<RayHit>> hits) const override {
        for (std::size_t i = 0; i < segments.size(); ++i) {
            hits[i] = body_.cast(segments[i]);
        }
    }
    std::optional<float> depth(const RayHit& entry, Vec3 direction) const override {
        return body_.depth(entry, direction);
    }

private:
    PosedBody body_;
};

void step(Fight& fight, const Kit& kit) {
    const Ballistics ballistics{kit.ammo, kit.surfaces};
    const Vec3 velocity(2 * impairment_of(kit.anatomy, fight.injuries).pace, 0, 0);

    const Vec3 knee = fight.walker + Vec3(0.1F, 0.4F, 0);
    const LeadProblem problem{.origin = gun, .target = knee, .target_velocity = velocity, .time_step = step_seconds};
    std::optional<GunLay> lay;
    if (const Result<Lead> lead = lead_target(kit.ammo[0], ballistics.conditions, problem)) {
        lay = GunLay{lead->direction * glm::distance(gun, knee), velocity};
    }
    if (work_turret(fight.attitude, fight.autoloader, nullptr, lay, step_seconds)) {
        const Vec3 direction = fight.random.in_cone(fight.attitude.direction(), 0.03F * degree);
        launch(fight.bullets, ballistics, {.ammo = *fight.autoloader.draw(), .origin = gun, .direction = direction});
    }

    fight.walker += velocity * step_seconds;
    glm::mat4 place(1);
    place[3] = {fight.walker, 1};
    BulletStepper stepper;
    stepper.step(fight.bullets, ballistics, Plain({kit.anatomy, fight.injuries, Handle{1}, place}), step_seconds);
    for (const Strike& strike : stepper.strikes()) {
        const Victim victim{fight.stats, fight.statuses, {}, &kit.anatomy, &fight.injuries};
        const std::uint32_t limb = kit.anatomy.piece_at(strike.part)->limb;
        const HitReport report = *take_hit(victim, limb, {.amount = strike.energy_before / 100}, {.health = health});
        for (const std::uint32_t lost : report.lost) {
            std::printf("  step %d: %s is lost\n", fight.steps, kit.anatomy.limbs()[lost].name.c_str());
        }
    }
    ++fight.steps;
}

void finish(const char* title, Fight& fight, const Kit& kit) {
    std::printf("%s:\n", title);
    while (fight.steps < 200) {
        step(fight, kit);
    }
    std::printf("  health ends at %.3f\n", value_of(fight.stats.at(health)));
}

int main() {
    const Kit kit;
    Fight fight;
    while (fight.bullets.size() < 3) {
        step(fight, kit);
    }
    const Bytes save = to_bytes(fight);
    std::printf("saved %zu bytes at step %d, with %zu bullets in flight\n", save.size(), fight.steps,
                fight.bullets.size());

    Result<Fight> copy = from_bytes<Fight>(save);
    if (!copy) {
        std::printf("%s\n", copy.error().message.c_str());
        return 1;
    }
    finish("the original", fight, kit);
    finish("the copy", *copy, kit);
    const bool same = to_bytes(fight) == to_bytes(*copy);
    std::puts(same ? "they are identical, byte for byte" : "they differ");
    return same ? 0 : 1;
}
