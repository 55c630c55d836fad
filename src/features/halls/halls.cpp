#include "features/halls/halls.hpp"

#include <algorithm>

#include "enfilade/rules/ambience/ambience.hpp"
#include "enfilade/world/objects.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"
#include "features/halls/parts.hpp"
#include "world/scenery.hpp"

namespace enfilade {
namespace {

constexpr float cap_length = 3;
constexpr float way_width = 1.2F;

/// A part of a level.
struct LevelAmbience {
    AmbienceId name;

    static void describe(Fields<LevelAmbience>& fields) {
        fields.call("ambience", "What is heard round about.");
        fields.add("name", &LevelAmbience::name, "Its definition.").required().shorthand();
    }
};

void move_into(const HallPiece& cap, const Definition* object, std::vector<Placement>& placements) {
    const auto moved = std::ranges::find(placements, object, &Placement::source);
    if (object != nullptr && moved != placements.end()) {
        // As it stands at the origin and faces -Z, so it will stand there and face the way.
        Transform place = transform_of(*moved);
        const Quat turn = facing(yaw_of({cap.in.x, 0, cap.in.y}));
        place.position = Vec3(cap.floor.centre().x, 0, cap.floor.centre().y) + turn * place.position;
        place.rotation = turn * place.rotation;
        moved->transform = place;
    }
}

void place_halls(const Content& content, const Definition& level, std::uint64_t seed,
                 std::vector<Placement>& placements) {
    const auto* halls = level.find<Halls>();
    if (halls == nullptr) {
        for (std::size_t i = 0, count = placements.size(); i < count; ++i) {
            if (const Placement area = placements[i];
                area.source != nullptr && area.source->find<DensityArea>() != nullptr) {
                strew_area(content, area, Random{seed}.fork(area.name), placements);
            }
        }
        return;
    }
    BuiltHalls built = build_halls(content, *halls, halls->seed.value_or(seed), std::nullopt, placements);
    move_into(built.pieces.front(), find_object(level, halls->start), placements);
    move_into(built.pieces.back(), find_object(level, halls->end), placements);
    for (std::vector<Placement>& piece : built.placements) {
        std::ranges::move(piece, std::back_inserter(placements));
    }
}

void raise_sky(World& world) {
    if (const auto* halls = world.level().find<Halls>();
        halls != nullptr && world.level().find<Environment>() == nullptr) {
        world.resource<Environment>() = world.content()[halls->preset].get<HallPreset>().sky;
    }
}

void check_halls(Preparation& preparation) {
    if (const auto* halls = preparation.definition().find<Halls>()) {
        require_objects(preparation, "halls", type_of<Halls>(), halls);
    }
}

}  // namespace

Vec2 TargetGrid::place_of(const HallPiece& hall, int cell) const {
    // Clear of the walls' trim, and at most 18° off the middle, so that it is in the picture at any field of view.
    const float distance = distances[cell / 3];
    const float aside = std::min((hall.width() / 2) - girth - 0.25F, 0.33F * distance);
    return hall.at(viewpoint + distance, static_cast<float>((cell % 3) - 1) * aside);
}

BuiltHalls::BuiltHalls(std::vector<HallPiece> laid)
    : pieces(std::move(laid)), floor(pieces, way_width), placements(pieces.size()) {}

BuiltHalls build_halls(const Content& content, const Halls& halls, std::uint64_t seed,
                       const std::optional<TargetGrid>& targets, std::span<const Placement> others) {
    const Random random = Random{seed}.fork("halls");
    Random lengths = random.fork("lengths");
    std::vector<HallSize> sizes(halls.count);
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        // Whole metres, so that tiles of like size share their collision shapes.
        const float length = std::round(lengths.between(halls.lengths.x, halls.lengths.y));
        sizes[i] = {halls.widths[i % halls.widths.size()], std::clamp(length, halls.lengths.x, halls.lengths.y)};
    }
    BuiltHalls built(lay_halls(sizes, cap_length, random.fork("turns")));
    for (std::size_t piece = 1; targets && piece < built.pieces.size(); piece += 2) {
        const HallPiece& hall = built.pieces[piece];
        for (int cell = 0; cell < 9; ++cell) {
            built.floor.keep_clear(piece, hall.at(TargetGrid::viewpoint), targets->place_of(hall, cell),
                                   TargetGrid::girth);
        }
    }
    const auto& preset = content[halls.preset].get<HallPreset>();
    lay_tiles(content, preset, targets.has_value(), random.fork("tiles"), built);
    const HallContentsId contents = halls.contents ? halls.contents : preset.contents;
    furnish_halls(content, contents ? content[contents].get<HallContents>() : HallContents(), others,
                  random.fork("contents"), built);
    for (std::size_t piece = 0; piece < built.placements.size(); ++piece) {
        for (std::size_t i = 0; i < built.placements[piece].size(); ++i) {
            built.placements[piece][i].name = "halls#" + std::to_string(piece) + "." + std::to_string(i);
        }
    }
    return built;
}

AmbienceId ambience_of(const Content& content, const Definition& level) {
    const AmbienceId own = level.get<LevelAmbience>().name;
    const auto* halls = level.find<Halls>();
    return own || halls == nullptr ? own : content[halls->preset].get<HallPreset>().ambience;
}

void halls_feature(Registry& registry) {
    registry.kind(AmbienceId::kind, "Sounds that come now and then, from round about.");
    registry.part<Ambience>(AmbienceId::kind).inlined();
    registry.part<LevelAmbience>("level");
    registry.kind(HallContentsId::kind, "What is strewn in generated halls.");
    registry.part<HallContents>(HallContentsId::kind).inlined();
    registry.kind(HallPresetId::kind, "What generated halls are built of.");
    registry.part<HallPreset>(HallPresetId::kind).inlined();
    registry.prepare(HallPresetId::kind, check_hall_preset);
    registry.part<DensityArea>("prefab");
    registry.part<Halls>("level");
    registry.prepare("level", check_halls);
    registry.layout(place_halls);
    registry.on_start(raise_sky);
    add_hall_overlays(registry);
}

}  // namespace enfilade
