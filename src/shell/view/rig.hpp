#pragma once

#include "features/first_person/first_person.hpp"

namespace enfilade {

/// A model being posed, parents before children. A part that the model lacks is at its origin, and does not move.
struct Rig {
    const Model& model;
    /// As `Model::pose` takes it.
    std::map<std::string, Transform> pose;

    [[nodiscard]] bool has(std::string_view part) const { return model.find_node(part) != no_index; }
    /// A part's frame in the model's space, as posed so far.
    [[nodiscard]] glm::mat4 frame(std::string_view part) const;
    [[nodiscard]] Vec3 position(std::string_view part) const { return frame(part)[3]; }

    /// Turns a part by the least that takes one direction to another. Both are in the model's space.
    void swing(const std::string& part, Vec3 from, Vec3 to);
    /// Adds a share of a motion, as it is at `progress`.
    void play(const PartMotions& motion, float progress, float share);
};

/// Null for an empty reference.
[[nodiscard]] const Model* model_of(const Content& content, ModelId model);
[[nodiscard]] Transform blended(const Transform& from, const Transform& to, float share);
/// Moves and turns a place by a share of `move`, about its own origin and in its parent's axes.
void nudge(Transform& place, const Transform& move, float share = 1);

}  // namespace enfilade
