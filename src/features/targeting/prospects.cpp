#include "features/targeting/prospects.hpp"

#include "enfilade/features/stats/stats.hpp"
#include "enfilade/world/world.hpp"
#include "features/limbs/cover.hpp"
#include "features/senses/lines.hpp"
#include "features/targeting/subtargets.hpp"

namespace enfilade {

void Prospects::gather(const World& world) {
    table_ = &faction_table(world);
    tags_.clear();
    sides_.resize(world.content().all(FactionId::kind).size());
    for (Side& side : sides_) {
        side.entries.clear();
        side.points.clear();
        side.most_radius = 0;
    }
    for (const auto [entity, allegiance] : world.each<Allegiance>()) {
        if (world.find<PartOf>(entity) == nullptr) {
            add(world, entity, allegiance.faction);
        }
    }
    for (const auto [entity, part] : world.each<PartOf>()) {
        if (!is_dead(world, owner_of(world, entity))) {
            add(world, entity, allegiance_of(world, entity).faction);
        }
    }
    for (Side& side : sides_) {
        constexpr float least_cell = 8;
        side.grid.build(side.points, least_cell);
    }
}

void Prospects::add(const World& world, EntityId entity, FactionId faction) {
    const auto* stats = world.find<Stats>(entity);
    const auto* targetable = world.find<Targetable>(entity);
    if (!faction || (stats != nullptr ? stats->died_at.has_value() : targetable == nullptr)) {
        return;
    }
    const std::size_t first_tag = tags_.size();
    if (const auto* own = world.find<Tags>(entity)) {
        tags_.insert(tags_.end(), own->all.begin(), own->all.end());
    }
    if (targetable != nullptr) {
        for (const auto& [name, subtarget] : targetable->subtargets) {
            if (!subtarget.tags.empty() && still_has(world, entity, subtarget)) {
                tags_.insert(tags_.end(), subtarget.tags.begin(), subtarget.tags.end());
            }
        }
    }
    const Vec3 position = world.get<Transform>(entity).position;
    Side& side = sides_[faction.index];
    side.entries.push_back({entity, first_tag, tags_.size() - first_tag, spread_of_subtargets(world, entity)});
    side.most_radius = std::max(side.most_radius, side.entries.back().radius);
    side.points.push_back({position, position});
}

void Prospects::add_enemies(FactionId of, const Extent& within, std::vector<Vicinity::Candidate>& candidates) const {
    for (std::uint32_t faction = 0; faction < sides_.size(); ++faction) {
        if (const Side& side = sides_[faction]; table_->attacks(of, {faction})) {
            side.grid.each_within(
                {within.min - side.most_radius, within.max + side.most_radius}, [&](std::uint32_t index) {
                    const Entry& entry = side.entries[index];
                    candidates.push_back({entry.entity, side.points[index].min,
                                          TagList(tags_).subspan(entry.first_tag, entry.tag_count), entry.radius});
                });
        }
    }
}

void ScannerView::add_candidates(Vec3 centre, float range, std::vector<Candidate>& candidates) const {
    const FactionId faction = allegiance_of(world_, scanner_).faction;
    prospects_.add_enemies(faction, {centre - range, centre + range}, candidates);
    if (faction_table(world_).attacks(faction, faction)) {
        const EntityId self = owner_of(world_, scanner_);
        std::erase_if(candidates, [&](const Candidate& each) { return owner_of(world_, each.target) == self; });
    }
}

void ScannerView::add_spots(EntityId target, std::vector<Spot>& spots) const {
    const auto* own = world_.find<Tags>(target);
    spots.push_back({{}, place_of(world_, target, nullptr), own != nullptr ? TagList(own->all) : TagList()});
    if (const auto* targetable = world_.find<Targetable>(target)) {
        for (const auto& [name, subtarget] : targetable->subtargets) {
            if (still_has(world_, target, subtarget)) {
                spots.push_back({name, place_of(world_, target, &subtarget), subtarget.tags});
            }
        }
    }
}

bool ScannerView::is_in_sight(Vec3 eye, EntityId target, const Spot& spot) const {
    if (!spot.subtarget.empty()) {
        // A limb on the far side is hidden by its own body.
        const Subtarget& subtarget = world_.get<Targetable>(target).subtargets.at(std::string(spot.subtarget));
        if (!subtarget.limb.empty() && is_behind_own_body(world_, target, subtarget.limb, {eye, spot.position})) {
            return false;
        }
    }
    return is_line_open(world_, scanner_, eye, target, spot.position);
}

}  // namespace enfilade
