#include "editor/panels/live_state.hpp"

#include "editor/model/sheet.hpp"
#include "editor/ui/widgets.hpp"

namespace enfilade::editor {
namespace {

void draw_state(const std::string& key, const Json& value, bool starts_open) {
    const bool is_flat =
        !value.is_structured() || value.empty() || (value.is_array() && value.size() <= 3 && value[0].is_number());
    if (is_flat) {
        const Vec2 corner = ImGui::GetCursorScreenPos();
        const float width = ImGui::GetContentRegionAvail().x;
        const float column = std::max(em(9) - ImGui::GetCursorPosX(), em(4));
        draw_text(corner + Vec2(em(0.9F), 0), key, ink::dim, column);
        draw_text(corner + Vec2(column + em(), 0), value.empty() ? "none" : in_brief(value), ink::plain,
                  width - column - em());
        ImGui::Dummy({width, em()});
    } else if (fold("now " + key, key, starts_open, in_brief(value).substr(0, 160))) {
        const Within within(key);
        ImGui::Indent();
        for (const auto& [inner, entry] : value.items()) {
            draw_state(inner, entry, value.size() == 1);
        }
        ImGui::Unindent();
    }
}

}  // namespace

std::string entity_in_words(const World& world, EntityId entity) {
    if (!world.exists(entity)) {
        return entity == EntityId::none ? "nobody" : "something that is gone";
    }
    if (!world.name_of(entity).empty()) {
        return std::string(world.name_of(entity));
    }
    const PrefabId prefab = world.prefab_of(entity);
    return (prefab ? world.content()[prefab].name() : "entity") + " " +
           std::to_string(static_cast<std::uint64_t>(entity));
}

void draw_live_state(const World& world, EntityId entity) {
    write(entity_in_words(world, entity), ink::plain, Typeface::bold);
    ImGui::Separator();
    world.each_component(entity, [&](const Type& type, const void* component) {
        Json state = to_json(type, Field{}, component, &world.content(), WithState::yes);
        round_numbers(state);
        draw_state(std::string(type.name), state, &type == &type_of<Transform>());
    });
}

}  // namespace enfilade::editor
