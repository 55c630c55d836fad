#include "enfilade/rules/turrets/belt.hpp"

#include "editor/tools/tools.hpp"
#include "enfilade/features/bullets/bullets.hpp"

namespace enfilade::editor {
namespace {

/// A belt as a strip of rounds, each in its ammo's colour.
class BeltTool final : public Tool {
public:
    using Tool::Tool;

    bool inspect(const Sheet& sheet, const Slot& slot) override {
        if (!slot.is<Belt>()) {
            return false;
        }
        const Slot slots = *sheet.find(slot.path / "slots");
        const Json before = slots.value().is_array() ? slots.value() : Json::array();
        Json rounds = before;
        const Within within(dotted(slot.path));
        const auto across = static_cast<std::size_t>(std::max((ImGui::GetContentRegionAvail().x - 1) / em(1.5F), 1.0F));
        for (std::size_t i = 0; i < before.size(); ++i) {
            if (i % across != 0) {
                ImGui::SameLine(0, 0);
            }
            work_round(text_in(before[i]), i, rounds);
        }
        work_buttons(rounds);
        draw_key(before);
        if (rounds != before) {
            store(sheet, slots, rounds);
        }
        return true;
    }

private:
    /// An autoloader's limit, which is there for players, grows with it.
    void store(const Sheet& sheet, const Slot& slots, const Json& rounds) {
        const std::optional<Slot> limit = sheet.find(head_of(slots.path, slots.path.size() - 2) / "most_slots");
        std::ignore = bench.change("Change the belt of " + sheet.address().back(), [&](Project::Edit& edit) {
            const Result<> done = set_value(edit, sheet, slots.path, rounds);
            return done && limit && limit->value() < rounds.size() ? set_value(edit, sheet, limit->path, rounds.size())
                                                                   : done;
        });
    }
    [[nodiscard]] Color tip_color(const std::string& ammo) const {
        const Definition* definition = loaded(bench, AmmoId::kind, ammo);
        return definition != nullptr ? definition->get<AmmoInfo>().color : ink::bad;
    }

    void draw_round(const std::string& ammo) const {
        const Vec2 corner = ImGui::GetItemRectMin();
        const Vec2 size = ImGui::GetItemRectSize();
        const auto at = [&](float x, float y) { return ImVec2(corner + size * Vec2(x, y)); };
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(at(0, 0), at(1, 1), packed(ImGui::IsItemHovered() ? ink::raised : ink::well));
        if (ammo.empty()) {
            list.AddRect(at(0.24F, 0.45F), at(0.76F, 0.92F), packed(ink::dim, 0.5F), 2);
        } else {
            const std::array bullet{at(0.5F, 0.05F),  at(0.66F, 0.17F), at(0.75F, 0.32F), at(0.76F, 0.52F),
                                    at(0.24F, 0.52F), at(0.25F, 0.32F), at(0.34F, 0.17F)};
            list.AddConvexPolyFilled(bullet.data(), bullet.size(), packed(tip_color(ammo)));
            list.AddRectFilled(at(0.2F, 0.52F), at(0.8F, 0.94F), packed({0.56F, 0.46F, 0.25F}), 2);
            list.AddRectFilled(at(0.3F, 0.54F), at(0.4F, 0.92F), packed({1, 1, 1, 0.18F}));
        }
        list.AddRectFilled(at(0, 0.68F), at(1, 0.76F), packed({0.3F, 0.32F, 0.37F}));
    }

    [[nodiscard]] std::vector<PickOption> options() const {
        std::vector<PickOption> all = ammo_options(bench);
        all.insert(all.begin(), {"", "", "empty", ink::dim});
        return all;
    }

    void work_round(const std::string& ammo, std::size_t index, Json& rounds) const {
        const std::string name = "round " + std::to_string(index);
        const bool is_pressed = ImGui::InvisibleButton(name.c_str(), {em(1.5F), em(3.4F)});
        mark(name);
        draw_round(ammo);
        tip((ammo.empty() ? "Empty" : ammo) + "\nClick to fill it, drag to move it, right-click to empty it.");
        if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
            rounds[index] = "";
        }
        if (const auto from = drag_to_order("belt", index, ammo.empty() ? "empty" : ammo);
            from && *from < rounds.size()) {
            rounds = reordered(rounds, *from, index);
        }
        if (const auto picked = pick_list(name, is_pressed, [&] { return options(); })) {
            rounds[index] = *picked;
        }
    }

    void work_buttons(Json& rounds) const {
        std::size_t count = rounds.size();
        count -= button("−", {.name = "shorten belt", .tip = "One slot fewer", .is_enabled = count > 0}) ? 1 : 0;
        ImGui::SameLine();
        if (const auto typed = text_field("belt length", std::to_string(rounds.size()), em(2.6F))) {
            const Result<double> number = parse_quantity(*typed, Quantity::plain);
            number && *number >= 0 && *number <= longest_belt
                ? void(count = static_cast<std::size_t>(*number))
                : bench.tell("A belt has from 0 to " + std::to_string(longest_belt) + " slots.", true);
        }
        ImGui::SameLine();
        count +=
            button("+", {.name = "lengthen belt", .tip = "One more slot", .is_enabled = count < longest_belt}) ? 1 : 0;
        rounds.get_ref<Json::array_t&>().resize(count, "");
        ImGui::SameLine();
        const bool has_gaps = std::ranges::count(rounds, Json("")) > 0;
        const bool fills = button(has_gaps ? "Fill the gaps…" : "Fill all…", {.name = "fill belt"});
        if (const auto picked = pick_list("fill belt", fills, [&] { return options(); })) {
            for (Json& round : rounds) {
                round = !has_gaps || picked->empty() || text_in(round).empty() ? Json(*picked) : round;
            }
        }
        ImGui::SameLine();
        if (button("Empty", {.name = "empty belt"})) {
            std::ranges::fill(rounds, Json(""));
        }
    }

    void draw_key(const Json& rounds) const {
        std::map<std::string, int> counts;
        for (const Json& round : rounds) {
            ++counts[text_in(round)];
        }
        counts.erase("");
        for (const auto& [ammo, count] : counts) {
            write("●", tip_color(ammo));
            ImGui::SameLine();
            write(std::to_string(count) + " × " + ammo, ink::dim);
        }
    }
};

}  // namespace

std::unique_ptr<Tool> belt_tool(Workshop& shop) {
    return std::make_unique<BeltTool>(shop);
}

}  // namespace enfilade::editor
