#include "editor/tools/tools.hpp"
#include "features/halls/halls.hpp"
#include "features/walkers/navigation.hpp"

namespace enfilade::editor {
namespace {

/// Buttons for what is generated. It is all made again after every change, with or without them.
class GroundsTool final : public Tool {
public:
    using Tool::Tool;

    bool inspect(const Sheet& sheet, const Slot& slot) override {
        const bool is_a_preset =
            slot.path.empty() && (sheet.type().name == HallPresetId::kind || sheet.type().name == HallContentsId::kind);
        if ((is_a_preset || slot.is<Halls>()) && button("Other halls", {.tip = "Lay them again from the next seed"})) {
            const std::optional<Slot> seed = is_a_preset ? std::nullopt : sheet.find(slot.path / "seed");
            seed && seed->given->is_number_integer()
                ? bench.set(sheet, seed->path, (seed->given->get<std::int64_t>() % 1000000007) + 1)
                : void(++bench.seed);
        }
        if (slot.is<Navigation>() && button("Fit to the level", {.tip = "One region round all of its blocks",
                                                                 .is_enabled = shop.is_arranging()})) {
            fit(sheet, slot);
        }
        if (slot.is<Block>() && sheet.address().size() == 4) {
            offer_region(sheet);
        }
        return false;
    }

private:
    /// For a block that is broad enough to be a floor.
    void offer_region(const Sheet& object) {
        constexpr float least_floor = 6;
        const EntityId entity = shop.entity_of(object.address());
        const Sheet* level = bench.level_sheet();
        if (entity == EntityId::none || !shop.is_arranging() || !level->root().given->contains("navigation")) {
            return;
        }
        const Extent block = shop.surveyor.extent(*shop.world(), entity);
        const std::vector<Extent> regions = level->read<Navigation>({"navigation"}).extents();
        const auto covers = [&](const Extent& region) {
            return region.contains({block.min.x + 1, block.max.y, block.min.z + 1}) &&
                   region.contains(block.max - Vec3(1, 0, 1));
        };
        if (std::min(block.max.x - block.min.x, block.max.z - block.min.z) < least_floor ||
            std::ranges::any_of(regions, covers)) {
            return;
        }
        paragraph("Not all of it is within one of the level's navigation regions, where walkers can go.", ink::accent);
        if (button("Let walkers onto all of it")) {
            Json all = level->find({"navigation", "regions"})->value();
            all = all.is_array() ? all : Json::array();
            all.push_back(region_round(block));
            bench.set(*level, {"navigation", "regions"}, all);
        }
    }

    static Json region_round(const Extent& extent) {
        constexpr Vec3 headroom{0, 3, 0};
        const Extent region{glm::floor(extent.min), glm::ceil(extent.max + headroom)};
        return {{"centre", tidy_json(region.centre())}, {"size", tidy_json(region.max - region.min)}};
    }
    void fit(const Sheet& sheet, const Slot& slot) {
        std::optional<Extent> whole;
        if (const World* world = shop.world()) {
            for (const auto [entity, block] : world->each<Block>()) {
                const Extent extent = shop.surveyor.extent(*world, entity);
                whole = joined(whole.value_or(extent), extent);
            }
        }
        if (!whole) {
            bench.tell("The level has no blocks to fit it to.", true);
            return;
        }
        bench.set(sheet, slot.path / "regions", Json::array({region_round(*whole)}));
    }
};

}  // namespace

std::unique_ptr<Tool> grounds_tool(Workshop& shop) {
    return std::make_unique<GroundsTool>(shop);
}

}  // namespace enfilade::editor
