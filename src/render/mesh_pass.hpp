#pragma once

#include "render/uploads.hpp"

namespace enfilade {

/// One patch of one instance, placed relative to the eye.
struct Drawable {
    const MeshInstance* instance = nullptr;
    const GpuMesh* mesh = nullptr;
    const GpuMesh::Patch* patch = nullptr;
    GLuint texture = 0;
    glm::mat4 matrix{1};
    Bounds bounds;
    float radius = 0;
    bool mirrored = false;
    /// A bit for each of the frame's lights that reaches it.
    std::uint32_t lights = 0;

    [[nodiscard]] bool see_through() const { return instance->material.color.a < 1; }
    [[nodiscard]] bool casts_shadow() const { return instance->shadow != Shadow::none && !see_through(); }
};

void place_drawables(const Layer& layer, const View& view, Uploads& uploads, std::vector<Drawable>& drawables);

/// Draws meshes, with one call for all that are alike.
class MeshPass {
public:
    MeshPass(const Preset& preset, std::string& errors);

    enum class Mode { shadow, solid, see_through };
    /// Reorders the list.
    void draw(std::span<const Drawable*> list, Mode mode);

private:
    struct Program {
        gl::Object object;
        GLint light_mask = -1;
    };
    /// What the vertex shader gets for each instance.
    struct Record {
        glm::mat3x4 rows;
        glm::vec4 color;
        glm::vec4 finish;
        glm::vec4 pattern;
    };
    struct Batch {
        const Drawable* sample;
        const Program* program;
        std::size_t first;
        GLsizei count;
        std::uint32_t lights;
        float distance;

        /// Bands of distance, each four times as far as the last.
        [[nodiscard]] int band() const { return std::ilogb(distance + 1) / 2; }
    };

    [[nodiscard]] const Program& program_for(const Drawable& drawable, Mode mode) const;
    void gather(std::span<const Drawable*> list, Mode mode);

    bool software_;
    /// One for each pattern, then one for textures, then two for shadows.
    std::vector<Program> programs_;
    gl::Object buffer_{gl::Kind::buffer};
    std::vector<Record> records_;
    std::vector<Batch> batches_;
};

}  // namespace enfilade
