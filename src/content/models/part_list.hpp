#pragma once

#include "enfilade/content/model.hpp"
#include "enfilade/content/shapes.hpp"

/// A model as content writes it.
namespace enfilade {

/// A part with no triangles.
struct PartMarker {
    static void describe(Fields<PartMarker>& fields);
};

struct PartRepeat {
    int count = 1;
    Vec3 step{0};
    Quat turn = unrotated;
    Vec3 around{0};

    static void describe(Fields<PartRepeat>& fields);
};

template <class Variant>
struct WithMarker;
template <class... Shapes>
struct WithMarker<std::variant<Shapes...>> {
    using Type = std::variant<Shapes..., PartMarker>;
};

struct ModelPart {
    WithMarker<Shape>::Type shape;
    Transform place;
    std::string name;
    std::string parent;
    std::optional<Vec3> pivot;
    bool mirror = false;
    PartRepeat repeat;
    std::string material;
    /// Each of these five replaces that of the named material, which a plain `Material` could not tell from a default.
    std::optional<Color> color;
    std::optional<float> roughness;
    std::optional<float> metal;
    std::optional<float> glow;
    std::optional<Pattern> pattern;
    float mottle = 0;

    static void describe(Fields<ModelPart>& fields);
};

struct ModelSource {
    std::string file;
    Quat rotation = unrotated;
    float scale = 1;
    std::vector<std::string> without;
    std::map<std::string, Material> materials;
    std::vector<ModelPart> parts;
    std::map<std::string, std::vector<ModelPart>> extras;

    static void describe(Fields<ModelSource>& fields);
};

/// Adds the source's parts to a model, which may hold those of a file.
void add_parts(Model& model, const ModelSource& source, Faults& faults);

/// `unknown part "x"`, and a hint.
[[nodiscard]] std::string unknown_part(const Model& model, std::string_view name);

}  // namespace enfilade
