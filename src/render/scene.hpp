#pragma once

#include "enfilade/content/mesh.hpp"
#include "enfilade/core/transform.hpp"
#include "enfilade/features/presentation/environment.hpp"
#include "enfilade/features/presentation/presentation.hpp"
#include "features/presentation/effects.hpp"
#include "render/overlay.hpp"

/// One picture, as a plain value.
namespace enfilade {

struct Camera {
    Vec3 position{0};
    Quat rotation = unrotated;
    /// From the top of the picture to the bottom.
    float field_of_view = 70 * degree;
    /// The same, for `Scene::first_person`.
    float first_person_field_of_view = 55 * degree;

    /// In a scope, shadows gather on what lies nearest the centre, and the viewer's own muzzle flame is not seen.
    [[nodiscard]] bool scoped() const { return field_of_view < 25 * degree; }
};

enum class Shadow { cast, none, only };

/// How one instance bends a mesh that has weights.
struct Skinning {
    /// Its matrices among the layer's `bones`: one for each node that the weights count from.
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    /// Holds the bent mesh, in the instance's own space.
    Extent extent;
};

struct MeshInstance {
    /// The renderer keeps its copy of a mesh or texture for as long as the pointer has an owner. Neither may change.
    std::shared_ptr<const Mesh> mesh;
    /// It may mirror.
    glm::mat4 matrix{1};
    /// With an opacity under 1 it is see-through, and casts no shadow.
    Material material;
    /// Where its alpha is under a half, the surface is cut out.
    std::shared_ptr<const Image> texture;
    bool double_sided = false;
    Shadow shadow = Shadow::cast;
    std::optional<Skinning> skinning;
};

struct PointLight {
    Vec3 position{0};
    Color color;
    /// 1 is a room lamp.
    float intensity = 1;
    float range = 8;
    /// As a `Light` has them, about `direction`.
    std::optional<float> cone;
    float softness = 0;
    Vec3 direction{0, 0, -1};

    [[nodiscard]] static PointLight of(const Light& light, const Transform& place) {
        return {place.apply(light.offset), light.color, light.intensity, light.range, light.cone, light.softness,
                forward(place.rotation)};
    }
};

enum class Sprite { puff, spark, chip, star };

/// Faces the camera.
struct Particle {
    Vec3 position{0};
    /// Across.
    float size = 0.1F;
    Color color;
    Sprite sprite = Sprite::puff;
    /// At 0 daylight lights it; above, it shines.
    float glow = 0;
    float angle = 0;
    /// However far away, it is this large in a picture 1,080 pixels high.
    float least_pixels = 0;
};

/// A disc that lies on a surface.
struct Mark {
    Vec3 position{0};
    Vec3 normal{0, 1, 0};
    float size = 0.05F;
    Color color;
    MarkShape shape = MarkShape::hole;
    float angle = 0;
};

/// A glowing line that faces the camera: a beam, a tracer or a flying spark.
struct Ribbon {
    Vec3 from{0};
    Vec3 to{0};
    float width = 0.02F;
    Color color;
    float glow = 2;
    /// However far away, it is this wide in a picture 1,080 pixels high.
    float least_pixels = 0;
    /// Its opacity at `from`, as a share of that at `to`.
    float tail = 1;
};

/// UTF-8 in the matrix's XY plane, read from +Z and centred on the origin from top to bottom.
struct Lettering {
    std::string text;
    glm::mat4 matrix{1};
    /// The height of a line.
    float size = 0.2F;
    Color color;
    /// At 0 it is paint.
    float glow = 0;
    Font font = Font::bold;
    Align align = Align::center;
};

struct Layer {
    std::vector<MeshInstance> meshes;
    std::vector<Particle> particles;
    std::vector<Mark> marks;
    std::vector<Ribbon> ribbons;
    std::vector<Lettering> texts;
    std::vector<glm::mat4> bones;

    /// Where a vertex of one of its meshes is drawn.
    [[nodiscard]] Vec3 place_of(const MeshInstance& instance, std::size_t vertex) const;

    void clear() {
        meshes.clear();
        particles.clear();
        marks.clear();
        ribbons.clear();
        texts.clear();
        bones.clear();
    }
};

/// A lit screen in the player's hands. Its drawing becomes a texture, which is laid on at the window's own size and
/// colours, however small the world is drawn. So nothing but the overlay can cover it.
struct Display {
    Overlay drawing;
    glm::ivec2 pixels{1};
    /// From the square between -1 and 1 in X and Y, to the space of `Scene::first_person`.
    glm::mat4 matrix{1};
    float brightness = 1;
};

struct Scene {
    Camera camera;
    Environment environment;
    /// Clouds drift with it.
    float seconds = 0;
    std::vector<PointLight> lights;
    Layer world;
    /// In the camera's own space (right, up, back). It is lit as the world is, covers it, and casts no shadows.
    Layer first_person;
    std::optional<Display> display;
    Overlay overlay;

    /// Empties the lists, and keeps their memory.
    void clear() {
        lights.clear();
        world.clear();
        first_person.clear();
        display.reset();
        overlay.shapes.clear();
    }
};

}  // namespace enfilade
