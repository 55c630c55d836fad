#pragma once

#include "core/grid.hpp"
#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/features/senses/senses.hpp"

namespace enfilade {

/// The living members of factions, their parts and the lamps, as they stood when it was gathered. Once that is done,
/// any number of threads may read it.
class Roster {
public:
    struct Entry {
        EntityId entity = EntityId::none;
        EntityId owner = EntityId::none;
        Vec3 position{0};
        Allegiance allegiance;
    };

    void gather(const World& world);

    /// Null for the dead, and for what is on no side.
    [[nodiscard]] const Entry* find(EntityId entity) const;
    /// From 0 to 1: the level's light, with that of the lamps that no wall hides it from.
    [[nodiscard]] float light_on(const World& world, const Entry& entry) const;

    /// Visits, once each and in no useful order, at least those in a box toward whom a faction has an attitude.
    void each_within(FactionId of, Attitude attitude, const Extent& extent, auto visit) const {
        for (std::uint32_t faction = 0; faction < sides_.size(); ++faction) {
            if (const Side& side = sides_[faction]; table_->attitude(of, {faction}) == attitude) {
                side.grid.each_within(extent, [&](std::uint32_t index) { visit(side.entries[index]); });
            }
        }
    }

private:
    struct Side {
        std::vector<Entry> entries;
        std::vector<Extent> points;
        Grid grid;
    };
    struct Lamp {
        EntityId holder = EntityId::none;
        Vec3 position{0};
        float range = 0;
        float intensity = 0;
        /// A spot's axis, and the cosine of its cone.
        Vec3 direction{0};
        std::optional<float> least_cosine;

        /// Whether any of a person who stands there is within its cone, with no wall between.
        [[nodiscard]] bool reaches(const World& world, const Entry& entry) const;
    };

    void gather_lamps(const World& world);
    void add_lamp(EntityId holder, const Light& light, const Transform& place);

    const FactionTable* table_ = nullptr;
    /// In id order.
    std::vector<Entry> entries_;
    std::vector<Side> sides_;
    float light_level_ = 1;
    std::vector<Lamp> lamps_;
    std::vector<Extent> lamp_extents_;
    Grid lamp_grid_;
};

/// Whether someone who stands at `feet` takes notice of an enemy or its part.
[[nodiscard]] bool is_among(const World& world, const Among& among, Vec3 feet, const Roster::Entry& other);

}  // namespace enfilade
