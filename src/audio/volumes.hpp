#pragma once

#include "enfilade/core/describe.hpp"

namespace enfilade {

/// The tablet's sounds, which go on while the world is paused or slowed.
enum class Channel { system, notification, touch };

struct Volumes {
    float master = 1;
    float world = 1;
    float system = 0.8F;
    float notification = 0.8F;
    float touch = 0.6F;

    static void describe(Fields<Volumes>& fields) {
        fields.call("sound", "How loud things are.");
        const auto add = [&](std::string_view name, float Volumes::* member, std::string_view doc) {
            fields.add(name, member, doc).unit(Quantity::share).range(0, 1);
        };
        add("master", &Volumes::master, "Everything.");
        add("world", &Volumes::world, "Shots, steps, voices and weather.");
        add("system", &Volumes::system, "The tablet as it starts, rises and reports.");
        add("notification", &Volumes::notification, "News of objectives and saves.");
        add("touch", &Volumes::touch, "The tablet's buttons.");
    }
};

}  // namespace enfilade
