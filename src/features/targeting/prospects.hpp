#pragma once

#include "core/grid.hpp"
#include "enfilade/features/factions/factions.hpp"
#include "enfilade/features/targeting/targeting.hpp"

namespace enfilade {

/// All that scanners could find, by faction and place, as it stood when it was gathered.
class Prospects {
public:
    void gather(const World& world);
    void add_enemies(FactionId of, const Extent& within, std::vector<Vicinity::Candidate>& candidates) const;

private:
    struct Entry {
        EntityId entity = EntityId::none;
        /// Its run of `tags_`.
        std::size_t first_tag = 0;
        std::size_t tag_count = 0;
        float radius = 0;
    };
    struct Side {
        std::vector<Entry> entries;
        std::vector<Extent> points;
        Grid grid;
        float most_radius = 0;
    };

    void add(const World& world, EntityId entity, FactionId faction);

    const FactionTable* table_ = nullptr;
    std::vector<Side> sides_;
    std::vector<TagId> tags_;
};

/// A world as one of its scanners finds it.
class ScannerView final : public Vicinity {
public:
    ScannerView(const World& world, const Prospects& prospects, EntityId scanner)
        : world_(world), prospects_(prospects), scanner_(scanner) {}

    void add_candidates(Vec3 centre, float range, std::vector<Candidate>& candidates) const override;
    void add_spots(EntityId target, std::vector<Spot>& spots) const override;
    [[nodiscard]] bool is_in_sight(Vec3 eye, EntityId target, const Spot& spot) const override;

private:
    const World& world_;
    const Prospects& prospects_;
    EntityId scanner_;
};

}  // namespace enfilade
