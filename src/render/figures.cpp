#include "render/figures.hpp"

#include <algorithm>

namespace enfilade {
namespace {

/// Past this many ways of lacking parts, a model's figures are made afresh.
constexpr std::size_t most_variants = 1024;

void join(Mesh& to, const Model::Piece& piece) {
    const auto first = static_cast<std::uint32_t>(to.vertices.size());
    const Color paint = piece.material.color;
    for (std::size_t i = 0; i < piece.mesh.vertices.size(); ++i) {
        Color& color = to.vertices.emplace_back(piece.mesh.vertices[i]).color;
        color = {color.r * paint.r, color.g * paint.g, color.b * paint.b, color.a};
        to.weights.push_back(piece.mesh.weights.empty() ? SkinWeights{{piece.node, no_index, no_index, no_index}}
                                                        : piece.mesh.weights[i]);
    }
    for (const std::uint32_t index : piece.mesh.indices) {
        to.indices.push_back(first + index);
    }
}

/// A vertex is a blend of where its nodes put it, so it lies within their balls' extent.
void enclose(std::map<std::uint32_t, Extent>& extents, const Mesh& mesh) {
    for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
        const Vec3 point = mesh.vertices[i].position;
        for (std::size_t k = 0; k < 4 && mesh.weights[i].shares[k] > 0; ++k) {
            Extent& extent = extents.try_emplace(mesh.weights[i].nodes[k], Extent{point, point}).first->second;
            extent = {glm::min(extent.min, point), glm::max(extent.max, point)};
        }
    }
}

Figures::Figure make_figure(const Model& model, const std::vector<bool>& shown) {
    Figures::Figure figure;
    std::vector<Mesh> meshes;
    for (std::size_t i = 0; i < model.pieces.size(); ++i) {
        if (!shown.empty() && !shown[i]) {
            continue;
        }
        const Model::Piece& piece = model.pieces[i];
        Material finish = piece.material;
        finish.color = {1, 1, 1, finish.color.a};
        auto skin = std::ranges::find_if(figure.skins, [&](const MeshInstance& other) {
            return other.material == finish && other.texture == piece.texture &&
                   other.double_sided == piece.double_sided;
        });
        if (skin == figure.skins.end()) {
            skin = figure.skins.insert(skin, {nullptr, glm::mat4(1), finish, piece.texture, piece.double_sided});
            meshes.emplace_back();
        }
        join(meshes[skin - figure.skins.begin()], piece);
    }
    std::map<std::uint32_t, Extent> extents;
    for (std::size_t i = 0; i < meshes.size(); ++i) {
        enclose(extents, meshes[i]);
        figure.skins[i].mesh = std::make_shared<const Mesh>(std::move(meshes[i]));
    }
    for (const auto& [node, extent] : extents) {
        figure.balls.push_back({node, extent.centre(), glm::distance(extent.centre(), extent.max)});
    }
    return figure;
}

}  // namespace

Extent Figures::Figure::extent_in(std::span<const glm::mat4> bones) const {
    Extent extent{Vec3(std::numeric_limits<float>::max()), Vec3(std::numeric_limits<float>::lowest())};
    for (const Ball& ball : balls) {
        const glm::mat4 bone = ball.node == no_index ? glm::mat4(1) : bones[ball.node];
        const Vec3 centre = bone * glm::vec4(ball.centre, 1);
        const Vec3 reach = glm::sqrt(Vec3(bone[0] * bone[0] + bone[1] * bone[1] + bone[2] * bone[2])) * ball.radius;
        extent = {glm::min(extent.min, centre - reach), glm::max(extent.max, centre + reach)};
    }
    return extent;
}

const Figures::Figure& Figures::of(const Model& model, Detail detail) {
    const auto [entry, added] = simple_.try_emplace({&model, detail});
    if (added) {
        entry->second = make_figure(simplified(model, detail), {});
    }
    return entry->second;
}

const Figures::Figure& Figures::of(const Model& model, const std::vector<bool>& shown) {
    std::unordered_map<std::vector<bool>, Figure>& variants = made_[&model];
    if (const auto known = variants.find(shown); known != variants.end()) {
        return known->second;
    }
    if (variants.size() >= most_variants) {
        variants.clear();
    }
    return variants.emplace(shown, make_figure(model, shown)).first->second;
}

}  // namespace enfilade
