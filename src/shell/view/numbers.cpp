#include "shell/view/numbers.hpp"

#include <array>
#include <ranges>
#include <utility>

#include "core/text.hpp"
#include "enfilade/features/factions/factions.hpp"
#include "enfilade/world/world.hpp"
#include "shell/view/silhouette.hpp"

namespace enfilade {
namespace {

/// Lengths are in the lens's units, with Y down.
constexpr float plain_size = 29;
constexpr float least_amount = 0.05F;

NumberStyle over_plain(const NumberStyle& style) {
    return {style.color.value_or(Color{1, 0.98F, 0.94F}),
            style.size.value_or(1),
            style.outline.value_or(Color{0.05F, 0.05F, 0.07F}),
            style.weight.value_or(NumberWeight::regular),
            style.lifetime.value_or(0.9F),
            style.motion.value_or(NumberMotion::rise)};
}

std::string text_of(float amount) {
    return amount < 0.95F ? number_text(std::round(amount * 10) / 10) : std::to_string(std::lround(amount));
}

/// Other sides' blows would crowd the picture, and give away whoever is hidden or in the dark.
bool concerns(const World& world, EntityId viewer, const Hurt& hurt) {
    const FactionId side = allegiance_of(world, viewer).faction;
    const FactionId by = allegiance_of(world, hurt.source).faction;
    return !side || by == side || (!by && !allegiance_of(world, hurt.entity).faction);
}

struct Drift {
    Vec2 offset{0};
    float scale = 1;
};

/// Each starts clear of the hit, so that it does not hide what the player is aiming at.
Drift drift_of(NumberMotion motion, float age, float spent, float side) {
    const float out = 1 - ((1 - spent) * (1 - spent));
    const Vec2 start(44 * side, -32);
    const float swell = 1 + (0.3F * std::exp(-age * 16));
    switch (motion) {
        case NumberMotion::rise:
            return {start + Vec2(10 * side, -52) * out, swell};
        case NumberMotion::pop:
            return {start + Vec2(0, -10 - (22 * spent)), 1 + (0.8F * std::exp(-age * 11) * std::cos(age * 20))};
        case NumberMotion::arc:
            return {start + Vec2(std::copysign(80.0F, side) * spent, spent * ((190 * spent) - 170)), swell};
        case NumberMotion::drip:
            return {Vec2(start.x, 24 + (56 * spent * spent)), 1};
        case NumberMotion::shake:
            return {start + Vec2(0, -30 * out) + Vec2(std::sin(age * 61), std::sin(age * 47)) * (5 * (1 - spent)),
                    swell};
    }
    return {};
}

/// How high a box must go to be clear of the others, and of what the player holds.
float clear_height(Vec2 at, Vec2 half, const Silhouette& held, std::span<const std::pair<Vec2, Vec2>> taken) {
    // Each push is upward and clears one box or cell for good, so this ends.
    while (true) {
        const auto other = std::ranges::find_if(taken, [&](const auto& box) {
            return glm::all(glm::lessThan(glm::abs(at - box.first), half + box.second - 0.1F));
        });
        if (other != taken.end()) {
            at.y = other->first.y - half.y - other->second.y;
        } else if (held.touches(at, half)) {
            at.y -= held.grain() / 2;
        } else {
            return at.y;
        }
    }
}

Overlay::Text number_text_of(std::string text, const NumberStyle& style, Vec2 at, float size, float spent,
                             float opacity) {
    const float left = opacity * (1 - glm::smoothstep(0.65F, 1.0F, spent));
    return {.text = std::move(text),
            .position = at,
            .size = size,
            .color = faded(*style.color, left),
            .align = Align::center,
            .font = Font::bold,
            .outline = faded(*style.outline, left * left),
            .swell = *style.weight == NumberWeight::bold ? 0.016F : -0.003F};
}

}  // namespace

std::optional<Overlay::Text> sample_number(const NumberStyle& given, float amount, float age, float side) {
    const NumberStyle style = over_plain(given);
    const float spent = age / *style.lifetime;
    if (spent >= 1) {
        return std::nullopt;
    }
    const Drift drift = drift_of(*style.motion, age, spent, side);
    return number_text_of(text_of(amount), style, drift.offset, plain_size * *style.size * drift.scale, spent, 1);
}

void DamageNumbers::add(const World& world, const Hurt& hurt, EntityId viewer) {
    const bool own = viewer != EntityId::none && hurt.source == viewer;
    const bool by_ally = !own && allegiance_of(world, viewer).faction && allegiance_of(world, hurt.source).faction;
    for (Number& number : std::views::reverse(numbers_)) {
        if (number.born == world.tick() && number.victim == hurt.entity && number.stat == hurt.stat &&
            std::ranges::is_permutation(number.types, hurt.types)) {
            number.amount += hurt.amount;
            number.own = number.own || own;
            number.by_ally = number.by_ally && by_ally;
            return;
        }
    }
    if (by_ally && std::cmp_greater_equal(std::ranges::count(numbers_, true, &Number::by_ally), most_of_allies)) {
        return;
    }
    if (numbers_.size() == most) {
        const auto others = std::ranges::find(numbers_, false, &Number::own);
        if (others == numbers_.end() && !own) {
            return;
        }
        numbers_.erase(others != numbers_.end() ? others : numbers_.begin());
    }
    constexpr std::array sides{0.55F, -0.55F, 1.5F, -1.5F};
    numbers_.push_back({hurt.entity, hurt.stat, hurt.types, world.tick(), own, hurt.amount, hurt.point,
                        over_plain(style_of(hurt.types, damage_rules(world).types)), sides.at(count_++ % sides.size()),
                        0, by_ally});
}

void DamageNumbers::observe(const World& world, EntityId viewer) {
    std::erase_if(numbers_, [&](const Number& number) {
        return to_seconds(world.tick() - number.born) > *number.style.lifetime;
    });
    count_ = numbers_.empty() ? 0 : count_;
    for (const Hurt& hurt : world.events<Hurt>()) {
        // A blow that did nothing says so; a pulse that only slows does not.
        if (hurt.entity != viewer && concerns(world, viewer, hurt) &&
            (hurt.amount >= least_amount || hurt.direction != Vec3(0))) {
            add(world, hurt, viewer);
        }
    }
}

void DamageNumbers::draw(double now, float opacity, const Lens& lens, Scene& scene) {
    const Camera& camera = scene.camera;
    std::optional<Silhouette> held;
    taken_.clear();
    for (Number& number : std::views::reverse(numbers_)) {
        const NumberStyle& style = number.style;
        const float age = std::max(0.0F, static_cast<float>(now - to_seconds(number.born)));
        const float spent = age / *style.lifetime;
        const Vec3 seen = glm::conjugate(camera.rotation) * (number.point - camera.position);
        const Vec2 from_centre = Vec2(seen.x, -seen.y) * (lens.focal_length / std::max(-seen.z, 0.01F));
        if (opacity == 0 || spent >= 1 || seen.z > -0.01F ||
            glm::any(glm::greaterThan(glm::abs(from_centre), 1.2F * lens.center))) {
            continue;
        }
        const Drift drift = drift_of(*style.motion, age, spent, number.side);
        const float size = std::max(plain_size * lens.unit, 15.0F) * *style.size * (number.by_ally ? 0.75F : 1);
        std::string text = text_of(number.amount);
        const Vec2 half = size * Vec2((0.29F * static_cast<float>(text.size())) + 0.08F, 0.41F);
        Vec2 at = lens.center + from_centre + (drift.offset - Vec2(0, number.lift)) * lens.unit;
        if (!held) {
            held.emplace(scene, lens);
        }
        const float risen = at.y - clear_height(at, half, *held, taken_);
        number.lift += risen / lens.unit;
        at.y -= risen;
        taken_.emplace_back(at, half);
        scene.overlay.add(number_text_of(std::move(text), style, at, size * drift.scale, spent, opacity));
    }
}

}  // namespace enfilade
