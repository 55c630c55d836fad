#include "content/models/skin.hpp"

#include <algorithm>
#include <unordered_map>

namespace enfilade {
namespace {

std::uint32_t strongest_node(const Mesh& mesh, std::span<const std::uint32_t> corners) {
    SkinWeights sum{.shares = {}};
    for (const std::uint32_t corner : corners) {
        const SkinWeights& weights = mesh.weights[corner];
        for (std::size_t i = 0; i < weights.nodes.size(); ++i) {
            add_weight(sum, weights.nodes[i], weights.shares[i]);
        }
    }
    return sum.nodes[0];
}

SkinWeights whole(SkinWeights weights) {
    const float sum = weights.shares[0] + weights.shares[1] + weights.shares[2] + weights.shares[3];
    for (float& share : weights.shares) {
        share /= sum;
    }
    return sum > 0 && std::isfinite(sum) ? weights : SkinWeights{};
}

}  // namespace

void add_weight(SkinWeights& weights, std::uint32_t node, float weight) {
    auto slot = static_cast<std::size_t>(std::ranges::find(weights.nodes, node) - weights.nodes.begin());
    if (!(weight > 0) || (slot == weights.nodes.size() && weight <= weights.shares.back())) {
        return;
    }
    if (slot == weights.nodes.size()) {
        weights.nodes[--slot] = node;
        weights.shares[slot] = 0;
    }
    weights.shares[slot] += weight;
    for (; slot > 0 && weights.shares[slot] > weights.shares[slot - 1]; --slot) {
        std::swap(weights.shares[slot], weights.shares[slot - 1]);
        std::swap(weights.nodes[slot], weights.nodes[slot - 1]);
    }
}

void add_skinned_pieces(Model& model, const Model::Piece& look, const Mesh& mesh) {
    std::map<std::uint32_t, std::vector<std::uint32_t>> corners_by_node;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corners = std::span(mesh.indices).subspan(i, 3);
        std::ranges::copy(corners, std::back_inserter(corners_by_node[strongest_node(mesh, corners)]));
    }
    for (const auto& [node, corners] : corners_by_node) {
        Model::Piece& piece = model.pieces.emplace_back(look);
        piece.node = node;
        std::unordered_map<std::uint32_t, std::uint32_t> renumbered;
        bool rigid = true;
        for (const std::uint32_t corner : corners) {
            const auto [entry, added] = renumbered.try_emplace(corner, static_cast<std::uint32_t>(renumbered.size()));
            if (added) {
                piece.mesh.vertices.push_back(mesh.vertices[corner]);
                const SkinWeights& weights = piece.mesh.weights.emplace_back(whole(mesh.weights[corner]));
                rigid = rigid && weights.nodes[0] == node && weights.shares[0] == 1;
            }
            piece.mesh.indices.push_back(entry->second);
        }
        if (rigid) {
            piece.mesh.weights.clear();
        }
    }
}

}  // namespace enfilade
