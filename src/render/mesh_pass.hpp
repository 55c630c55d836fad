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
    /// Those that bend it, if any do.
    std::span<const glm::mat4> bones;

    [[nodiscard]] bool see_through() const { return instance->material.color.a < 1; }
    [[nodiscard]] bool casts_shadow() const { return instance->shadow != Shadow::none && !see_through(); }
};

void place_drawables(const Layer& layer, const View& view, Uploads& uploads, std::vector<Drawable>& drawables);

/// Draws meshes, with one call for all that are alike.
class MeshPass {
public:
    MeshPass(const Preset& preset, std::string& errors);

    /// Call it once for each frame, before anything is drawn.
    void send_bones(const Layer& world, const Layer& first_person);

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
        float first_bone;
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
    [[nodiscard]] float first_bone_of(const Drawable& drawable) const;
    void gather(std::span<const Drawable*> list, Mode mode);

    bool software_;
    /// One for each pattern, then one for textures, then two for shadows; and then all again for meshes that bend.
    std::vector<Program> programs_;
    gl::Object buffer_{gl::Kind::buffer};
    std::vector<Record> records_;
    std::vector<Batch> batches_;
    gl::Object bone_buffer_{gl::Kind::buffer};
    gl::Object bone_texture_{gl::Kind::texture};
    std::vector<glm::mat3x4> bone_rows_;
    /// The bones of each layer, which follow each other on the card.
    std::array<std::span<const glm::mat4>, 2> sent_;
};

}  // namespace enfilade
