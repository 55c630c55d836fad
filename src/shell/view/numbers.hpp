#pragma once

#include "enfilade/features/damage/damage.hpp"
#include "shell/view/lens.hpp"

namespace enfilade {

/// One number as it looks `age` seconds after a hit at the origin, in a picture 720 pixels high. Nothing once it has
/// gone.
[[nodiscard]] std::optional<Overlay::Text> sample_number(const NumberStyle& given, float amount, float age, float side);

/// The numbers that rise from hits. They keep their size on the screen at any range and zoom.
class DamageNumbers {
public:
    /// Past this many the oldest go, and other people's before the viewer's own.
    static constexpr std::size_t most = 40;
    /// Of blows by others of the viewer's faction, such as turrets, which would else hide the fight. They are smaller
    /// too.
    static constexpr std::size_t most_of_allies = 8;

    /// Call it once after each tick. What hurts the viewer makes no number.
    void observe(const World& world, EntityId viewer);
    /// `now` is in the world's seconds. They keep clear of what is in the scene's first-person layer.
    void draw(double now, float opacity, const Lens& lens, Scene& scene);

private:
    struct Number {
        EntityId victim = EntityId::none;
        StatId stat;
        DamageTypes types;
        Tick born = 0;
        bool own = false;
        float amount = 0;
        Vec3 point{0};
        /// With every field set.
        NumberStyle style;
        /// From -1 to 1: to which side of the hit it goes.
        float side = 0;
        /// How far newer ones have pushed it up, in the lens's units.
        float lift = 0;
        bool by_ally = false;
    };

    void add(const World& world, const Hurt& hurt, EntityId viewer);

    /// The oldest first.
    std::vector<Number> numbers_;
    /// The middle and the half size of each that this frame has drawn.
    std::vector<std::pair<Vec2, Vec2>> taken_;
    std::size_t count_ = 0;
};

}  // namespace enfilade
