#include "world/colliders.hpp"

#include "core/files.hpp"

namespace enfilade {
namespace {

void append(const Mesh& mesh, Vec3 offset, Vec3 scale, Triangles& triangles) {
    const auto first = static_cast<std::uint32_t>(triangles.points.size());
    for (const Vertex& vertex : mesh.vertices) {
        triangles.points.push_back((vertex.position + offset) * scale);
    }
    // A mirror turns triangles inside out.
    const std::size_t second = scale.x * scale.y * scale.z < 0 ? 2 : 1;
    for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
        for (const std::size_t corner : {std::size_t{0}, second, 3 - second}) {
            triangles.indices.push_back(first + mesh.indices[i + corner]);
        }
    }
}

/// Boxes and capsules have exact forms, which are cheaper than hulls and stay true when very thin.
std::shared_ptr<const Solid> simple_solid(const Outline& outline) {
    const Vec3 centre = outline.collider.offset * outline.scale;
    const Vec3 size = glm::abs(outline.scale);
    if (const auto* box = std::get_if<Box>(outline.shape); box != nullptr && box->taper == Vec2(1)) {
        return box_solid(centre, box->size * size);
    }
    if (const auto* capsule = std::get_if<Capsule>(outline.shape); capsule != nullptr && size == Vec3(size.x)) {
        return capsule_solid(centre, capsule->radius * size.x, capsule->height * size.x);
    }
    return nullptr;
}

}  // namespace

std::optional<Outline> outline_of(const Collider* collider, const Block* block, const Appearance* appearance,
                                  const Body* body, Vec3 scale) {
    Outline outline{.scale = scale, .loose = body != nullptr && body->motion == Motion::loose};
    if (collider != nullptr) {
        outline.collider = *collider;
    }
    if (collider != nullptr && collider->shape) {
        outline.shape = &*collider->shape;
    } else if (block != nullptr) {
        outline.shape = &block->shape;
    } else if (collider != nullptr && appearance != nullptr) {
        outline.appearance = appearance;
    } else {
        return std::nullopt;
    }
    return outline.collider.fit == Fit::none ? std::nullopt : std::optional(outline);
}

std::string key_of(const Outline& outline) {
    Encoder key;
    key.write(outline.collider.fit);
    key.write(outline.collider.offset);
    key.write(outline.scale);
    key.write(outline.loose);
    if (outline.shape != nullptr) {
        key.write(*outline.shape);
    } else {
        key.write(outline.appearance->model);
        key.write(outline.appearance->without);
        key.write(outline.appearance->only);
    }
    return std::string(as_text(key.bytes()));
}

Triangles triangles_of(const Outline& outline, const Content& content) {
    Triangles triangles;
    if (outline.shape != nullptr) {
        append(make_mesh(*outline.shape), outline.collider.offset, outline.scale, triangles);
        return triangles;
    }
    const Model& model = *content[outline.appearance->model].prepared<Model>();
    for (const Model::Piece& piece : model.pieces) {
        if (outline.appearance->shows(model, piece.node)) {
            append(piece.mesh, outline.collider.offset, outline.scale, triangles);
        }
    }
    return triangles;
}

std::shared_ptr<const Solid> make_solid(const Outline& outline, const Content& content) {
    if (std::shared_ptr<const Solid> simple = outline.collider.fit ? nullptr : simple_solid(outline)) {
        return simple;
    }
    const Triangles triangles = triangles_of(outline, content);
    if (triangles.points.empty()) {
        return nullptr;
    }
    const bool convex = outline.shape != nullptr && is_convex(*outline.shape);
    if (outline.collider.fit == Fit::box) {
        return bounds_solid(triangles.points);
    }
    if (outline.loose || outline.collider.fit.value_or(convex ? Fit::hull : Fit::mesh) == Fit::hull) {
        return hull_solid(triangles.points);
    }
    return mesh_solid(triangles);
}

void check_solid(Preparation& preparation) {
    const Definition& prefab = preparation.definition();
    const auto* collider = prefab.find<Collider>();
    const auto* appearance = prefab.find<Appearance>();
    if (appearance != nullptr) {
        require_parts(preparation, "model.without", appearance->model, appearance->without);
        require_parts(preparation, "model.only", appearance->model, appearance->only);
    }
    const std::optional<Outline> outline =
        outline_of(collider, prefab.find<Block>(), appearance, prefab.find<Body>(), Vec3(1));
    if (outline && outline->loose && outline->collider.fit == Fit::mesh) {
        preparation.refuse("collider.fit", R"(a loose body cannot collide as a mesh; use "hull" or "box")");
    }
}

void check_bodies_are_solid(Preparation& preparation) {
    for (const Definition& object : preparation.definition().nested("objects")) {
        const auto* body = object.find<Body>();
        if (body != nullptr && body->motion == Motion::loose &&
            !outline_of(object.find<Collider>(), object.find<Block>(), object.find<Appearance>(), body, Vec3(1))) {
            preparation.refuse("objects." + object.name() + ".body",
                               "a loose body must be solid: give it a block, or a collider with a model or a shape");
        }
    }
}

}  // namespace enfilade
