#include "shell/view/numbers.hpp"

#include <set>

#include "editor/panels/values.hpp"
#include "editor/tools/tools.hpp"

namespace enfilade::editor {
namespace {

/// Every damage type's priority and style side by side, and how any mix of them looks.
class NumbersTool final : public Tool {
public:
    using Tool::Tool;

    const char* page_title() const override { return "Damage numbers"; }
    bool suits_selection() const override { return has_selected("damage_type"); }
    void advance(float seconds) override { clock_ = std::fmod(clock_ + seconds, 3600.0F); }

    void page() override {
        std::vector<const Sheet*> sheets;
        std::vector<DamageType> types;
        DamageTypes mix;
        for (const std::string& name : bench.catalogue().list({"damage_type"})) {
            const Sheet& sheet = *sheets.emplace_back(bench.sheet({"damage_type", name}));
            if (mixed_.contains(name) || bench.is_selected(sheet.address())) {
                mix.push_back({static_cast<std::uint32_t>(types.size())});
            }
            types.push_back({.priority = sheet.read<int>({"priority"}), .number = sheet.read<NumberStyle>({"number"})});
        }
        std::ranges::stable_sort(sheets, std::greater(),
                                 [](const Sheet* sheet) { return sheet->read<int>({"priority"}); });
        draw_preview(style_of(mix, types), mix.size());
        ImGui::SameLine();
        const std::vector<Field>& fields = type_of<NumberStyle>().fields;
        constexpr std::array widths{2.8F, 3.9F, 2.8F, 5.1F, 3.9F, 5.4F};
        if (!ImGui::BeginTable("types", static_cast<int>(fields.size()) + 2,
                               ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg)) {
            return;
        }
        ImGui::TableSetupScrollFreeze(1, 1);
        ImGui::TableSetupColumn("in the mix", ImGuiTableColumnFlags_WidthFixed, em(9));
        ImGui::TableSetupColumn("priority", ImGuiTableColumnFlags_WidthFixed, em(3.3F));
        for (std::size_t i = 0; i < fields.size(); ++i) {
            ImGui::TableSetupColumn(std::string(fields[i].name).c_str(), ImGuiTableColumnFlags_WidthFixed,
                                    em(widths.at(i)));
        }
        ImGui::TableHeadersRow();
        for (const Sheet* sheet : sheets) {
            draw_type(*sheet, fields);
        }
        ImGui::EndTable();
    }

private:
    void draw_type(const Sheet& sheet, const std::vector<Field>& fields) {
        const std::string& name = sheet.address()[1];
        const Within within(name);
        ImGui::TableNextColumn();
        const bool is_selected = bench.is_selected(sheet.address());
        if (checkbox("mix " + name, mixed_.contains(name) || is_selected) && mixed_.erase(name) == 0) {
            mixed_.insert(name);
        }
        ImGui::SameLine();
        if (button(name, {.is_quiet = true, .color = is_selected ? ink::accent : ink::plain})) {
            bench.select(sheet.address());
        }
        ImGui::TableNextColumn();
        edit_value(bench, sheet, *sheet.find({"priority"}), ImGui::GetContentRegionAvail().x);
        tip("A number takes each field from the type of the highest priority that sets it.");
        for (const Field& field : fields) {
            ImGui::TableNextColumn();
            const Slot slot = *sheet.find({"number", std::string(field.name)});
            edit_value(bench, sheet, slot,
                       ImGui::GetContentRegionAvail().x - (slot.given->is_null() ? 0 : ImGui::GetFrameHeight()));
            if (!slot.given->is_null()) {
                offer_revert(bench, sheet, slot);
            }
        }
    }

    static void draw_number(const Overlay::Text& number, Vec2 hit) {
        ImFont* font = font_of(Typeface::bold);
        const float scale = em() / 15;
        const float size = std::max(std::round(number.size * scale), 1.0F);
        const Vec2 corner =
            hit + (number.position * scale) - (Vec2(font->CalcTextSizeA(size, FLT_MAX, 0, number.text.c_str())) / 2.0F);
        for (const auto& [color, spread] :
             {std::pair(*number.outline, 0.06F + number.swell), {number.color, std::max(number.swell, 0.0F)}}) {
            for (int i = 0; i < (spread > 0 ? 12 : 1); ++i) {
                const float angle = static_cast<float>(i) * pi / 6;
                ImGui::GetWindowDrawList()->AddText(
                    font, size, corner + Vec2(std::cos(angle), std::sin(angle)) * (spread * size),
                    packed(color, spread > 0 ? color.a * color.a : 1), number.text.c_str());
            }
        }
    }

    void draw_preview(const NumberStyle& style, std::size_t count) {
        shop.is_lively = true;
        ImGui::BeginChild("preview", {em(8.5F), 0});
        const Vec2 corner = ImGui::GetCursorScreenPos();
        const Vec2 size = ImGui::GetContentRegionAvail();
        const Vec2 hit = corner + size * Vec2(0.5F, 0.62F);
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const ImU32 sky = packed({0.42F, 0.58F, 0.76F});
        const ImU32 ground = packed({0.2F, 0.24F, 0.17F});
        list.AddRectFilledMultiColor(corner, corner + size, sky, sky, ground, ground);
        list.AddCircle(hit, em(0.3F), packed(ink::plain));
        constexpr float period = 0.9F;
        const auto latest = static_cast<int>(clock_ / period);
        for (int hit_number = std::max(latest - 12, 0); hit_number <= latest; ++hit_number) {
            if (const auto number = sample_number(style, 48, clock_ - (period * static_cast<float>(hit_number)),
                                                  hit_number % 2 == 0 ? 0.55F : -0.55F)) {
                draw_number(*number, hit);
            }
        }
        draw_text(corner + Vec2(em(0.5F), size.y - em(1.4F)), count == 0 ? "Tick some types" : "The ticked types",
                  ink::plain);
        ImGui::EndChild();
    }

    std::set<std::string> mixed_;
    float clock_ = 0;
};

}  // namespace

std::unique_ptr<Tool> numbers_tool(Workshop& shop) {
    return std::make_unique<NumbersTool>(shop);
}

}  // namespace enfilade::editor
