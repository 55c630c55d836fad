#include <algorithm>

#include "features/halls/halls.hpp"

namespace enfilade {

void HallTile::describe(Fields<HallTile>& fields) {
    fields.call("hall_tile", "One stretch of a hall. Each part is a prefab with a box about its origin.");
    fields.add("floor", &HallTile::floor, "It is 1 m wide along X, and as long as the tile along Z.").required();
    fields.add("wall", &HallTile::wall, "Its inner side faces -X.").required();
    fields.add("ceiling", &HallTile::ceiling, "As the floor. It is used if the preset has a ceiling.");
    fields.add("weight", &HallTile::weight, "How often it is chosen, against the others.").range(0.001, 1e6);
}

void HallPreset::describe(Fields<HallPreset>& fields) {
    fields.call("hall_preset", "What generated halls are built of.");
    fields.add("title", &HallPreset::title, "What a proctor reads.");
    fields.add("halls", &HallPreset::halls, "Tiles for halls.").required();
    fields.add("target_halls", &HallPreset::target_halls, "For halls in which targets appear. Unset: as the others.");
    fields.add("corners", &HallPreset::corners, "For corners. Unset: as halls.");
    fields.add("caps", &HallPreset::caps, "For both ends. Unset: as halls.");
    fields.add("ceiling", &HallPreset::ceiling, "Whether the halls are roofed.");
    fields.add("wall_material", &HallPreset::wall_material, "In place of that of each wall's block.");
    fields.add("floor_material", &HallPreset::floor_material, "In place of that of each floor's block.");
    fields.add("sky", &HallPreset::sky, "For a level that has no environment of its own.");
    fields.add("contents", &HallPreset::contents, "Unless others are asked for.");
    fields.add("ambience", &HallPreset::ambience, "Unless another is asked for.");
}

void Assortment::describe(Fields<Assortment>& fields) {
    fields.call("assortment", "Prefabs to strew.");
    fields.add("prefabs", &Assortment::prefabs, "Each with its weight.").range(0, 1e6);
    fields.add("density", &Assortment::density, "For each square metre of floor, or metre of wall.").range(0, 20);
    fields.check([](const Assortment& assortment, Faults& faults) {
        if (!assortment.prefabs.empty() &&
            std::ranges::all_of(assortment.prefabs, [](const auto& entry) { return entry.second == 0; })) {
            faults.push_back({"prefabs", "must give at least one a weight above 0"});
        }
    });
}

void DensityArea::describe(Fields<DensityArea>& fields) {
    fields.call("density_area", "Strews its own assortment over the bottom of a box.");
    fields.add("size", &DensityArea::size, "It is centred on the object, and turns and scales with it.")
        .unit(Quantity::length)
        .range(0.01, 1000);
    fields.add("assortment", &DensityArea::assortment, "What it strews.").inlined();
}

void HallContents::describe(Fields<HallContents>& fields) {
    fields.call("hall_contents", "What is strewn in generated halls.");
    fields.add("debris", &HallContents::debris, "Anywhere on the floor.");
    fields.add("decor", &HallContents::decor, "On the floor, along the walls.");
    fields.add("obstacles", &HallContents::obstacles, "On the floor, before all else.");
    fields.add("wall_pieces", &HallContents::wall_pieces, "On the walls. Each stands at their foot, and faces -Z.");
    fields.add("wall_lights", &HallContents::wall_lights, "The same, evenly spaced.");
}

void Halls::describe(Fields<Halls>& fields) {
    using enum Quantity;
    fields.call("halls", "Generates a run of halls, south from the origin.");
    fields.add("preset", &Halls::preset, "What they are built of.").required().shorthand();
    fields.add("contents", &Halls::contents, "Unset: the preset's.");
    fields.add("count", &Halls::count, "How many.").range(1, 2500);
    fields.add("widths", &Halls::widths, "Taken in turn: narrow, normal, wide, extra_wide or any length.")
        .unit(length)
        .range(narrowest_hall, widest_hall)
        .words(hall_widths);
    fields.add("lengths", &Halls::lengths, "A length, or [shortest, longest].").unit(length).range(4, 200);
    fields.add("seed", &Halls::seed, "Unset: the playthrough's, so that they differ each time.");
    fields.add("start", &Halls::start, "An object to move into the first cap.").names("object");
    fields.add("end", &Halls::end, "An object to move into the last cap.").names("object");
    fields.check([](const Halls& halls, Faults& faults) {
        if (halls.widths.empty()) {
            faults.push_back({"widths", "must list at least one"});
        } else if (constexpr float most_floor = 3e5F;
                   std::ranges::max(halls.widths) * halls.lengths.y * static_cast<float>(halls.count) > most_floor) {
            faults.push_back({"count", "must come to at most 300,000 square metres of floor"});
        }
        if (halls.lengths.x > halls.lengths.y) {
            faults.push_back({"lengths", "must give the shortest first"});
        }
    });
}

}  // namespace enfilade
