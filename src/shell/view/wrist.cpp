#include "shell/view/wrist.hpp"

#include "enfilade/world/world.hpp"
#include "features/hazards/when_empty.hpp"
#include "shell/view/readout.hpp"

namespace enfilade {
namespace {

// Shares of the panel's width:
constexpr float row_height = 0.215F;
constexpr float row_margin = 0.06F;

constexpr float unfold_seconds = 0.15F;
constexpr float longest_bar = 10'000;

/// What fills by itself is at rest when full. All else, such as armour, heat and credit, is at rest when empty.
bool has_news(const Definition& definition, const Stat& stat) {
    const auto& info = definition.get<StatInfo>();
    if (info.role == StatRole::health || info.role == StatRole::speed) {
        return false;
    }
    const bool rests_full = stat.regen > 0 || is_vital(definition, stat);
    return rests_full ? share_of(stat) < 1 : !is_empty(stat);
}

}  // namespace

bool is_vital(const Definition& definition, const Stat& stat) {
    return stat.kills.value_or(definition.get<StatInfo>().kills) || definition.find<WhenEmpty>() != nullptr;
}

void Wrist::observe(const World& world, EntityId player) {
    for (auto& [id, row] : rows_) {
        row.stay -= tick_seconds;
    }
    if (const auto* stats = world.find<Stats>(player)) {
        for (const auto& [id, stat] : stats->all) {
            const auto& info = world.content()[id].get<StatInfo>();
            const bool news = has_news(world.content()[id], stat);
            if (!news && !rows_.contains(id)) {
                continue;
            }
            Row& row = rows_[id];
            row.title = info.title.empty() ? world.content()[id].name() : info.title;
            row.color = info.color;
            row.value = value_of(stat);
            row.share = max_of(stat) - stat.min < longest_bar ? std::optional(share_of(stat)) : std::nullopt;
            row.stay = news ? 1 : row.stay;
        }
    }
    for (auto& [id, row] : rows_) {
        row.open = approach(row.open, row.stay > 0 ? 1.0F : 0.0F, tick_seconds / unfold_seconds);
    }
    std::erase_if(rows_, [](const auto& entry) { return entry.second.open == 0; });
}

float Wrist::height() const {
    float rows = 0;
    for (const auto& [id, row] : rows_) {
        rows += row.open;
    }
    return (rows * row_height) + (std::min(rows, 1.0F) * 0.03F);
}

void Wrist::draw(Vec2 corner, float width, float opacity, Overlay& overlay) const {
    if (rows_.empty()) {
        return;
    }
    const auto box = [&](Vec2 at, Vec2 size, Color color) {
        overlay.add(Overlay::Rectangle{corner + at * width, size * width, faded(color, opacity)});
    };
    constexpr float edge = 0.007F;
    box({0, 0}, {1, height()}, {0.2F, 0.42F, 0.47F});
    box(Vec2(edge), glm::max(Vec2(1, height()) - 2 * edge, 0.0F), {0.02F, 0.06F, 0.075F});
    for (float top = 0; const auto& [id, row] : rows_) {
        const float shown = std::pow(row.open, 4.0F);
        const float line = top + (row.share ? 0.092F : 0.12F);
        const std::string number = std::to_string(std::lround(row.value));
        const auto write = [&](const std::string& text, float x, float size, Color color, Align align) {
            overlay.add(Overlay::Text{text, corner + Vec2(x, line) * width, size * width, faded(color, shown * opacity),
                                      align, Font::bold});
        };
        // A long title shrinks to leave the number its room.
        const float room = 0.84F - (0.07F * static_cast<float>(number.size()));
        write(row.title, row_margin, std::min(0.125F, room / (0.5F * static_cast<float>(row.title.size()))), row.color,
              Align::left);
        write(number, 1 - row_margin, 0.135F, display_white, Align::right);
        if (row.share) {
            const Vec2 bar(1 - (2 * row_margin), 0.03F);
            box({row_margin, top + 0.17F}, bar, faded(row.color, 0.2F * shown));
            box({row_margin, top + 0.17F}, bar * Vec2(*row.share, 1), faded(row.color, shown));
        }
        top += row.open * row_height;
    }
}

void Wrist::project(Vec3 source, float open, float aim, float text_size, const Lens& lens, Scene& scene) const {
    if (rows_.empty() || open <= 0) {
        return;
    }
    // Lengths are as seen one metre away, so it reads the same wherever the hand is.
    const Vec2 picture = lens.center * (std::tan(scene.camera.first_person_field_of_view / 2) / lens.center.y);
    const float width = std::min(0.215F * text_size, 0.7F * picture.y / height());
    const Vec2 half = Vec2(1, height()) * (width * open / 2);
    const float depth = std::max(-source.z, 0.2F);
    // Out to the left of the wrist, under the line of sight, and clear of an aimed weapon's readout.
    Vec2 middle = Vec2(source) / depth + Vec2(-0.125F * open - half.x, 0.06F * open);
    middle =
        glm::max(glm::min(middle, Vec2(glm::mix(-0.06F, -0.37F, aim), -0.22F) - half), 1.1F * half - 0.94F * picture);

    const glm::mat4 matrix =
        Transform{Vec3(middle, -1) * depth, facing(10 * degree, -4 * degree), Vec3(half * depth, 1)}.matrix();
    // It is drawn finer than it is shown, since it is not seen square on.
    const float pixels = std::ceil(1.5F * width * lens.center.y / picture.y);
    Display& display = scene.display.emplace(Display{{}, glm::ceil(Vec2(1, height()) * pixels), matrix});
    draw(Vec2(0), pixels, 1, display.drawing);
    for (const float end : {-1.0F, 1.0F}) {
        scene.first_person.ribbons.push_back(
            {matrix * glm::vec4(1, end, 0, 1), source, 0.0012F, faded(display_dim, 0.55F), 0.6F, 1.5F, 0.45F});
    }
}

}  // namespace enfilade
