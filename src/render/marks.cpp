#include "render/marks.hpp"

#include <algorithm>

namespace enfilade {

void Marks::observe(const World& world) {
    each_showing(world, [&](const Cue& cue, Audience audience) {
        const auto* look = world.content()[cue.effect].find<ImpactMark>();
        // On a body that bends, a flat disc on a hit shape would hang in the air.
        if (look == nullptr || !(glm::length(cue.direction) > 0) || is_animated(world, cue.on)) {
            return;
        }
        Mark mark{cue.position, glm::normalize(cue.direction), look->size * random_.between(0.85F, 1.15F), look->color,
                  look->shape,  random_.between(0, 2 * pi)};
        if (const auto* holder = world.find<Transform>(cue.on)) {
            const Quat back = glm::inverse(holder->rotation);
            mark.position = back * (mark.position - holder->position) / holder->scale;
            mark.normal = back * mark.normal * holder->scale;
        }
        marks_.push_back({mark, cue.on, world.tick() + to_ticks(look->life), audience});
    });
    std::erase_if(marks_, [&](const Stuck& stuck) {
        return stuck.until <= world.tick() || (stuck.on != EntityId::none && !world.exists(stuck.on));
    });
    while (marks_.size() > most) {
        marks_.pop_front();
    }
}

void Marks::compose(const World& world, const Tweens& tweens, float blend, const Viewer& viewer, Layer& layer) const {
    for (const Stuck& stuck : marks_) {
        if (!is_in(stuck.audience, viewer)) {
            continue;
        }
        Mark mark = stuck.mark;
        if (stuck.on != EntityId::none) {
            if (!world.exists(stuck.on)) {
                continue;
            }
            const Transform holder = tweens.transform(world, stuck.on, blend);
            mark.position = holder.apply(mark.position);
            mark.normal = glm::normalize(holder.rotation * (mark.normal / holder.scale));
        }
        mark.color.a *= std::min(static_cast<float>(to_seconds(stuck.until - world.tick())), 1.0F);
        layer.marks.push_back(mark);
    }
}

}  // namespace enfilade
