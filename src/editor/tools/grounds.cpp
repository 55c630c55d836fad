#include "editor/tools/tools.hpp"
#include "enfilade/features/halls/halls.hpp"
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
        return false;
    }

private:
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
        constexpr Vec3 headroom{0, 3, 0};
        const Extent region{glm::floor(whole->min), glm::ceil(whole->max + headroom)};
        bench.set(
            sheet, slot.path / "regions",
            Json::array({{{"centre", tidy_json(region.centre())}, {"size", tidy_json(region.max - region.min)}}}));
    }
};

}  // namespace

std::unique_ptr<Tool> grounds_tool(Workshop& shop) {
    return std::make_unique<GroundsTool>(shop);
}

}  // namespace enfilade::editor
