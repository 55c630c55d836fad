#include "enfilade/features/presentation/environment.hpp"

#include "enfilade/features/senses/senses.hpp"
#include "enfilade/world/world.hpp"
#include "features/logic/parts.hpp"

namespace enfilade {
namespace {

/// Some of the keys of an `Environment`.
struct EnvironmentChange {
    std::optional<Vec3> sun_direction;
    std::optional<Color> sun_color;
    std::optional<float> sun_intensity;
    std::optional<float> sun_size;
    std::optional<Vec3> moon_direction;
    std::optional<float> moon_intensity;
    std::optional<Color> sky_color;
    std::optional<Color> horizon_color;
    std::optional<Color> ground_color;
    std::optional<float> ambient;
    std::optional<float> clouds;
    std::optional<Color> cloud_color;
    std::optional<float> fog_distance;
    std::optional<float> exposure;

    static void each_key(auto visit) {
        using Change = EnvironmentChange;
        visit("sun_direction", &Change::sun_direction, &Environment::sun_direction);
        visit("sun_color", &Change::sun_color, &Environment::sun_color);
        visit("sun_intensity", &Change::sun_intensity, &Environment::sun_intensity);
        visit("sun_size", &Change::sun_size, &Environment::sun_size);
        visit("moon_direction", &Change::moon_direction, &Environment::moon_direction);
        visit("moon_intensity", &Change::moon_intensity, &Environment::moon_intensity);
        visit("sky_color", &Change::sky_color, &Environment::sky_color);
        visit("horizon_color", &Change::horizon_color, &Environment::horizon_color);
        visit("ground_color", &Change::ground_color, &Environment::ground_color);
        visit("ambient", &Change::ambient, &Environment::ambient);
        visit("clouds", &Change::clouds, &Environment::clouds);
        visit("cloud_color", &Change::cloud_color, &Environment::cloud_color);
        visit("fog_distance", &Change::fog_distance, &Environment::fog_distance);
        visit("exposure", &Change::exposure, &Environment::exposure);
    }

    static void describe(Fields<EnvironmentChange>& fields) {
        fields.call("environment_change", "What an environment comes to.");
        each_key([&](std::string_view name, auto key, auto /*member*/) {
            // It has the words, the unit and the range of the level's own key.
            Field& field = fields.add(name, key, "");
            Field like = *type_of<Environment>().field(name);
            like.type = field.type;
            like.offset = field.offset;
            field = like;
        });
        fields.check([](const EnvironmentChange& change, Faults& faults) {
            Environment changed;
            changed.sun_direction = change.sun_direction.value_or(changed.sun_direction);
            changed.moon_direction = change.moon_direction.value_or(changed.moon_direction);
            type_of<Environment>().check(&changed, faults);
        });
    }
};

struct EnvironmentFade {
    EnvironmentChange to;
    Environment from;
    Tick ticks = 1;
    Tick elapsed = 0;

    static void describe(Fields<EnvironmentFade>& fields) {
        fields.call("environment_fade", "A change of the environment that is under way.");
        fields.add("to", &EnvironmentFade::to, "The keys that it changes.");
        fields.add("from", &EnvironmentFade::from, "How it began.");
        fields.add("ticks", &EnvironmentFade::ticks, "How long it takes.").range(1, 1e9);
        fields.add("elapsed", &EnvironmentFade::elapsed, "How long it has run.").range(0, 1e9);
    }
};

/// No two have a key in common.
struct EnvironmentFades {
    std::vector<EnvironmentFade> all;

    static void describe(Fields<EnvironmentFades>& fields) {
        fields.call("environment_fades", "The changes of the environment that are under way.");
        fields.add("all", &EnvironmentFades::all, "Oldest first.");
    }
};

float part_way(float from, float to, float share) {
    return std::lerp(from, to, share);
}

Color part_way(Color from, Color to, float share) {
    return {std::lerp(from.r, to.r, share), std::lerp(from.g, to.g, share), std::lerp(from.b, to.b, share),
            std::lerp(from.a, to.a, share)};
}

/// A direction turns evenly, by the shorter way.
Vec3 part_way(Vec3 from, Vec3 to, float share) {
    from = glm::normalize(from);
    return share < 1 ? glm::slerp(unrotated, Quat(from, glm::normalize(to)), share) * from : to;
}

void advance(EnvironmentFade& fade, Environment& environment) {
    fade.elapsed = std::min(fade.elapsed + 1, fade.ticks);
    const float share = static_cast<float>(fade.elapsed) / static_cast<float>(fade.ticks);
    EnvironmentChange::each_key([&](std::string_view /*name*/, auto key, auto member) {
        if (const auto& goal = fade.to.*key) {
            environment.*member = part_way(fade.from.*member, *goal, share);
        }
    });
    if (const std::optional<float> goal = fade.to.fog_distance; goal && share < 1) {
        // By ratio, or fog from afar would seem to come all at the end.
        const float from = fade.from.fog_distance;
        environment.fog_distance =
            std::clamp(from * std::pow(*goal / from, share), std::min(from, *goal), std::max(from, *goal));
    }
}

void fade_environment(World& world) {
    auto& fades = world.resource<EnvironmentFades>().all;
    for (EnvironmentFade& fade : fades) {
        advance(fade, world.resource<Environment>());
    }
    std::erase_if(fades, [](const EnvironmentFade& fade) { return fade.elapsed == fade.ticks; });
}

struct ChangeEnvironment {
    EnvironmentChange to;
    std::optional<float> light_level;
    float time = 0;

    void act(World& world, Incident& /*incident*/) const {
        auto& fades = world.resource<EnvironmentFades>().all;
        EnvironmentChange::each_key([&](std::string_view /*name*/, auto key, auto /*member*/) {
            for (EnvironmentFade& earlier : fades) {
                if (to.*key) {
                    (earlier.to.*key).reset();
                }
            }
        });
        fades.push_back({to, world.resource<Environment>(), std::max<Tick>(to_ticks(time), 1)});
        if (light_level) {
            auto& light = world.resource<LightLevel>();
            light.fades_to = light_level;
            light.fade_time = time;
        }
    }

    static void describe(Fields<ChangeEnvironment>& fields) {
        fields.call("environment", "Fades the sky, the light and the fog. What it leaves unset goes on as it was.");
        fields.add("to", &ChangeEnvironment::to, "What is drawn.").inlined();
        fields.add("light_level", &ChangeEnvironment::light_level, "What eyes go by.")
            .unit(Quantity::share)
            .range(0, 1);
        fields.add("time", &ChangeEnvironment::time, "How long it takes. The rule goes on at once.")
            .unit(Quantity::time)
            .range(0, 1e6);
    }
};

}  // namespace

void add_environment_action(Registry& registry) {
    registry.resource<EnvironmentFades>();
    registry.system(Phase::sense, "fade the environment", fade_environment);
    add_level_action<ChangeEnvironment>(registry);
}

}  // namespace enfilade
