#pragma once

#include <unordered_map>

#include "render/gl.hpp"
#include "render/preset.hpp"
#include "render/view.hpp"

namespace enfilade {

struct GpuMesh {
    /// Neighbouring triangles. A large mesh has several, so that what is out of sight costs nothing.
    struct Patch {
        std::size_t first_index = 0;
        GLsizei indices = 0;
        Bounds bounds;
        /// Never reused.
        std::uint32_t serial = 0;
    };

    gl::Object layout;
    gl::Object vertices;
    gl::Object indices;
    std::vector<Patch> patches;
    Vec3 size{0};
    /// 0 for a mesh that has none.
    gl::Object weights;
};

/// The graphics card's copies of meshes and textures, made on first use.
class Uploads {
public:
    explicit Uploads(const Preset& preset) : preset_(preset) {}

    const GpuMesh& mesh(const std::shared_ptr<const Mesh>& source);
    /// 0 for no picture, or one that the card cannot hold.
    GLuint texture(const std::shared_ptr<const Image>& source);
    /// Drops the copies of what has no owner any more. Call it before each frame, since addresses are reused.
    void sweep();

private:
    template <class Source, class Copy>
    using Copies = std::unordered_map<const Source*, std::pair<std::weak_ptr<const Source>, Copy>>;

    const Preset& preset_;
    Copies<Mesh, GpuMesh> meshes_;
    Copies<Image, gl::Object> textures_;
    std::uint32_t serial_ = 0;
};

/// Smooth noise that tiles, coarsest in red and finest in alpha, from which clouds and patterns are made.
[[nodiscard]] gl::Object make_noise(const Preset& preset);

}  // namespace enfilade
