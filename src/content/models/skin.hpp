#pragma once

#include "enfilade/content/model.hpp"

namespace enfilade {

/// Counts a node's pull on a vertex. Only the four strongest are kept, strongest first.
void add_weight(SkinWeights& weights, std::uint32_t node, float weight);

/// Adds a mesh that has weights to a model, as a piece like `look` for each node that holds some triangles more than
/// any other does. Then a limb can be left out, or fly off, as a part of a part list can.
void add_skinned_pieces(Model& model, const Model::Piece& look, const Mesh& mesh);

}  // namespace enfilade
