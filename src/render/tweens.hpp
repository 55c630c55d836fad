#pragma once

#include "enfilade/features/animation/animation.hpp"
#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/world/world.hpp"

namespace enfilade {

/// Remembers the last two ticks' transforms and poses, to give those in between. `blend` runs from 0, the tick before
/// the world's last, to 1, the world as it is.
class Tweens {
public:
    void observe(const World& world);

    /// The entity must exist. One that is new, or that jumped far, is simply where it is.
    [[nodiscard]] Transform transform(const World& world, EntityId entity, float blend) const;
    /// Null without a `Pose`. It holds until the next call.
    const std::map<std::string, Transform>* pose(const World& world, EntityId entity, float blend);
    /// The entity must have an `Animation`.
    [[nodiscard]] Posture posture(const World& world, EntityId entity, float blend) const;

private:
    template <class T>
    struct Copies {
        std::vector<EntityId> ids;
        std::vector<T> values;

        void copy(const World& world);
        [[nodiscard]] const T* find(EntityId entity) const;
    };
    struct Still {
        Tick tick = -2;
        Copies<Transform> transforms;
        Copies<Pose> poses;
        Copies<Animation> animations;
    };

    Still before_;
    Still last_;
    std::map<std::string, Transform> blended_;
};

}  // namespace enfilade
