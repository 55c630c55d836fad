#include <format>

#include "bench.hpp"
#include "enfilade/features/limbs/hittables.hpp"
#include "enfilade/world/solids.hpp"
#include "physics/simulation.hpp"
#include "rifle.hpp"
#include "rules/ballistics/free_flight.hpp"
#include "support/scene.hpp"

namespace enfilade::bench {
namespace {

/// Level ground with boxes turned every way, and characters.
std::string firing_ground(float side) {
    std::string toml = std::format(R"(
prefab.character = {{ body = "walking", collider = {{ shape = "capsule", radius = 0.3, height = 1.8 }} }}
[level.test.objects]
ground = {{ block = {{ shape = "box", size = [{0}, 1, {0}] }}, position = [0, -0.5, 0] }}
)",
                                   side + 40);
    Random random{1};
    const auto draw = [&](Vec3 least, Vec3 most) {
        const Vec3 drawn{random.between(least.x, most.x), random.between(least.y, most.y),
                         random.between(least.z, most.z)};
        return std::format("[{:.3f}, {:.3f}, {:.3f}]", drawn.x, drawn.y, drawn.z);
    };
    const auto place = [&](float height) { return draw({-side / 2, height, -side / 2}, {side / 2, height, side / 2}); };
    for (int i = 0; i < 5000; ++i) {
        toml += std::format("box{} = {{ position = {}, ", i, place(1));
        toml += std::format("rotation = {}, ", draw({-20, -180, -20}, {20, 180, 20}));
        toml += std::format("block = {{ shape = 'box', size = {} }} }}\n", draw({0.5F, 1, 0.5F}, {2.5F, 3, 2.5F}));
    }
    for (int i = 0; i < 2000; ++i) {
        toml += std::format("character{} = {{ prefab = 'character', position = {}, ", i, place(0.9F));
        toml += std::format("rotation = {} }}\n", draw({0, -180, 0}, {0, 180, 0}));
    }
    return toml;
}

struct Landing {
    std::uint64_t tag = 0;
    Handle handle = 0;
    Vec3 point{0};

    friend bool operator==(const Landing&, const Landing&) = default;
};

/// Each bullet is an object of its own, which takes a scalar step and casts one ray through Jolt.
struct PlugIn {
    struct Round {
        Flyer flyer;
        float flown = 0;
        std::uint64_t tag = 0;
    };

    void step(const Simulation& physics, const Atmosphere& atmosphere) {
        landings.clear();
        std::size_t kept = 0;
        for (const Round& round : rounds) {
            const Flyer next = flown_for(round.flyer, atmosphere, tick_seconds);
            const Vec3 from = start_of_cast(round.flyer.position, next.position, round.flown);
            if (const auto hit = physics.cast_unscreened({from, next.position})) {
                landings.push_back({round.tag, hit->handle, hit->point});
            } else if (!has_expired(next.position, next.velocity, next.age)) {
                rounds[kept++] = {next, round.flown + glm::distance(round.flyer.position, next.position), round.tag};
            }
        }
        rounds.resize(kept);
    }

    std::vector<Round> rounds;
    std::vector<Landing> landings;
};

/// The same bullets over the same square, flown in both ways.
class Barrage {
public:
    static constexpr std::size_t strength = 50'000;

    explicit Barrage(float side) : side_(side), scene_(firing_ground(side)) {}

    /// The characters walk on, spent bullets are replaced, and those that left the square come in at its other side.
    void prepare_tick() {
        for (const auto [entity, body] : scene_.world().each<Body>()) {
            auto& transform = scene_.world().get<Transform>(entity);
            transform.position += forward(transform.rotation) * (3 * tick_seconds);
        }
        scene_.run(1);
        const auto wrap = [&](float& along) { along -= side_ * std::round(along / side_); };
        std::ranges::for_each(bullets_.x, wrap);
        std::ranges::for_each(bullets_.z, wrap);
        for (PlugIn::Round& round : plug_in_.rounds) {
            wrap(round.flyer.position.x);
            wrap(round.flyer.position.z);
        }
        while (bullets_.size() < strength) {
            const Vec3 origin{random_.between(-side_, side_) / 2, 1.7F, random_.between(-side_, side_) / 2};
            const Vec3 direction = forward(facing(random_.between(-pi, pi), 0.2F * degree));
            launch(
                bullets_, {{&projectile_, 1}},
                {.ammo = AmmoId{0}, .origin = origin, .direction = direction, .twist = rifle_twist, .tag = ++fired_});
            plug_in_.rounds.push_back(
                {at_muzzle(projectile_, {}, origin, direction / glm::length(direction), rifle_twist), 0, fired_});
        }
    }

    void step() { stepper_.step(bullets_, {{&projectile_, 1}}, Hittables(scene_.world()), tick_seconds); }
    void step_baseline() { plug_in_.step(static_cast<const Simulation&>(scene_.world().physics()), Atmosphere(Air{})); }

    [[nodiscard]] std::size_t hits() const { return plug_in_.landings.size(); }
    [[nodiscard]] bool hits_are_identical() const {
        return std::ranges::equal(stepper_.strikes(), plug_in_.landings, {}, [](const Strike& strike) {
            return Landing{strike.tag, strike.handle, strike.point};
        });
    }

private:
    float side_;
    test::TestScene scene_;
    Projectile projectile_ = rifle_bullet();
    Random random_{2};
    std::uint64_t fired_ = 0;
    Bullets bullets_;
    BulletStepper stepper_;
    PlugIn plug_in_;
};

Json barrage_over(float side) {
    constexpr int ticks = 91;
    Barrage barrage(side);
    std::size_t hits = 0;
    bool identical = true;
    const auto ours = [&] {
        barrage.prepare_tick();
        return seconds_of([&] { barrage.step(); });
    };
    const auto baseline = [&] {
        const double seconds = seconds_of([&] { barrage.step_baseline(); });
        hits += barrage.hits();
        identical = identical && barrage.hits_are_identical();
        return seconds;
    };
    const std::vector<double> seconds = medians(ticks, {ours, baseline});
    return {{"ratio", seconds[1] / seconds[0]},
            {"tick_ms", seconds[0] * 1e3},
            {"baseline_tick_ms", seconds[1] * 1e3},
            {"hits_per_tick", hits / ticks},
            {"identical_hits", identical && hits > 0}};
}

}  // namespace

Json bullets() {
    Json figures = barrage_over(1200);
    const Json dense = barrage_over(400);
    for (const auto& [name, value] : dense.items()) {
        figures["dense_" + name] = value;
    }
    const bool valid = figures["identical_hits"].get<bool>() && dense["identical_hits"].get<bool>();
    figures["valid"] = valid;
    return figures;
}

}  // namespace enfilade::bench
