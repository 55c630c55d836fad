#include "enfilade/content/shapes.hpp"

#include <algorithm>

#include "content/models/facets.hpp"
#include "content/models/outline.hpp"

namespace enfilade {
namespace {

constexpr std::size_t most_points = 256;
constexpr std::string_view size_doc = "Width, height and depth.";
constexpr std::string_view bevel_doc = "How much is cut off its edges; less where there is no room.";
constexpr std::string_view sides_doc = "How many flat sides make it round.";

void as_size(Field& field) {
    field.unit(Quantity::length).range(least_size, most_size);
}

void as_distance(Field& field) {
    field.unit(Quantity::length).range(0, most_size);
}

void as_place(Field& field) {
    field.unit(Quantity::length).range(-most_size, most_size);
}

/// The section of the solid, from the axis outward.
Outline section_of(const Lathe& lathe) {
    Outline section = lathe.profile;
    if (section.front() != section.back()) {
        section.insert(section.end(), {{0, lathe.profile.back().y}, {0, lathe.profile.front().y}});
    }
    return tidied(section);
}

void check_prism(const Prism& prism, Faults& faults) {
    if (prism.outline.size() < 3 || prism.outline.size() > most_points) {
        faults.push_back({"outline", "needs 3 to " + std::to_string(most_points) + " corners"});
    } else if (!is_simple(tidied(prism.outline))) {
        faults.push_back({"outline", "must enclose an area, and neither cross nor touch itself"});
    }
}

void check_lathe(const Lathe& lathe, Faults& faults) {
    if (lathe.profile.size() < 2 || lathe.profile.size() > most_points) {
        faults.push_back({"profile", "needs 2 to " + std::to_string(most_points) + " points"});
    } else if (std::ranges::any_of(lathe.profile, [](Vec2 point) { return point.x < 0; })) {
        faults.push_back({"profile", "has a negative radius; each point is [radius, y]"});
    } else if (!is_simple(section_of(lathe))) {
        faults.push_back({"profile", "must enclose a volume, and neither cross itself, its caps nor the axis"});
    }
}

}  // namespace

void Box::describe(Fields<Box>& fields) {
    fields.call("box", "A block.");
    as_size(fields.add("size", &Box::size, size_doc));
    as_distance(fields.add("bevel", &Box::bevel, bevel_doc));
    fields.add("taper", &Box::taper, "The top's width and depth, as shares of the bottom's.").range(0, 100);
    as_place(fields.add("lean", &Box::lean, "How far the top is moved along X and Z."));
}

void Ramp::describe(Fields<Ramp>& fields) {
    fields.call("ramp", "A wedge that rises toward -Z.");
    as_size(fields.add("size", &Ramp::size, size_doc));
}

void Stairs::describe(Fields<Stairs>& fields) {
    fields.call("stairs", "Equal steps that rise toward -Z.");
    as_size(fields.add("size", &Stairs::size, size_doc));
    fields.add("steps", &Stairs::steps, "How many there are.").range(1, 500);
}

void Cylinder::describe(Fields<Cylinder>& fields) {
    fields.call("cylinder", "A rod, cone or tube along Y.");
    as_size(fields.add("radius", &Cylinder::radius, "From the axis to the bottom's corners."));
    as_size(fields.add("height", &Cylinder::height, "Along Y."));
    fields.add("sides", &Cylinder::sides, sides_doc).range(3, 128);
    as_distance(fields.add("bevel", &Cylinder::bevel, bevel_doc));
    fields.add("taper", &Cylinder::taper, "The top's radius, as a share of the bottom's. 0 makes a cone.")
        .range(0, 100);
    as_distance(fields.add("bore", &Cylinder::bore, "The radius of a hole along the axis."));
    fields.check([](const Cylinder& cylinder, Faults& faults) {
        if (cylinder.bore > 0 && cylinder.bore >= cylinder.radius * std::min(1.0F, cylinder.taper)) {
            faults.push_back({"bore", "must be less than the radius at both ends"});
        }
    });
}

void Capsule::describe(Fields<Capsule>& fields) {
    fields.call("capsule", "A rod along Y with round ends.");
    as_size(fields.add("radius", &Capsule::radius, "Of the rod and its ends."));
    as_size(fields.add("height", &Capsule::height, "From tip to tip."));
    fields.check([](const Capsule& capsule, Faults& faults) {
        if (capsule.height < 2 * capsule.radius) {
            faults.push_back({"height", "must be at least twice the radius"});
        }
    });
}

void Sphere::describe(Fields<Sphere>& fields) {
    fields.call("sphere", "A faceted ball, egg or rock that just fills its size.");
    as_size(fields.add("size", &Sphere::size, size_doc));
    fields.add("detail", &Sphere::detail, "0 has 20 faces, and each step has four times as many.").range(0, 4);
    fields.add("rough", &Sphere::rough, "How far corners stray in and out, as a share of the radius.")
        .unit(Quantity::share)
        .range(0, 0.9);
    fields.add("seed", &Sphere::seed, "Picks how they stray.");
}

void Prism::describe(Fields<Prism>& fields) {
    fields.call("prism", "An outline in the side view, given a width along X.");
    as_place(fields.add("outline", &Prism::outline, "Corners as [z, y], either way round. It may be concave."));
    as_size(fields.add("width", &Prism::width, "Along X."));
    as_distance(
        fields.add("bevel", &Prism::bevel, "How much is cut off round its two sides; less if there is no room."));
    fields.check(check_prism);
}

void Lathe::describe(Fields<Lathe>& fields) {
    fields.call("lathe", "A profile turned about Y.");
    as_place(fields.add("profile", &Lathe::profile,
                        "Points as [radius, y]. Both ends are capped; ending on the first point makes a ring."));
    fields.add("sides", &Lathe::sides, sides_doc).range(3, 128);
    fields.check(check_lathe);
}

Mesh make_mesh(const Shape& shape) {
    return std::visit([](const auto& held) { return mesh_of(held); }, shape);
}

bool is_convex(const Shape& shape) {
    if (const auto* stairs = std::get_if<Stairs>(&shape)) {
        return stairs->steps == 1;
    }
    if (const auto* cylinder = std::get_if<Cylinder>(&shape)) {
        return cylinder->bore == 0;
    }
    if (const auto* sphere = std::get_if<Sphere>(&shape)) {
        return sphere->rough == 0;
    }
    if (const auto* prism = std::get_if<Prism>(&shape)) {
        return is_convex_outline(tidied(prism->outline));
    }
    if (const auto* lathe = std::get_if<Lathe>(&shape)) {
        Outline whole = lathe->profile;
        for (std::size_t i = whole.size(); i-- > 0;) {
            whole.push_back(whole[i] * Vec2(-1, 1));
        }
        return lathe->profile.front() != lathe->profile.back() && is_convex_outline(tidied(whole));
    }
    return !std::holds_alternative<HeightField>(shape);
}

}  // namespace enfilade
