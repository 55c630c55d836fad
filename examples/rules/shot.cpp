// Ballistics, damage and limbs against a host's own ray cast: a rifle shot through a fence, at a soldier's head.
#include <cstdio>

#include <enfilade/rules/ballistics/bullets.hpp>
#include <enfilade/rules/limbs/posed_body.hpp>

using namespace enfilade;

constexpr StatId health{0};  // ids are the host's own numbers
constexpr SurfaceId wood{0}, flesh{1};
constexpr Handle fence = 1, soldier = 2;

// Stands in for your collision world: the soldier at the origin, behind a fence 2 cm thick at Z = 1.
struct Scene : RayCaster {
    Anatomy anatomy = *Anatomy::from(humanoid(health, flesh));
    Injuries injuries;
    PosedBody body{anatomy, injuries, soldier};

    void cast(std::span<const Segment> segments, std::span<std::optional<RayHit>> hits) const override {
        for (std::size_t i = 0; i < segments.size(); ++i) {
            const Segment& line = segments[i];
            if (line.from.z >= 1 && line.to.z < 1 && line.ignore != fence) {
                const Vec3 point = glm::mix(line.from, line.to, (line.from.z - 1) / (line.from.z - line.to.z));
                hits[i] = RayHit{point, glm::distance(line.from, point), {0, 0, 1}, wood, fence};
            } else {
                hits[i] = body.cast(line);
            }
        }
    }
    std::optional<float> depth(const RayHit& entry, Vec3 direction) const override {
        return entry.handle == fence ? 0.02F / -direction.z : body.depth(entry, direction);
    }
};

int main() {
    const std::vector ammo{*Projectile::from({.drag = DragModel::g7, .bc = 0.243F, .mass = 0.0113F})};
    const std::vector surfaces{resistance_of(SurfacePreset::wood), resistance_of(SurfacePreset::flesh)};
    const Ballistics ballistics{ammo, surfaces};
    Scene scene;
    StatMap stats{{health, {.max = 100}}};
    Statuses statuses;
    Bullets bullets;
    launch(bullets, ballistics, {.ammo = AmmoId{0}, .origin = {0, 1.76F, 100}, .direction = {0, 0, -1}});

    for (BulletStepper stepper; bullets.size() > 0;) {
        stepper.step(bullets, ballistics, scene, 0.01F);
        for (const Strike& strike : stepper.strikes()) {
            if (strike.handle == soldier) {
                const std::uint32_t limb = scene.anatomy.piece_at(strike.part)->limb;
                const HitReport report = *take_hit({stats, statuses, {}, &scene.anatomy, &scene.injuries}, limb,
                                                   {.amount = strike.energy_before / 60}, {.health = health});
                std::printf("%s hit with %.0f J for %.0f damage%s\n", scene.anatomy.limbs()[limb].name.c_str(),
                            strike.energy_before, report.wound.amount, report.fatal ? ": fatal" : "");
            }
        }
    }
}
