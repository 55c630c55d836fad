#include "render/tweens.hpp"

#include <algorithm>

namespace enfilade {
namespace {

/// Further than this in one tick is a jump, not a movement.
constexpr float longest_step = 8;

Transform between(const Transform& from, const Transform& to, float blend) {
    if (glm::distance(from.position, to.position) > longest_step) {
        return to;
    }
    // What stands still must come out bit for bit the same, or its shadow would be drawn again for every frame.
    return {to.position + (from.position - to.position) * (1 - blend),
            from.rotation == to.rotation ? to.rotation : glm::slerp(from.rotation, to.rotation, blend),
            to.scale + (from.scale - to.scale) * (1 - blend)};
}

}  // namespace

template <class T>
void Tweens::Copies<T>::copy(const World& world) {
    const auto rows = world.each<T>();
    ids.resize(rows.size());
    values.resize(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        ids[row] = rows[row].id;
        values[row] = rows[row].value;
    }
}

template <class T>
const T* Tweens::Copies<T>::find(EntityId entity) const {
    const auto found = std::ranges::lower_bound(ids, entity);
    return found != ids.end() && *found == entity ? &values[found - ids.begin()] : nullptr;
}

void Tweens::observe(const World& world) {
    if (world.tick() != last_.tick) {
        std::swap(before_, last_);
    }
    last_.tick = world.tick();
    last_.transforms.copy(world);
    last_.poses.copy(world);
    last_.animations.copy(world);
}

Transform Tweens::transform(const World& world, EntityId entity, float blend) const {
    const auto& now = world.get<Transform>(entity);
    const Transform* before = before_.tick + 1 == world.tick() ? before_.transforms.find(entity) : nullptr;
    return before != nullptr ? between(*before, now, blend) : now;
}

Posture Tweens::posture(const World& world, EntityId entity, float blend) const {
    const Posture& now = world.get<Animation>(entity).posture;
    const Animation* before = before_.tick + 1 == world.tick() ? before_.animations.find(entity) : nullptr;
    return before != nullptr ? between(before->posture, now, blend) : now;
}

const std::map<std::string, Transform>* Tweens::pose(const World& world, EntityId entity, float blend) {
    const auto* now = world.find<Pose>(entity);
    if (now == nullptr) {
        return nullptr;
    }
    const Pose* before = before_.tick + 1 == world.tick() ? before_.poses.find(entity) : nullptr;
    if (before == nullptr) {
        return &now->parts;
    }
    blended_ = now->parts;
    for (auto& [name, part] : blended_) {
        const auto earlier = before->parts.find(name);
        part = between(earlier != before->parts.end() ? earlier->second : Transform{}, part, blend);
    }
    return &blended_;
}

}  // namespace enfilade
