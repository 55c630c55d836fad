#include <algorithm>

#include "core/text.hpp"
#include "enfilade/world/solids.hpp"
#include "features/halls/parts.hpp"

namespace enfilade {
namespace {

/// Halls are at least twice as long.
constexpr float thickest_wall = 2;

const HallTile& draw_tile(const std::vector<HallTile>& tiles, Random& random) {
    float left = 0;
    for (const HallTile& tile : tiles) {
        left += tile.weight;
    }
    left *= random.unit();
    return *std::find_if(tiles.begin(), tiles.end() - 1,
                         [&](const HallTile& tile) { return (left -= tile.weight) < 0; });
}

float yaw_along(Vec2 way) {
    return yaw_of({way.x, 0, way.y});
}

struct Tiler {
    const Content& content;
    const HallPreset& preset;
    bool for_targets;
    Random random;
    BuiltHalls& built;
    Vec3 wall = box_of(content[preset.halls.front().wall]).value_or(Vec3(1));

    [[nodiscard]] const std::vector<HallTile>& tiles_for(const HallPiece& piece) const {
        const std::vector<HallTile>& special = piece.kind == HallPiece::Kind::corner ? preset.corners
                                               : piece.kind == HallPiece::Kind::cap  ? preset.caps
                                               : for_targets                         ? preset.target_halls
                                                                                     : preset.halls;
        return special.empty() ? preset.halls : special;
    }

    [[nodiscard]] int stretches_in(const HallPiece& piece, float length) const {
        const float each = box_of(content[tiles_for(piece).front().floor]).value_or(Vec3(1)).z;
        return std::max(1, static_cast<int>(std::lround(length / each)));
    }

    /// Scales the part's box to a size along its X and Z.
    void put(std::size_t piece, PrefabId prefab, Vec2 centre, float bottom, float yaw, Vec2 size,
             const std::optional<Material>& material) const {
        const Definition& source = content[prefab];
        const Vec3 box = box_of(source).value_or(Vec3(1));
        const Vec3 scale = glm::clamp(Vec3(size.x / box.x, 1, size.y / box.z), 1e-4F, 1000.0F);
        Placement part{.source = &source,
                       .prefab = prefab,
                       .transform = Transform{{centre.x, bottom + (box.y / 2), centre.y}, facing(yaw), scale}};
        if (const auto* given = source.find<Block>(); given != nullptr && material) {
            Block block = *given;
            block.material = *material;
            part.components.push_back(std::make_shared<const Value>(type_of<Block>(), &block));
        }
        built.placements[piece].push_back(std::move(part));
    }

    void lay_floor(std::size_t index) {
        const HallPiece& piece = built.pieces[index];
        const int count = piece.kind == HallPiece::Kind::hall ? stretches_in(piece, piece.length()) : 1;
        const Vec2 size(piece.width(), piece.length() / static_cast<float>(count));
        for (int i = 0; i < count; ++i) {
            const HallTile& tile = draw_tile(tiles_for(piece), random);
            const Vec2 centre = piece.at((static_cast<float>(i) + 0.5F) * size.y);
            const float depth = box_of(content[tile.floor]).value_or(Vec3(1)).y;
            put(index, tile.floor, centre, -depth, yaw_along(piece.in), size, preset.floor_material);
            if (preset.ceiling) {
                put(index, tile.ceiling, centre, wall.y, yaw_along(piece.in), size, std::nullopt);
            }
        }
    }

    void raise(const HallWall& whole) {
        const HallPiece& piece = built.pieces[whole.piece];
        // Someone who walks this way has the wall on their right.
        const Vec2 along(-whole.inward.y, whole.inward.x);
        const float length = std::abs(glm::dot(whole.base.size(), along));
        const int count = stretches_in(piece, length);
        const float each = length / static_cast<float>(count);
        for (int i = 0; i < count; ++i) {
            const Vec2 centre = whole.base.centre() + along * (((static_cast<float>(i) + 0.5F) * each) - (length / 2));
            put(whole.piece, draw_tile(tiles_for(piece), random).wall, centre, 0, yaw_along(along), {wall.x, each},
                preset.wall_material);
        }
    }
};

void check_tile(Preparation& preparation, const std::string& path, const HallTile& tile, bool for_targets) {
    const Content& content = preparation.content();
    const auto& preset = preparation.definition().get<HallPreset>();
    if (preset.ceiling && !tile.ceiling) {
        preparation.refuse(path, "needs a ceiling, since the preset has one");
    }
    for (const auto& [key, prefab] : {std::pair("floor", tile.floor), {"wall", tile.wall}, {"ceiling", tile.ceiling}}) {
        if (!prefab) {
            continue;
        }
        const std::string subject = "the prefab " + in_quotes(content[prefab].name());
        const std::optional<Vec3> box = box_of(content[prefab]);
        const std::optional<Vec3> first = box_of(content[preset.halls.front().wall]);
        if (!box) {
            preparation.refuse(join_path(path, key),
                               subject + " needs a plain box, as its block or its collider's shape");
        } else if (std::string_view(key) != "wall" && (box->x != 1 || box->z < 0.5F)) {
            preparation.refuse(join_path(path, key), subject + " must be 1 m wide along X, and at least 0.5 m long");
        } else if (std::string_view(key) == "wall" &&
                   (box->x > thickest_wall || Vec2(*box) != Vec2(first.value_or(*box)))) {
            preparation.refuse(
                join_path(path, key),
                subject + " must be as thick and as high as the preset's other walls, and at most 2 m thick");
        }
    }
    // A figure by a wall stands this far from it.
    constexpr float deepest = 0.25F;
    constexpr float head_height = 2.2F;
    const std::optional<Vec3> box = box_of(content[tile.wall]);
    const ModelId model = content[tile.wall].get<Appearance>().model;
    if (!for_targets || !box || !model) {
        return;
    }
    const auto stands_out = [&](const Vertex& vertex) {
        return vertex.position.x < -(box->x / 2) - deepest && vertex.position.y < head_height - (box->y / 2);
    };
    if (std::ranges::any_of(content[model].prepared<Model>()->pieces, [&](const Model::Piece& piece) {
            return std::ranges::any_of(piece.mesh.vertices, stands_out);
        })) {
        preparation.refuse(path + ".wall", "the wall " + in_quotes(content[tile.wall].name()) +
                                               " stands out by more than 0.25 m below 2.2 m, and could hide a target; "
                                               "give the preset plainer target_halls");
    }
}

}  // namespace

std::optional<Vec3> box_of(const Definition& prefab) {
    const auto& collider = prefab.get<Collider>();
    const auto* block = prefab.find<Block>();
    const Box* box = std::get_if<Box>(collider.shape ? &*collider.shape : block != nullptr ? &block->shape : nullptr);
    const bool plain = box != nullptr && box->taper == Vec2(1) && box->lean == Vec2(0) && collider.offset == Vec3(0) &&
                       collider.fit != Fit::none;
    return plain ? std::optional(box->size) : std::nullopt;
}

void lay_tiles(const Content& content, const HallPreset& preset, bool for_targets, Random random, BuiltHalls& built) {
    Tiler tiler{content, preset, for_targets, random, built};
    for (std::size_t piece = 0; piece < built.pieces.size(); ++piece) {
        tiler.lay_floor(piece);
    }
    for (const HallWall& wall : walls_round(built.pieces, tiler.wall.x)) {
        tiler.raise(wall);
    }
}

void check_hall_preset(Preparation& preparation) {
    const auto& preset = preparation.definition().get<HallPreset>();
    if (preset.halls.empty()) {
        preparation.refuse("halls", "must list at least one tile");
        return;
    }
    const auto check = [&](std::string_view key, const std::vector<HallTile>& tiles, bool for_targets) {
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            check_tile(preparation, join_path(key, std::to_string(i)), tiles[i], for_targets);
        }
    };
    check("halls", preset.halls, preset.target_halls.empty());
    check("target_halls", preset.target_halls, true);
    check("corners", preset.corners, false);
    check("caps", preset.caps, false);
}

}  // namespace enfilade
