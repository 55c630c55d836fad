#include "enfilade/features/presentation/environment.hpp"

namespace enfilade {

void Environment::describe(Fields<Environment>& fields) {
    fields.call("environment", "The sky, daylight and fog. Only the sun reaches the simulation, through sunlight.");
    fields.add("sun_direction", &Environment::sun_direction, "Toward the sun: right, up and back.").range(-1e4, 1e4);
    fields.add("sun_color", &Environment::sun_color, "The colour of sunlight.");
    fields.add("sun_intensity", &Environment::sun_intensity, "1 is a clear day; 0 is no sun.").range(0, 20);
    fields.add("sun_size", &Environment::sun_size, "Across its disc. Shadows are as sharp at any size.")
        .unit(Quantity::angle)
        .range(0.1, 90);
    fields.add("moon_direction", &Environment::moon_direction, "Toward the moon, which shines once the sun has set.")
        .range(-1e4, 1e4);
    fields.add("moon_intensity", &Environment::moon_intensity, "On the sun's scale; 0 is no moon.").range(0, 20);
    fields.add("sky_color", &Environment::sky_color, "The sky overhead.");
    fields.add("horizon_color", &Environment::horizon_color, "The sky at the horizon, and the fog.");
    fields.add("ground_color", &Environment::ground_color, "The light that comes back from below.");
    fields.add("ambient", &Environment::ambient, "How strongly sky and ground light the shade.").range(0, 20);
    fields.add("clouds", &Environment::clouds, "How much of the sky they cover.").unit(Quantity::share).range(0, 1);
    fields.add("cloud_color", &Environment::cloud_color, "Their sunlit side.");
    fields.add("fog_distance", &Environment::fog_distance, "Where fog hides half of what is seen.")
        .unit(Quantity::length)
        .range(1, 1e7);
    fields.add("exposure", &Environment::exposure, "Brightens or darkens the whole picture.").range(0.01, 100);
    fields.check([](const Environment& environment, Faults& faults) {
        if (glm::length(environment.sun_direction) < 1e-4F) {
            faults.push_back({"sun_direction", "must not be zero"});
        }
        if (glm::length(environment.moon_direction) < 1e-4F) {
            faults.push_back({"moon_direction", "must not be zero"});
        }
    });
}

}  // namespace enfilade
