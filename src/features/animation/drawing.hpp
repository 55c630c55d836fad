#pragma once

#include "enfilade/features/animation/animation.hpp"

namespace enfilade {

/// Calls `visit(model, node, matrix)` for each that hangs from a part of `bearer`, with its place in that model's
/// space. `bones` are as `pose_of` gives them, or empty at rest.
void each_attached(const Content& content, const Attachments& attachments, const Model& bearer,
                   std::span<const glm::mat4> bones, auto visit) {
    for (const auto& [name, attachment] : attachments.all) {
        if (const std::uint32_t node = bearer.find_node(attachment.bone); attachment.model && node != no_index) {
            const glm::mat4 at_rest = bearer.nodes[node].frame * attachment.place.matrix();
            visit(*content[attachment.model].prepared<Model>(), node, bones.empty() ? at_rest : bones[node] * at_rest);
        }
    }
}

/// The same with another posture in place of its own, `ticks_ago` before now: for drawing between ticks.
void pose_of(const World& world, EntityId entity, const Posture& posture, float ticks_ago,
             std::vector<glm::mat4>& matrices);

/// Whether the entity is moved by a rig, so that it falls when it dies.
[[nodiscard]] bool is_animated(const World& world, EntityId entity);

}  // namespace enfilade
