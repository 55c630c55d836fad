#pragma once

#include "enfilade/content/mesh.hpp"
#include "enfilade/features/presentation/environment.hpp"
#include "enfilade/rules/halls/halls.hpp"
#include "enfilade/world/feature.hpp"

/// Generated halls in a world. A `[hall_preset.name]` has a `HallPreset`, and a `[hall_contents.name]` has
/// `HallContents`.
namespace enfilade {

using HallPresetId = Ref<"hall_preset">;
using HallContentsId = Ref<"hall_contents">;
using AmbienceId = Ref<"ambience">;

/// Each part is a prefab with a box, as its collider's shape or its block, about its origin.
struct HallTile {
    /// Authored 1 m wide along X, and as long as the tile along Z.
    PrefabId floor;
    /// As thick as it is along X, and its inner side faces -X.
    PrefabId wall;
    PrefabId ceiling;
    float weight = 1;

    static void describe(Fields<HallTile>& fields);
};

struct HallPreset {
    std::string title;
    std::vector<HallTile> halls;
    /// Each of these three falls back on `halls`.
    std::vector<HallTile> target_halls;
    std::vector<HallTile> corners;
    std::vector<HallTile> caps;
    bool ceiling = false;
    /// In place of those of the tiles' blocks.
    std::optional<Material> wall_material;
    std::optional<Material> floor_material;
    Environment sky;
    /// Unless others are asked for.
    HallContentsId contents;
    AmbienceId ambience;

    static void describe(Fields<HallPreset>& fields);
};

struct Assortment {
    /// Each with its weight.
    std::map<PrefabId, float> prefabs;
    /// For each square metre of floor, or each metre of wall.
    float density = 0.1F;

    static void describe(Fields<Assortment>& fields);
};

/// A box, centred on its entity and turned and scaled with it, on whose bottom its own assortment is strewn. In
/// halls, nothing else is strewn there.
struct DensityArea {
    Vec3 size{1};
    Assortment assortment;

    static void describe(Fields<DensityArea>& fields);
};

/// What hangs on a wall has its origin at the foot of that, and faces -Z.
struct HallContents {
    Assortment debris;
    Assortment decor;
    Assortment obstacles;
    Assortment wall_pieces;
    Assortment wall_lights;

    static void describe(Fields<HallContents>& fields);
};

/// A part of a level.
struct Halls {
    HallPresetId preset;
    /// Unset: the preset's.
    HallContentsId contents;
    int count = 6;
    /// Taken in turn, and from the first again.
    std::vector<float> widths{4.5F};
    /// The shortest and the longest.
    Vec2 lengths{16};
    /// Unset: the playthrough's.
    std::optional<std::uint64_t> seed;
    /// Objects of the level, which are moved into the first cap and the last, and turned to face the way.
    std::string start;
    std::string end;

    static void describe(Fields<Halls>& fields);
};

/// Where in every hall someone stands to see targets, and how far ahead those stand.
struct TargetGrid {
    /// How far into its hall.
    static constexpr float viewpoint = 0.5F;
    /// What a figure takes up on each side of its place.
    static constexpr float girth = 0.5F;
    static constexpr float least_width = 2;

    Vec3 distances{5, 7.5F, 10};

    /// Cells run from 0 to 8: the near row first, from left to right.
    [[nodiscard]] Vec2 place_of(const HallPiece& hall, int cell) const;
};

/// A run as it is built. It cannot be copied, since `floor` refers to `pieces`.
struct BuiltHalls {
    std::vector<HallPiece> pieces;
    HallFloor floor;
    /// Of each piece. They are named `halls#PIECE.N`.
    std::vector<std::vector<Placement>> placements;

    explicit BuiltHalls(std::vector<HallPiece> laid);
    BuiltHalls(BuiltHalls&&) = default;
    BuiltHalls& operator=(BuiltHalls&&) = default;
    ~BuiltHalls() = default;
};

/// `halls` must be free of faults. With a grid, every hall takes the preset's variants for targets, and nothing hides
/// any cell. `others` are looked through for density areas.
[[nodiscard]] BuiltHalls build_halls(const Content& content, const Halls& halls, std::uint64_t seed,
                                     const std::optional<TargetGrid>& targets = std::nullopt,
                                     std::span<const Placement> others = {});

/// The level's own, or else that of its halls' preset. It may be empty.
[[nodiscard]] AmbienceId ambience_of(const Content& content, const Definition& level);

}  // namespace enfilade
