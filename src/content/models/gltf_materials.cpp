#include "content/models/gltf_materials.hpp"

#include <algorithm>
#include <cmath>

#include <assimp/GltfMaterial.h>
#include <assimp/scene.h>

#include "content/models/gltf_document.hpp"
#include "content/models/image.hpp"
#include "core/text.hpp"

namespace enfilade {
namespace {

constexpr std::size_t most_texture_bytes = std::size_t{512} << 20;

template <class T>
T property(const aiMaterial& material, const char* key, unsigned type, unsigned index, T fallback) {
    material.Get(key, type, index, fallback);
    return fallback;
}

std::string texture_of(const aiMaterial& material, aiTextureType type) {
    return property(material, AI_MATKEY_TEXTURE(type, 0), aiString()).C_Str();
}

float brightest(Vec3 light) {
    return std::max({light.r, light.g, light.b});
}

Material material_of(const aiMaterial& source, bool is_opaque) {
    Material material;
    const aiColor4D base = property(source, AI_MATKEY_COLOR_DIFFUSE, aiColor4D(1));
    Vec3 color(base.r, base.g, base.b);
    // A factor that scales a map which is not drawn would apply the map's extreme everywhere.
    if (texture_of(source, aiTextureType_METALNESS).empty()) {
        material.roughness = std::clamp(property(source, AI_MATKEY_ROUGHNESS_FACTOR, 1.0F), 0.0F, 1.0F);
        material.metal = std::clamp(property(source, AI_MATKEY_METALLIC_FACTOR, 0.0F), 0.0F, 1.0F);
    }
    const aiColor4D emissive = property(source, AI_MATKEY_COLOR_EMISSIVE, aiColor4D(0));
    const Vec3 shine = Vec3(emissive.r, emissive.g, emissive.b) * property(source, AI_MATKEY_EMISSIVE_INTENSITY, 1.0F);
    const std::string shine_map = texture_of(source, aiTextureType_EMISSIVE);
    if (brightest(shine) > 0 && (shine_map.empty() || shine_map == texture_of(source, aiTextureType_DIFFUSE))) {
        // A material shines in its own colour, so the stronger of the two gives the hue.
        if (brightest(shine) >= brightest(color)) {
            color = shine / std::max(1.0F, brightest(shine));
        }
        material.glow = std::min(brightest(shine) / brightest(color), 100.0F);
    }
    material.color = from_linear(color, is_opaque ? 1 : base.a);
    return material;
}

/// KHR_texture_transform as the file gives it. assimp restates it for coordinates that run upward and turn about the
/// middle of the picture.
glm::mat3x2 uv_transform_of(const aiMaterial& material) {
    const aiUVTransform given = property(material, AI_MATKEY_UVTRANSFORM(aiTextureType_DIFFUSE, 0), aiUVTransform());
    const Vec2 scale(given.mScaling.x, given.mScaling.y);
    const float cos = std::cos(-given.mRotation);
    const float sin = std::sin(-given.mRotation);
    const Vec2 offset(given.mTranslation.x - scale.x / 2 * (sin - cos + 1),
                      scale.y / 2 * (sin + cos - 1) + 1 - scale.y - given.mTranslation.y);
    return {Vec2(cos, -sin) * scale.x, Vec2(sin, cos) * scale.y, offset};
}

Result<Image> read_texture(const aiScene& scene, const std::string& name, const std::string& path,
                           const Preparation::FileReader& read) {
    if (const aiTexture* embedded = name.starts_with('*') ? scene.GetEmbeddedTexture(name.c_str()) : nullptr) {
        return decode_image({reinterpret_cast<const std::byte*>(embedded->pcData), embedded->mWidth});
    }
    const Result<Bytes> bytes = read_beside(path, name, read);
    return bytes ? decode_image(*bytes) : bytes.error();
}

void make_opaque(Image& image) {
    for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += 4) {
        image.rgba[alpha] = 255;
    }
}

}  // namespace

Color from_linear(Vec3 light, float alpha) {
    const auto encode = [](float value) {
        if (value >= 1) {
            return 1.0F;
        }
        return value > 0.0031308F ? 1.055F * std::pow(value, 1 / 2.4F) - 0.055F : std::max(0.0F, 12.92F * value);
    };
    return {encode(light.r), encode(light.g), encode(light.b), std::max(0.0F, std::min(1.0F, alpha))};
}

Result<std::vector<GltfLook>> read_looks(const aiScene& scene, const std::string& path,
                                         const Preparation::FileReader& read) {
    std::vector<GltfLook> looks;
    std::map<std::pair<std::string, bool>, std::shared_ptr<const Image>> textures;
    std::size_t texture_bytes = 0;
    for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials)) {
        const bool is_opaque = property(*material, AI_MATKEY_GLTF_ALPHAMODE, aiString("OPAQUE")) == aiString("OPAQUE");
        GltfLook& look = looks.emplace_back();
        look.piece.material = material_of(*material, is_opaque);
        look.piece.double_sided = property(*material, AI_MATKEY_TWOSIDED, false);
        const std::string name = texture_of(*material, aiTextureType_DIFFUSE);
        if (name.empty()) {
            continue;
        }
        std::shared_ptr<const Image>& texture = textures[{name, is_opaque}];
        if (!texture) {
            Result<Image> image = read_texture(scene, name, path, read);
            if (!image) {
                return Error{(name.starts_with('*') ? "an embedded texture" : "its texture " + in_quotes(name)) +
                             " cannot be read: " + image.error().message};
            }
            texture_bytes += image->rgba.size();
            if (texture_bytes > most_texture_bytes) {
                return Error{"its textures take more than " + std::to_string(most_texture_bytes >> 20) + " MiB"};
            }
            if (is_opaque) {
                make_opaque(*image);
            }
            texture = std::make_shared<const Image>(*std::move(image));
        }
        look.piece.texture = texture;
        look.uv_set = property(*material, AI_MATKEY_UVWSRC(aiTextureType_DIFFUSE, 0), 0);
        look.uv_transform = uv_transform_of(*material);
    }
    // assimp puts last the material for meshes that name none. glTF makes that bare metal, which suits no plain model.
    if (!looks.empty()) {
        looks.back().piece.material = {.color = {}};
    }
    return looks;
}

}  // namespace enfilade
