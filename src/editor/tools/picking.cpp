#include "editor/tools/tools.hpp"

namespace enfilade::editor {
namespace {

/// Shows what is selected and what is not drawn, and selects by a click.
class PickingTool final : public Tool {
public:
    using Tool::Tool;

    void draw(const Easel& easel) override {
        const World* world = shop.world();
        if (world == nullptr) {
            return;
        }
        if (shop.is_arranging() && world->each<Block>().size() == 0) {
            draw_grid(easel);
        }
        std::vector<EntityId> entities{shop.selected_entity()};
        for (const KeyPath& address : bench.selected_objects()) {
            entities.push_back(shop.entity_of(address));
        }
        Sketch boxes;
        for (const EntityId entity : entities) {
            if (const auto own = world->exists(entity) ? shop.surveyor.own_extent(*world, entity) : std::nullopt) {
                Transform place = world->get<Transform>(entity);
                place.position = place.apply(own->centre());
                boxes.box(place, own->max - own->min, ink::accent);
            }
        }
        easel.draw(boxes);
    }

    void work(Easel& easel) override {
        if (shop.is_arranging() && !bench.problems().empty()) {
            work_absentees(easel);
        }
        const World* world = shop.world();
        if (world == nullptr) {
            return;
        }
        const EntityId marked = work_markers(easel, *world);
        if (!easel.is_pressed || (marked == EntityId::none && !easel.take(true))) {
            return;
        }
        const auto found = marked != EntityId::none ? Surveyor::Found{marked} : shop.surveyor.pick(*world, easel.ray());
        const EntityId entity = found ? found->entity : EntityId::none;
        if (shop.rehearsal) {
            shop.rehearsal->watched = entity;
        }
        // Copies and halls are named for what makes them: "fence#3".
        const std::string_view name = found && world->level().name() == bench.level ? world->name_of(entity) : "";
        const std::string source(name.substr(0, name.find('#')));
        const bool adds = ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl;
        if (bench.sheet(bench.object(source)) != nullptr) {
            adds ? bench.toggle(bench.object(source)) : bench.select(bench.object(source));
        } else if (!adds) {
            source.empty() ? bench.select({}) : bench.select({"level", bench.level}, {source});
        }
    }

private:
    /// In a level with no ground yet, it shows where things will go.
    static void draw_grid(const Easel& easel) {
        for (int line = -20; line <= 20; line += 2) {
            const auto off = static_cast<float>(line);
            const Color color{1, 1, 1, line == 0 ? 0.5F : 0.16F};
            easel.line({off, 0, -20}, {off, 0, 20}, color, 1);
            easel.line({-20, 0, off}, {20, 0, off}, color, 1);
        }
    }

    /// The objects that the last good content lacks.
    void work_absentees(Easel& easel) {
        for (const std::string& name : bench.catalogue().list({"level", bench.level, "objects"})) {
            const KeyPath address = bench.object(name);
            if (shop.entity_of(address) != EntityId::none) {
                continue;
            }
            const Vec3 at = place_in(*bench.sheet(address)).position;
            if (easel.dot("marker " + name, at, ink::bad, bench.is_selected(address), 4) && easel.is_pressed) {
                bench.select(address);
            }
            easel.caption(at, name, ink::bad, em(1.3F));
        }
    }

    /// Returns the one under the pointer.
    EntityId work_markers(Easel& easel, const World& world) {
        constexpr float farthest = 120;
        EntityId marked = EntityId::none;
        for (const auto [entity, place] : world.each<Transform>()) {
            const std::string_view name = world.name_of(entity);
            const float distance = glm::distance(place.position, easel.projector.camera.position);
            if (name.empty() || name.find('#') != std::string_view::npos || distance > farthest ||
                world.find<Block>(entity) != nullptr || world.find<Appearance>(entity) != nullptr) {
                continue;
            }
            const bool is_selected = entity == shop.selected_entity();
            const Color color{0.72F, 0.86F, 1, std::clamp(1.3F - (distance / 60), 0.35F, 1.0F)};
            const bool is_over = easel.dot("marker " + std::string(name), place.position, color, is_selected, 4);
            marked = is_over ? entity : marked;
            if (is_over || is_selected) {
                easel.caption(place.position, name, ink::plain, em(1.3F));
            }
        }
        return marked;
    }
};

}  // namespace

std::unique_ptr<Tool> picking_tool(Workshop& shop) {
    return std::make_unique<PickingTool>(shop);
}

}  // namespace enfilade::editor
