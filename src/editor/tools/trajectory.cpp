#include <format>

#include "core/text.hpp"
#include "editor/tools/tools.hpp"
#include "enfilade/features/bullets/bullets.hpp"
#include "enfilade/rules/ballistics/solvers.hpp"

namespace enfilade::editor {
namespace {

/// 1, 2 or 5 times a power of ten, which cuts the span into about so many.
float round_step(float span, float count) {
    const float power = std::pow(10.0F, std::floor(std::log10(std::max(span, 1e-6F) / count)));
    const float times = span / count / power;
    return power * (times > 5 ? 10.0F : times > 2 ? 5.0F : 2.0F);
}

/// One figure of the rows against their range. Returns the row under the pointer.
std::optional<std::size_t> plot(const char* title, const std::vector<CardRow>& rows, float CardRow::* figure,
                                Color color, Vec2 size, std::optional<std::size_t> pointed_at) {
    const Vec2 corner = Vec2(ImGui::GetCursorScreenPos()) + Vec2(em(3), em(1.4F));
    ImGui::InvisibleButton(title, glm::max(size, em(6)));
    const Vec2 area = glm::max(size, em(6)) - Vec2(em(4), em(2.7F));
    const auto [least, most] = std::ranges::minmax(rows, {}, figure);
    const float low = std::min(least.*figure, 0.0F);
    const float span = std::max((std::max(most.*figure, 0.0F) - low) * 1.04F, 1e-3F);
    const auto place = [&](float range, float value) {
        return corner + area * Vec2(range / rows.back().range, 1 - ((value - low) / span));
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, corner + area, packed(ink::well));
    draw_text(corner - Vec2(0, em(1.3F)), title, color);
    const float rise = round_step(span, std::max(area.y / em(1.6F), 2.0F));
    for (auto line = static_cast<int>(std::ceil(low / rise)); static_cast<float>(line) * rise <= low + span; ++line) {
        const float value = static_cast<float>(line) * rise;
        list.AddLine(place(0, value), place(rows.back().range, value), packed(line == 0 ? ink::dim : ink::raised));
        draw_text(place(0, value) - Vec2(width_of(number_text(value)) + em(0.3F), em(0.5F)), number_text(value),
                  ink::dim);
    }
    const float run = round_step(rows.back().range, std::max(area.x / em(3), 2.0F));
    for (int line = 0; static_cast<float>(line) * run <= rows.back().range; ++line) {
        const float range = static_cast<float>(line) * run;
        list.AddLine(place(range, low), place(range, low + span), packed(ink::raised));
        draw_text(place(range, low) + Vec2(-width_of(number_text(range)) / 2, em(0.15F)), number_text(range), ink::dim);
    }
    for (const CardRow& each : rows) {
        list.PathLineTo(place(each.range, each.*figure));
    }
    list.PathStroke(packed(color), 2.0F);
    if (pointed_at && *pointed_at < rows.size()) {
        list.AddCircleFilled(place(rows[*pointed_at].range, rows[*pointed_at].*figure), em(0.28F), packed(ink::plain));
    }
    const float share = std::clamp((ImGui::GetIO().MousePos.x - corner.x) / area.x, 0.0F, 1.0F);
    return ImGui::IsItemHovered() ? std::optional<std::size_t>(std::lround(share * static_cast<float>(rows.size() - 1)))
                                  : std::nullopt;
}

/// How a kind of ammo flies through the open level's air, by the step that moves bullets in play.
class TrajectoryTool final : public Tool {
public:
    using Tool::Tool;

    const char* page_title() const override { return "Trajectory"; }
    bool suits_selection() const override { return has_selected("ammo"); }

    void page() override {
        ammo_ = ammo_in_hand(bench, ammo_);
        if (const auto picked =
                picker("plotted ammo", ammo_, em(11), ink::plain, [&] { return ammo_options(bench); })) {
            bench.select({"ammo", *picked});
        }
        length_field("to", reach_, 1, 5000);
        length_field("zeroed at", zero_, 0, 5000);
        length_field("sight", sight_, 0, 2);
        if (const std::tuple now(bench.game(), ammo_, bench.level, reach_, zero_, sight_);
            std::exchange(flown_for_, now) != now) {
            fly();
        }
        if (pointed_at_ && *pointed_at_ < rows_.size()) {
            const CardRow& at = rows_[*pointed_at_];
            write_beside(std::format("  {:.0f} m:  {:+.2f} m,  {:.0f} m/s,  {:.0f} J,  {:.2f} s", at.range, at.drop,
                                     at.speed, at.energy, at.time),
                         ink::plain);
        } else {
            write_beside(trouble_, ink::bad);
        }
        if (rows_.empty()) {
            return;
        }
        const Vec2 size = Vec2(ImGui::GetContentRegionAvail()) * Vec2(0.33F, 1) - Vec2(em(0.2F), 0);
        const auto drop = plot("Height over the line of sight, m", rows_, &CardRow::drop, ink::accent,
                               size * Vec2(1.3F, 1), pointed_at_);
        ImGui::SameLine();
        const auto speed =
            plot("Speed, m/s", rows_, &CardRow::speed, ink::inherited, size * Vec2(0.85F, 1), pointed_at_);
        ImGui::SameLine();
        const auto energy = plot("Energy, J", rows_, &CardRow::energy, ink::good, size * Vec2(0.85F, 1), pointed_at_);
        pointed_at_ = drop ? drop : speed ? speed : energy;
    }

private:
    void length_field(const std::string& name, float& length, double least, double most) {
        write_beside(name);
        ImGui::SameLine();
        if (const auto typed =
                number_field(name, number_text(length), em(4.8F), ink::plain, "m", {0.01, least, most})) {
            const Result<double> number = parse_quantity(*typed, Quantity::length);
            number ? void(length = static_cast<float>(std::clamp(*number, least, most)))
                   : bench.tell(number.error().message, true);
        }
    }

    void fly() {
        rows_.clear();
        trouble_.clear();
        const Definition* ammo = loaded(bench, AmmoId::kind, ammo_);
        if (ammo == nullptr) {
            return;
        }
        const Projectile& projectile = *ammo->prepared<Projectile>();
        const Definition* level = loaded(bench, LevelId::kind, bench.level);
        const Air air = level != nullptr ? level->get<Weather>().air : Air{};
        const Result<float> elevation = zero_ > 0 ? zero_elevation(projectile, air, sight_, zero_) : 0.0F;
        trouble_ = elevation.error().message;
        // As much of it as the bullet reaches.
        for (int attempt = 0; attempt < 24 && rows_.empty(); ++attempt) {
            const float reach = reach_ * std::pow(0.75F, static_cast<float>(attempt));
            std::vector<float> ranges;
            for (int i = 0; i <= 100; ++i) {
                ranges.push_back(reach * static_cast<float>(i) / 100);
            }
            Result<std::vector<CardRow>> card = range_card(
                projectile, {.sight_height = sight_, .elevation = elevation ? *elevation : 0, .air = air}, ranges);
            trouble_ = trouble_.empty() ? card.error().message : trouble_;
            rows_ = card ? std::move(*card) : std::vector<CardRow>();
        }
    }

    std::string ammo_;
    float reach_ = 500;
    float zero_ = 100;
    float sight_ = 0.06F;
    std::tuple<std::shared_ptr<const Game>, std::string, std::string, float, float, float> flown_for_;
    std::vector<CardRow> rows_;
    std::string trouble_;
    std::optional<std::size_t> pointed_at_;
};

}  // namespace

std::unique_ptr<Tool> trajectory_tool(Workshop& shop) {
    return std::make_unique<TrajectoryTool>(shop);
}

}  // namespace enfilade::editor
