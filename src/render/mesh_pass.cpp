#include "render/mesh_pass.hpp"

#include <algorithm>

#include "render/shaders.hpp"

namespace enfilade {
namespace {

auto likeness(const Drawable* drawable) {
    return std::tuple(drawable->patch->serial, drawable->texture, drawable->instance->material.pattern,
                      drawable->mirrored, drawable->instance->double_sided, drawable->bones.empty());
}

float far_side(const Drawable* drawable) {
    return glm::length(drawable->bounds.center) + drawable->radius;
}

/// The instance's scale, and its longest axis, along which grain and planks run.
glm::vec4 pattern_frame(const Drawable& drawable) {
    const glm::mat3 axes(drawable.matrix);
    const Vec3 scale(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    const Vec3 size = scale * drawable.mesh->size;
    const int flat = size.z > size.x * 1.01F ? 2 : 0;
    return {scale, size.y > size[flat] * 1.01F ? 1 : flat};
}

}  // namespace

void place_drawables(const Layer& layer, const View& view, Uploads& uploads, std::vector<Drawable>& drawables) {
    drawables.clear();
    for (const MeshInstance& instance : layer.meshes) {
        const glm::mat4 matrix = view.to_eye * instance.matrix;
        const float volume = glm::determinant(glm::mat3(matrix));
        // Sorting by distance needs numbers.
        if (!instance.mesh || !std::isfinite(volume + glm::length(matrix[3]))) {
            continue;
        }
        const GpuMesh& mesh = uploads.mesh(instance.mesh);
        const GLuint texture = uploads.texture(instance.texture);
        const std::optional<Skinning>& skinning = instance.skinning;
        const bool bends = skinning && mesh.weights != 0 && skinning->first + skinning->count <= layer.bones.size();
        for (const GpuMesh::Patch& patch : mesh.patches) {
            const Bounds bounds =
                (bends ? Bounds{skinning->extent.centre(), skinning->extent.max - skinning->extent.centre()}
                       : patch.bounds)
                    .moved(matrix);
            drawables.push_back(
                {&instance, &mesh, &patch, texture, matrix, bounds, glm::length(bounds.half), volume < 0});
            if (bends) {
                drawables.back().bones = std::span(layer.bones).subspan(skinning->first, skinning->count);
            }
        }
    }
}

MeshPass::MeshPass(const Preset& preset, std::string& errors) : software_(preset.software) {
    for (const std::string skin : {"", "\n#define SKINNED"}) {
        for (const char* variant : {"PLAIN", "GRAIN", "PLANKS", "CONCRETE", "GROUND", "WEAVE", "TEXTURED"}) {
            gl::Object program = make_shader(preset, Shader::surface, variant + skin, errors);
            const GLint light_mask = glGetUniformLocation(program, "light_mask");
            programs_.push_back({std::move(program), light_mask});
        }
        for (const char* variant : {"PLAIN", "TEXTURED"}) {
            programs_.push_back({make_shader(preset, Shader::caster, variant + skin, errors)});
        }
    }
}

void MeshPass::send_bones(const Layer& world, const Layer& first_person) {
    sent_ = {world.bones, first_person.bones};
    bone_rows_.assign(1, glm::mat3x4(1));
    for (const std::span<const glm::mat4> bones : sent_) {
        for (const glm::mat4& bone : bones) {
            bone_rows_.emplace_back(glm::transpose(bone));
        }
    }
    gl::fill<glm::mat3x4>(GL_TEXTURE_BUFFER, bone_buffer_, bone_rows_);
    gl::bind(gl::Unit::bones, bone_texture_, GL_TEXTURE_BUFFER);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, bone_buffer_);
}

float MeshPass::first_bone_of(const Drawable& drawable) const {
    if (drawable.bones.empty()) {
        return 0;
    }
    const std::size_t first = drawable.instance->skinning->first;
    const bool in_world = first < sent_[0].size() && &sent_[0][first] == drawable.bones.data();
    return static_cast<float>(1 + first + (in_world ? 0 : sent_[0].size()));
}

const MeshPass::Program& MeshPass::program_for(const Drawable& drawable, Mode mode) const {
    const std::size_t kinds = programs_.size() / 2;
    const std::span<const Program> programs = std::span(programs_).subspan(drawable.bones.empty() ? 0 : kinds);
    const std::size_t textured = kinds - 3;
    if (mode == Mode::shadow) {
        return programs[textured + (drawable.texture != 0 ? 2 : 1)];
    }
    return programs[drawable.texture != 0 ? textured : static_cast<std::size_t>(drawable.instance->material.pattern)];
}

void MeshPass::gather(std::span<const Drawable*> list, Mode mode) {
    if (mode == Mode::see_through) {
        std::ranges::sort(list, std::greater(), far_side);
    } else {
        std::ranges::sort(list, {}, [](const Drawable* drawable) { return std::pair(likeness(drawable), drawable); });
    }
    records_.clear();
    batches_.clear();
    for (const Drawable* drawable : list) {
        if (batches_.empty() || likeness(batches_.back().sample) != likeness(drawable)) {
            batches_.push_back({drawable, &program_for(*drawable, mode), records_.size(), 0, 0, far_side(drawable)});
        }
        Batch& batch = batches_.back();
        ++batch.count;
        batch.lights |= drawable->lights;
        batch.distance = std::min(batch.distance, far_side(drawable));
        const Material& material = drawable->instance->material;
        records_.push_back({glm::mat3x4(glm::transpose(drawable->matrix)),
                            {as_light(material.color), material.color.a},
                            {material.roughness, material.metal, material.glow, drawable->mirrored ? -1 : 1},
                            pattern_frame(*drawable),
                            first_bone_of(*drawable)});
    }
    if (mode != Mode::see_through) {
        // Near things go first, so that what they hide is never shaded.
        std::ranges::sort(batches_, {}, [](const Batch& batch) {
            return std::tuple(batch.band(), batch.program, batch.distance, batch.first);
        });
    }
}

void MeshPass::draw(std::span<const Drawable*> list, Mode mode) {
    if (list.empty()) {
        return;
    }
    gather(list, mode);
    gl::fill<Record>(GL_ARRAY_BUFFER, buffer_, records_);
    const Batch* last = nullptr;
    for (const Batch& batch : batches_) {
        const Drawable& sample = *batch.sample;
        if (software_ && mode == Mode::solid && last != nullptr && last->band() != batch.band()) {
            // Other threads can then shade the near pixels while this one transforms the far vertices.
            glFlush();
        }
        if (last == nullptr || last->program != batch.program || last->lights != batch.lights) {
            glUseProgram(batch.program->object);
            glUniform1ui(batch.program->light_mask, batch.lights);
        }
        last = &batch;
        if (sample.texture != 0) {
            gl::bind(gl::Unit::picture, sample.texture);
        }
        gl::set(GL_CULL_FACE, !sample.instance->double_sided);
        glFrontFace(sample.mirrored ? GL_CW : GL_CCW);
        glBindVertexArray(sample.mesh->layout);
        gl::point_attributes(4, {4, 4, 4, 4, 4, 4, 1}, batch.first * sizeof(Record));
        gl::draw_instances(sample.patch->first_index, sample.patch->indices, batch.count);
    }
    glFrontFace(GL_CCW);
    glDisable(GL_CULL_FACE);
}

}  // namespace enfilade
