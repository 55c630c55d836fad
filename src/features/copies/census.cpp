#include "features/copies/census.hpp"

#include <algorithm>
#include <numeric>

#include "core/text.hpp"
#include "enfilade/features/items/openings.hpp"
#include "enfilade/world/solids.hpp"
#include "features/halls/parts.hpp"

namespace enfilade {
namespace {

/// With all that spawners may add, it is within the room that the physics has.
constexpr double most_objects = 150'000;
constexpr double most_solid_triangles = 16'000'000;

/// Near enough for a limit, and far quicker than making the mesh.
double triangles_in(const Shape& shape) {
    if (const auto* field = std::get_if<HeightField>(&shape)) {
        const std::size_t cells =
            field->heights.empty() ? 1 : (field->heights.size() - 1) * (field->heights.front().size() - 1);
        return 2.0 * static_cast<double>(cells) * field->detail * field->detail;
    }
    if (const auto* sphere = std::get_if<Sphere>(&shape)) {
        return 20 << (2 * sphere->detail);
    }
    if (const auto* lathe = std::get_if<Lathe>(&shape)) {
        return 2.0 * lathe->sides * static_cast<double>(lathe->profile.size());
    }
    if (const auto* prism = std::get_if<Prism>(&shape)) {
        return 4.0 * static_cast<double>(prism->outline.size());
    }
    if (const auto* stairs = std::get_if<Stairs>(&shape)) {
        return 8.0 * stairs->steps;
    }
    const auto* cylinder = std::get_if<Cylinder>(&shape);
    return cylinder != nullptr ? 4.0 * cylinder->sides : 12;
}

double solid_triangles_in(const Content& content, const Definition& source) {
    const auto* collider = source.find<Collider>();
    const auto* block = source.find<Block>();
    const double drawn = block != nullptr ? triangles_in(block->shape) : 0;
    if (collider != nullptr && collider->shape) {
        return drawn + triangles_in(*collider->shape);
    }
    const ModelId model = source.get<Appearance>().model;
    const bool is_fitted = block == nullptr && collider != nullptr && collider->fit != Fit::none && model;
    return is_fitted ? static_cast<double>(triangle_count(*content[model].prepared<Model>())) : drawn;
}

}  // namespace

Census::Census(Preparation& level) : level_(level), content_(level.content()) {
    add_halls();
}

void Census::add_alone(const Definition& source, double copies) {
    objects_ += copies;
    triangles_ += copies * solid_triangles_in(content_, source);
    if (const PrefabId frame = source.get<Door>().frame) {
        objects_ += copies;
        triangles_ += copies * solid_triangles_in(content_, content_[frame]);
    }
}

void Census::add_strewn(const std::map<PrefabId, float>& weights, double count) {
    const double all = std::accumulate(weights.begin(), weights.end(), 0.0,
                                       [](double sum, const auto& entry) { return sum + entry.second; });
    for (const auto& [prefab, weight] : weights) {
        add_alone(content_[prefab], count * weight / all);
    }
}

void Census::add(const Definition& source, double copies, float scale) {
    add_alone(source, copies);
    if (const auto* area = source.find<DensityArea>()) {
        const double each =
            double{area->assortment.density} * ground_area_of(*area, source.get<Transform>()) * scale * scale;
        const bool is_in_halls = level_.definition().find<Halls>() != nullptr;
        add_strewn(area->assortment.prefabs, copies * (is_in_halls ? each : std::min<double>(each, most_in_one_area)));
    }
}

void Census::add_halls() {
    const auto* halls = level_.definition().find<Halls>();
    if (halls == nullptr) {
        return;
    }
    const auto& preset = content_[halls->preset].get<HallPreset>();
    const float width =
        std::accumulate(halls->widths.begin(), halls->widths.end(), 0.0F) / static_cast<float>(halls->widths.size());
    // With the corners.
    const double length = static_cast<double>(halls->count) * (((halls->lengths.x + halls->lengths.y) / 2) + width);
    const double weights = std::accumulate(preset.halls.begin(), preset.halls.end(), 1e-9,
                                           [](double sum, const HallTile& tile) { return sum + tile.weight; });
    for (const HallTile& tile : preset.halls) {
        const float each = box_of(content_[preset.halls.front().floor]).value_or(Vec3(1)).z;
        const double stretches = length / std::max(each, 0.5F) * tile.weight / weights;
        add(content_[tile.floor], stretches, std::sqrt(width));
        add(content_[tile.wall], 2 * stretches);
        if (preset.ceiling && tile.ceiling) {
            add(content_[tile.ceiling], stretches);
        }
    }
    if (const HallContentsId id = halls->contents ? halls->contents : preset.contents) {
        const auto& contents = content_[id].get<HallContents>();
        for (const Assortment* strewn : {&contents.debris, &contents.decor, &contents.obstacles}) {
            add_strewn(strewn->prefabs, length * width * strewn->density);
        }
        for (const Assortment* hung : {&contents.wall_pieces, &contents.wall_lights}) {
            add_strewn(hung->prefabs, 2 * length * hung->density);
        }
    }
}

void Census::report() const {
    if (objects_ > most_objects) {
        level_.refuse("objects", "the level has about " + number_text(std::round(objects_)) +
                                     " objects, with its rows, scatters, density areas and halls; the limit is " +
                                     number_text(most_objects));
    } else if (triangles_ > most_solid_triangles) {
        level_.refuse("objects", "the level's blocks and colliders have about " + number_text(std::round(triangles_)) +
                                     " triangles, and the limit is " + number_text(most_solid_triangles) +
                                     "; give detailed models a collider with a plain shape");
    }
}

}  // namespace enfilade
