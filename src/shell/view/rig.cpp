#include "shell/view/rig.hpp"

#include <algorithm>

namespace enfilade {
namespace {

constexpr float tiny = 1e-4F;

Transform sample(const std::vector<Keyframe>& keys, float progress) {
    const auto next = std::ranges::upper_bound(keys, progress, {}, &Keyframe::at);
    const Keyframe from = next == keys.begin() ? Keyframe{0} : *(next - 1);
    const Keyframe to = next == keys.end() ? Keyframe{1} : *next;
    return to.at > from.at ? blended(from.move, to.move, glm::smoothstep(from.at, to.at, progress)) : from.move;
}

}  // namespace

glm::mat4 Rig::frame(std::string_view part) const {
    const std::uint32_t node = model.find_node(part);
    if (node == no_index) {
        return {1};
    }
    std::vector<glm::mat4> moves;
    model.pose(pose, moves);
    return moves[node] * model.nodes[node].frame;
}

void Rig::swing(const std::string& part, Vec3 from, Vec3 to) {
    if (glm::length(from) < tiny || glm::length(to) < tiny) {
        return;
    }
    const glm::mat3 inward = glm::inverse(glm::mat3(frame(part)));
    pose[part].rotation *= Quat(glm::normalize(inward * from), glm::normalize(inward * to));
}

void Rig::play(const PartMotions& motion, float progress, float share) {
    for (const auto& [part, keys] : motion) {
        nudge(pose[part], sample(keys, progress), share);
    }
}

const Model* model_of(const Content& content, ModelId model) {
    return model ? content[model].prepared<Model>() : nullptr;
}

Transform blended(const Transform& from, const Transform& to, float share) {
    return {glm::mix(from.position, to.position, share), glm::slerp(from.rotation, to.rotation, share),
            glm::mix(from.scale, to.scale, share)};
}

void nudge(Transform& place, const Transform& move, float share) {
    const Transform part = blended({}, move, share);
    place = {place.position + part.position, part.rotation * place.rotation, place.scale * part.scale};
}

}  // namespace enfilade
