#include <algorithm>

#include "enfilade/world/solids.hpp"
#include "features/halls/parts.hpp"
#include "world/scenery.hpp"

namespace enfilade {
namespace {

/// What is lower than this, and not solid, is in nobody's way and hides no more than a shoe.
constexpr float ankle = 0.12F;
constexpr float overhead = 2.2F;

PrefabId draw_prefab(const Assortment& assortment, Random& random) {
    float left = 0;
    for (const auto& [prefab, weight] : assortment.prefabs) {
        left += weight;
    }
    left *= random.unit();
    PrefabId drawn;
    for (const auto& [prefab, weight] : assortment.prefabs) {
        drawn = left >= 0 && weight > 0 ? prefab : drawn;
        left -= weight;
    }
    return drawn;
}

/// Right on average, however small the extent.
int count_for(const Assortment& assortment, float extent, Random& random) {
    return assortment.prefabs.empty()
               ? 0
               : static_cast<int>(std::min<float>((assortment.density * extent) + random.unit(), most_in_one_area));
}

/// A density area where it stands.
struct Zone {
    const DensityArea& area;
    Transform place;

    [[nodiscard]] Vec3 draw_point(Random& random) const {
        return place.apply(area.size * Vec3{random.between(-0.5F, 0.5F), -0.5F, random.between(-0.5F, 0.5F)});
    }
    /// On the ground plan.
    [[nodiscard]] bool covers(Vec2 point) const {
        const Vec3 within =
            glm::conjugate(place.rotation) * (Vec3(point.x, place.position.y, point.y) - place.position);
        return glm::all(glm::lessThanEqual(glm::abs(within / place.scale), area.size / 2.0F));
    }
};

void add_zones(std::span<const Placement> placements, std::vector<Zone>& zones) {
    for (const Placement& placement : placements) {
        if (const auto* area = placement.source != nullptr ? placement.source->find<DensityArea>() : nullptr) {
            zones.push_back({*area, transform_of(placement)});
        }
    }
}

class Furnisher {
public:
    Furnisher(const Content& content, Random random, BuiltHalls& built)
        : content_(content), random_(random), built_(built) {}

    /// Wall by wall, so that each stands on its own.
    void hang(const HallWall& wall, const Assortment& assortment, bool evenly) {
        const Vec2 along(-wall.inward.y, wall.inward.x);
        const float length = std::abs(glm::dot(wall.base.size(), along));
        const int count = count_for(assortment, length, random_);
        for (int i = 0; i < count; ++i) {
            const PrefabId prefab = draw_prefab(assortment, random_);
            const Extent& bulk = bulk_for(prefab);
            const float half = std::max(-bulk.min.x, bulk.max.x);
            const float share = evenly ? (static_cast<float>(i) + 0.5F) / static_cast<float>(count) : random_.unit();
            const float offset = (share - 0.5F) * length;
            const Vec2 foot = wall.base.centre() + along * offset;
            const float depth = std::max(-bulk.min.z, 0.01F);
            const Vec2 far = foot + along * half + wall.inward * depth;
            const GroundRect area{glm::min(foot - along * half, far), glm::max(foot - along * half, far)};
            const bool crowded = std::ranges::any_of(hung_[wall.piece], [&](const GroundRect& other) {
                return glm::all(glm::lessThan(glm::max(area.min, other.min), glm::min(area.max, other.max)));
            });
            const bool is_high = bulk.min.y > overhead;
            if (crowded || std::abs(offset) + half > length / 2 ||
                (!is_high && !built_.floor.is_clear(wall.piece, area))) {
                continue;
            }
            hung_[wall.piece].push_back(area);
            built_.placements[wall.piece].push_back(
                placement_at(content_, prefab, {foot.x, 0, foot.y}, yaw_of({wall.inward.x, 0, wall.inward.y})));
            // A row of circles stands for it on the floor.
            const float radius = std::max(depth, 0.2F) * 0.7F;
            const int circles = is_high ? 0 : static_cast<int>(std::ceil(2 * half / radius));
            for (int circle = 0; circle < circles; ++circle) {
                const float aside = (((2 * static_cast<float>(circle)) + 1) / static_cast<float>(circles)) - 1;
                const Vec2 centre = foot + along * (aside * half) + wall.inward * (depth - radius);
                built_.floor.take(wall.piece, centre, radius, true);
            }
        }
    }

    /// `draw_point` takes the radius of what is to stand there. What finds no room in a few tries is left out.
    void strew(std::size_t piece, const Assortment& assortment, float area, auto draw_point) {
        for (int left = count_for(assortment, area, random_); left > 0; --left) {
            const PrefabId prefab = draw_prefab(assortment, random_);
            const Extent& bulk = bulk_for(prefab);
            const Vec3 reach = glm::max(-bulk.min, bulk.max);
            const float radius = std::hypot(reach.x, reach.z);
            const Definition& source = content_[prefab];
            const bool obstacle =
                bulk.max.y > ankle || source.find<Collider>() != nullptr || source.find<Block>() != nullptr;
            for (int attempt = 0; attempt < 8; ++attempt) {
                const std::optional<Vec2> point = draw_point(radius, random_);
                if (point && built_.floor.has_room(piece, *point, radius, obstacle)) {
                    built_.floor.take(piece, *point, radius, obstacle);
                    built_.placements[piece].push_back(
                        placement_at(content_, prefab, {point->x, 0, point->y}, random_.between(-pi, pi)));
                    break;
                }
            }
        }
    }

    void strew_floor(std::size_t piece, const HallContents& contents, std::span<const Zone> zones) {
        const GroundRect floor = built_.pieces[piece].floor;
        const auto anywhere = [&](float radius, Random& random) {
            return glm::mix(floor.min + radius, floor.max - radius, Vec2{random.unit(), random.unit()});
        };
        const auto unzoned = [&](Vec2 point) {
            return std::ranges::none_of(zones, [&](const Zone& zone) { return zone.covers(point); })
                       ? std::optional(point)
                       : std::nullopt;
        };
        const float area = floor.size().x * floor.size().y;
        // How much of the piece each zone covers, by a lattice of samples.
        constexpr int lattice = 24;
        std::vector<float> shares(zones.size() + 1);
        for (int i = 0; i < lattice * lattice; ++i) {
            const Vec2 point =
                glm::mix(floor.min, floor.max, (Vec2(glm::ivec2(i % lattice, i / lattice)) + 0.5F) / float{lattice});
            const auto zone = std::ranges::find_if(zones, [&](const Zone& each) { return each.covers(point); });
            shares[zone - zones.begin()] += 1.0F / (lattice * lattice);
        }
        for (std::size_t i = 0; i < zones.size(); ++i) {
            strew(piece, zones[i].area.assortment, area * shares[i], [&](float radius, Random& random) {
                Vec2 point = anywhere(radius, random);
                for (int attempt = 0; attempt < 8 * lattice * lattice && !zones[i].covers(point); ++attempt) {
                    point = anywhere(radius, random);
                }
                return zones[i].covers(point) ? std::optional(point) : std::nullopt;
            });
        }
        const auto in_the_open = [&](float radius, Random& random) { return unzoned(anywhere(radius, random)); };
        strew(piece, contents.obstacles, area * shares.back(), in_the_open);
        strew(piece, contents.decor, area * shares.back(), [&](float radius, Random& random) {
            const HallPiece& hall = built_.pieces[piece];
            const float aside = (hall.width() / 2) - radius - random.between(0.01F, 0.2F);
            const float along = random.between(radius, hall.length() - radius);
            return unzoned(hall.at(along, random.chance(0.5F) ? aside : -aside));
        });
        strew(piece, contents.debris, area * shares.back(), in_the_open);
    }

private:
    const Extent& bulk_for(PrefabId prefab) {
        const auto [entry, is_new] = bulks_.try_emplace(prefab);
        return is_new ? entry->second = bulk_of(content_, content_[prefab]) : entry->second;
    }

    const Content& content_;
    Random random_;
    BuiltHalls& built_;
    std::map<PrefabId, Extent> bulks_;
    /// By piece.
    std::map<std::size_t, std::vector<GroundRect>> hung_;
};

}  // namespace

Extent bulk_of(const Content& content, const Definition& prefab) {
    std::optional<Extent> bulk;
    const auto& place = prefab.get<Transform>();
    const auto add = [&](const Mesh& mesh, Vec3 offset) {
        for (const Vertex& vertex : mesh.vertices) {
            const Vec3 point = place.apply(vertex.position + offset);
            bulk = bulk ? Extent{glm::min(bulk->min, point), glm::max(bulk->max, point)} : Extent{point, point};
        }
    };
    if (const ModelId model = prefab.get<Appearance>().model) {
        for (const Model::Piece& piece : content[model].prepared<Model>()->pieces) {
            add(piece.mesh, Vec3(0));
        }
    }
    if (const auto* block = prefab.find<Block>()) {
        add(make_mesh(block->shape), Vec3(0));
    }
    if (const auto& collider = prefab.get<Collider>(); collider.shape) {
        add(make_mesh(*collider.shape), collider.offset);
    }
    return bulk.value_or(Extent{});
}

Placement placement_at(const Content& content, PrefabId prefab, Vec3 position, float yaw) {
    Transform place = content[prefab].get<Transform>();
    place.position = position + facing(yaw) * place.position;
    place.rotation = facing(yaw) * place.rotation;
    return {.source = &content[prefab], .prefab = prefab, .transform = place};
}

void furnish_halls(const Content& content, const HallContents& contents, std::span<const Placement> others,
                   Random random, BuiltHalls& built) {
    Furnisher furnisher(content, random, built);
    for (const HallWall& wall : walls_round(built.pieces, 0)) {
        furnisher.hang(wall, contents.wall_lights, true);
        furnisher.hang(wall, contents.wall_pieces, false);
    }
    std::vector<Zone> everywhere;
    add_zones(others, everywhere);
    for (std::size_t piece = 0; piece < built.pieces.size(); ++piece) {
        std::vector<Zone> zones = everywhere;
        add_zones(built.placements[piece], zones);
        furnisher.strew_floor(piece, contents, zones);
    }
}

float ground_area_of(const DensityArea& area, const Transform& place) {
    return std::abs(area.size.x * place.scale.x * area.size.z * place.scale.z);
}

void strew_area(const Content& content, const Placement& area, Random random, std::vector<Placement>& placements) {
    const Zone zone{area.source->get<DensityArea>(), transform_of(area)};
    const int count = count_for(zone.area.assortment, ground_area_of(zone.area, zone.place), random);
    for (int i = 1; i <= count; ++i) {
        const PrefabId prefab = draw_prefab(zone.area.assortment, random);
        const Vec3 point = zone.draw_point(random);
        placements.push_back(placement_at(content, prefab, point, random.between(-pi, pi)));
        placements.back().name = area.name + "#strewn." + std::to_string(i);
    }
}

}  // namespace enfilade
