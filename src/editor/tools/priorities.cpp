#include "editor/model/commands.hpp"
#include "editor/panels/slot_rows.hpp"
#include "editor/panels/values.hpp"
#include "editor/tools/tools.hpp"

namespace enfilade::editor {
namespace {

/// Tags as chips to switch on and off, and a priority list as one column to drag them about in.
class PrioritiesTool final : public Tool {
public:
    using Tool::Tool;

    bool inspect(const Sheet& sheet, const Slot& slot) override {
        if (slot.path.empty() && sheet.type().name == "priorities") {
            const Toolbox none;
            SlotRows rows(bench, none, sheet);
            for (const Slot& inner : sheet.children(slot)) {
                if (inner.key() != "first" && inner.key() != "last") {
                    rows.draw(inner);
                }
            }
            draw_order(sheet);
            return true;
        }
        const bool lists_tags = slot.type->form == Form::list && &slot.type->element() == &type_of<Ref<"tag">>();
        if (lists_tags) {
            draw_chips(sheet, slot);
        }
        return lists_tags;
    }

private:
    void offer_new_tag() {
        if (button("New tag…", {.is_quiet = true, .color = ink::dim})) {
            ask_name(bench, "New tag", "", "Create", [this](const std::string& name) {
                return bench.change("Create " + name, [&](Project::Edit& edit) {
                    return create_definition(edit, bench.catalogue(), {"tag", name}, {{"title", name}});
                });
            });
        }
    }

    void draw_chips(const Sheet& sheet, const Slot& slot) {
        const Within within(dotted(slot.path));
        Json tags = slot.value().is_array() ? slot.value() : Json::array();
        std::vector<std::string> all = bench.catalogue().list({"tag"});
        for (const Json& tag : tags) {
            if (std::ranges::count(all, text_in(tag)) == 0) {
                all.push_back(text_in(tag));
            }
        }
        for (const std::string& tag : all) {
            const auto found = std::ranges::find(tags, Json(tag));
            const bool has_it = found != tags.end();
            if (button(tag, {.name = "tag " + tag, .is_on = has_it, .color = has_it ? ink::plain : ink::dim})) {
                has_it ? void(tags.erase(found)) : tags.push_back(tag);
                bench.set(sheet, slot.path, tags);
            }
            ImGui::SameLine();
            if (ImGui::GetContentRegionAvail().x < em(7)) {
                ImGui::NewLine();
            }
        }
        offer_new_tag();
    }

    /// Null in the order stands for all that has no listed tag.
    void write_order(const Sheet& sheet, const Json& order) {
        const auto middle = std::ranges::find(order, Json());
        std::ignore = bench.change("Order " + sheet.address().back(), [&](Project::Edit& edit) {
            Result<> done;
            for (const auto& [key, tags] : {std::pair("first", Json::array_t(order.begin(), middle)),
                                            {"last", Json::array_t(middle + 1, order.end())}}) {
                if (const Slot slot = *sheet.find({key}); done && slot.value() != Json(tags)) {
                    done = tags.empty() && slot.inherited->is_null() ? revert_value(edit, sheet, slot.path)
                                                                     : set_value(edit, sheet, slot.path, tags);
                }
            }
            return done;
        });
    }

    void draw_order(const Sheet& sheet) {
        Json before = sheet.read<std::vector<std::string>>({"first"});
        before.push_back(nullptr);
        for (const std::string& tag : sheet.read<std::vector<std::string>>({"last"})) {
            before.push_back(tag);
        }
        Json order = before;
        heading("Most wanted first: drag to order");
        for (std::size_t i = 0; i < before.size(); ++i) {
            const std::string label = before[i].is_null() ? "all others, nearest first" : text_in(before[i]);
            button("⋮  " + label, {.name = "priority " + std::to_string(i),
                                   .is_quiet = before[i].is_null(),
                                   .width = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight(),
                                   .color = before[i].is_null() ? ink::dim : ink::plain});
            if (const auto from = drag_to_order("priorities", i, label); from && *from < order.size()) {
                order = reordered(order, *from, i);
            }
            ImGui::SameLine(0, 0);
            if (button(before[i].is_null() ? "" : "×", {.name = "unlist " + std::to_string(i),
                                                        .is_enabled = !before[i].is_null(),
                                                        .is_quiet = true,
                                                        .color = ink::dim})) {
                order.erase(i);
            }
        }
        const auto unlisted = [&] {
            std::vector<PickOption> options = definitions_of(bench, "tag", false);
            std::erase_if(options,
                          [&](const PickOption& tag) { return std::ranges::count(before, Json(tag.value)) > 0; });
            return options;
        };
        if (const auto picked = pick_list("list a tag", button("+ List a tag"), unlisted)) {
            order.insert(std::ranges::find(order, Json()), *picked);
        }
        ImGui::SameLine();
        offer_new_tag();
        if (order != before) {
            write_order(sheet, order);
        }
    }
};

}  // namespace

std::unique_ptr<Tool> priorities_tool(Workshop& shop) {
    return std::make_unique<PrioritiesTool>(shop);
}

}  // namespace enfilade::editor
