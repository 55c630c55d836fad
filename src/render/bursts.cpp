#include "render/bursts.hpp"

#include <algorithm>

namespace enfilade {
namespace {

float life_of(const Definition& effect) {
    float life = effect.find<Flash>() != nullptr ? effect.get<Flash>().life : 0;
    for (const Burst& burst : effect.get<Particles>().bursts) {
        life = std::max(life, burst.life);
    }
    return life;
}

/// How far a particle has gone, with drag in proportion to its speed.
Vec3 travel(const Burst& burst, Vec3 velocity, float age) {
    const float drag = std::max(burst.drag, 0.01F);
    const float coasted = -std::expm1(-drag * age) / drag;
    return velocity * coasted - Vec3(0, burst.gravity * gravity * (age - coasted) / drag, 0);
}

void add_particle(const Burst& burst, float glow, Vec3 origin, Vec3 direction, float age, Random random, Layer& layer) {
    const float spent = age / (burst.life * random.between(0.6F, 1));
    if (spent >= 1) {
        return;
    }
    const Vec3 velocity = random.in_cone(direction, burst.cone) * burst.speed * random.between(0.4F, 1);
    const Vec3 position = origin + travel(burst, velocity, age);
    const float share = random.between(0.6F, 1);
    const float grown = 1 - ((1 - spent) * (1 - spent) * (1 - spent));
    const float size = burst.size * share * glm::mix(1.0F, burst.growth, grown);
    const float tone = random.between(0.85F, 1);
    Color color{burst.color.r * tone, burst.color.g * tone, burst.color.b * tone, burst.color.a};
    const float angle = random.between(0, 2 * pi);
    const float spin = random.between(-1, 1) * age;

    if (burst.kind == BurstKind::sparks) {
        constexpr float shutter = 0.025F;
        const Vec3 tail = origin + travel(burst, velocity, std::max(age - shutter, 0.0F));
        color.a *= 1 - (spent * spent);
        layer.ribbons.push_back(
            {tail, position, size, color, std::max(glow, 1.0F) * (1 - (0.7F * spent)), burst.least_pixels, 0.2F});
    } else if (burst.kind == BurstKind::chips) {
        color.a *= std::min((1 - spent) * 5, 1.0F);
        layer.particles.push_back({position, size, color, Sprite::chip, glow, angle + (spin * 18), burst.least_pixels});
    } else {
        const bool smoke = burst.kind == BurstKind::smoke;
        color.a *= (1 - glm::smoothstep(0.15F, 1.0F, spent)) * (smoke ? std::min(0.3F + (spent * 8), 1.0F) : 1);
        layer.particles.push_back({position, size, color, Sprite::puff, glow, angle + (spin * (smoke ? 1.2F : 0.5F)),
                                   burst.least_pixels * share * (0.5F + (0.5F * grown))});
    }
}

void add_flame(const Flash& flash, Vec3 origin, Vec3 direction, float strength, Random random, Layer& layer) {
    const float size = flash.size * random.between(0.8F, 1.1F) * (0.6F + (0.4F * strength));
    Color color = flash.color;
    color.a *= strength;
    layer.particles.push_back({origin + direction * (size * 0.15F), size, color, Sprite::star, 3,
                               random.between(0, 2 * pi), flash.least_pixels});
    for (int tongue = 0; tongue < 3 && flash.length > 0; ++tongue) {
        const Vec3 way = random.in_cone(direction, 10 * degree);
        const Vec3 tip = origin + way * (flash.length * random.between(0.6F, 1));
        layer.ribbons.push_back({tip, origin + way * (size * 0.2F), size * 0.2F, color, 2, 0, 0});
    }
}

void add_flash(const Flash& flash, const Cue& cue, float age, const Viewer& viewer, Random random, Scene& scene) {
    const bool own = viewer.is(cue.by);
    const float strength = (1 - (age / flash.life)) * (viewer.reduced_flashing ? 0.12F : 1);
    // Off the surface, or it would light that only edge-on.
    const Vec3 lamp = (own ? viewer.muzzle_in_world(scene.camera) : cue.position) + cue.direction * 0.15F;
    if (!viewer.reduced_flashing) {
        scene.lights.push_back({lamp, flash.color, flash.intensity * strength, flash.range});
    }
    if (flash.size > 0 && own && !scene.camera.scoped()) {
        add_flame(flash, viewer.muzzle, glm::inverse(scene.camera.rotation) * cue.direction, strength, random,
                  scene.first_person);
    } else if (flash.size > 0 && !own) {
        add_flame(flash, cue.position, cue.direction, strength, random, scene.world);
    }
}

}  // namespace

void Bursts::observe(const World& world, const Viewer& viewer, const std::optional<Prospect>& prospect) {
    each_showing(world, [&](Cue cue, Audience audience) {
        if (life_of(world.content()[cue.effect]) > 0) {
            cue.direction = glm::length(cue.direction) > 0 ? glm::normalize(cue.direction) : Vec3(0, 1, 0);
            playing_.push_front({cue, world.tick(), Random{random_.next()}, audience});
        }
    });
    if (playing_.size() <= most_effects) {
        return;
    }
    for (Playing& playing : playing_) {
        const bool judged = prospect && !viewer.is(playing.cue.by);
        const auto age = static_cast<float>(to_seconds(world.tick() - playing.tick));
        playing.remoteness = (judged ? prospect->remoteness(playing.cue.position, 2) : 1) * (age + 0.1F);
    }
    keep_least_remote(playing_, most_effects, scratch_);
}

void Bursts::compose(const World& world, float seconds, const Viewer& viewer, Scene& scene) {
    const Vec3 muzzle = viewer.muzzle_in_world(scene.camera);
    int budget = most_particles;
    for (Playing& playing : playing_) {
        const Cue& cue = playing.cue;
        if (playing.age) {
            *playing.age += seconds;
        } else {
            // What went off during this frame starts now, so that a flash shorter than a frame is still seen.
            playing.age = std::max(static_cast<float>(to_seconds(world.tick() - playing.tick)) - seconds, 0.0F);
            playing.muzzle = muzzle;
        }
        if (!is_in(playing.audience, viewer)) {
            continue;
        }
        const float age = *playing.age;
        const Definition& effect = world.content()[cue.effect];
        const bool own = viewer.is(cue.by);

        Random random = playing.random;
        for (const Burst& burst : effect.get<Particles>().bursts) {
            const Random stream{random.next()};
            const float glow = viewer.reduced_flashing ? std::min(burst.glow, 0.5F) : burst.glow;
            const Vec3 origin = own && burst.from_hands ? playing.muzzle : cue.position;
            for (int i = 0; i < burst.count && age < burst.life && budget > 0; ++i, --budget) {
                add_particle(burst, glow, origin, cue.direction, age, stream.fork(i), scene.world);
            }
        }

        if (const auto* flash = effect.find<Flash>(); flash != nullptr && age < flash->life) {
            add_flash(*flash, cue, age, viewer, random, scene);
        }
    }
    std::erase_if(playing_,
                  [&](const Playing& playing) { return *playing.age >= life_of(world.content()[playing.cue.effect]); });
}

}  // namespace enfilade
