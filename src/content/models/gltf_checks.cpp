#include "content/models/gltf_checks.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/text.hpp"

namespace enfilade {
namespace {

using Json = nlohmann::json;

constexpr std::uint64_t most_elements = 32'000'000;
constexpr int float_component = 5126;

const Json& list_of(const Json& owner, const char* key) {
    static const Json none = Json::array();
    return owner.contains(key) ? owner[key] : none;
}

/// A count, size or index. One that cannot be such comes back too large for any use, but too small to overflow.
std::uint64_t number_in(const Json& owner, const char* key) {
    constexpr std::uint64_t absurd = std::uint64_t{1} << 31;
    if (!owner.contains(key)) {
        return 0;
    }
    return owner[key].is_number_unsigned() ? std::min(owner[key].get<std::uint64_t>(), absurd) : absurd;
}

std::uint64_t component_bytes(const Json& accessor) {
    const std::uint64_t component = number_in(accessor, "componentType");
    return component <= 5121 ? 1 : component <= 5123 ? 2 : 4;
}

std::uint64_t element_bytes(const Json& accessor) {
    const auto type = accessor.at("type").get<std::string>();
    const std::uint64_t side = type.ends_with('4') ? 4 : type.ends_with('3') ? 3 : type.ends_with('2') ? 2 : 1;
    return component_bytes(accessor) * (type.starts_with("MAT") ? side * side : side);
}

bool fits(const Json& document, const Json& user, std::uint64_t count, std::uint64_t bytes) {
    const Json& view = document.at("bufferViews").at(number_in(user, "bufferView"));
    const std::uint64_t stride = std::max(bytes, number_in(view, "byteStride"));
    return count > 0 && number_in(user, "byteOffset") + stride * (count - 1) + bytes <= number_in(view, "byteLength");
}

bool fits(const Json& document, const Json& accessor) {
    const std::uint64_t bytes = element_bytes(accessor);
    if (accessor.contains("sparse")) {
        const Json& sparse = accessor["sparse"];
        const std::uint64_t count = number_in(sparse, "count");
        if (!fits(document, sparse.at("indices"), count, component_bytes(sparse["indices"])) ||
            !fits(document, sparse.at("values"), count, bytes)) {
            return false;
        }
    }
    return !accessor.contains("bufferView") || fits(document, accessor, number_in(accessor, "count"), bytes);
}

Result<> check_data(const Json& document) {
    for (const Json& view : list_of(document, "bufferViews")) {
        const Json& buffer = document.at("buffers").at(number_in(view, "buffer"));
        if (number_in(view, "byteOffset") + number_in(view, "byteLength") > number_in(buffer, "byteLength")) {
            return Error{"a buffer view runs past the end of its buffer"};
        }
    }
    std::uint64_t elements = 0;
    for (const Json& accessor : list_of(document, "accessors")) {
        elements += number_in(accessor, "count");
        if (elements > most_elements) {
            return Error{"its accessors hold more than " + std::to_string(most_elements) + " elements"};
        }
        if (!fits(document, accessor)) {
            return Error{"an accessor is empty, or runs past the end of its buffer view"};
        }
    }
    return {};
}

Result<> check_attribute(const std::string& name, const Json& accessor, std::uint64_t vertices) {
    const bool is_vector = name == "POSITION" || name == "NORMAL";
    const bool is_uv = name.starts_with("TEXCOORD");
    const bool is_four = name == "TANGENT" || name.starts_with("WEIGHT") || name.starts_with("JOINT");
    if (!is_vector && !is_uv && !is_four && !name.starts_with("COLOR")) {
        return {};
    }
    const Json& type = accessor.at("type");
    const bool suits = is_uv ? type == "VEC2" : (type == "VEC3" && !is_four) || (type == "VEC4" && !is_vector);
    if (!suits || number_in(accessor, "count") != vertices) {
        return Error{"a mesh's " + name + " has the wrong type or count"};
    }
    if (!name.starts_with("COLOR") && !name.starts_with("JOINT") && accessor.at("componentType") != float_component) {
        return Error{"a mesh's " + name + " is stored as integers; export it without quantisation"};
    }
    return {};
}

Result<> check_uses(const Json& document) {
    const auto accessor = [&](const Json& owner, const char* key) -> const Json& {
        return document.at("accessors").at(number_in(owner, key));
    };
    // assimp copies an accessor for each primitive that uses it.
    std::uint64_t used = 0;
    for (const Json& mesh : list_of(document, "meshes")) {
        for (const Json& primitive : mesh.at("primitives")) {
            const Json& attributes = primitive.at("attributes");
            const std::uint64_t vertices = number_in(accessor(attributes, "POSITION"), "count");
            used += vertices * attributes.size();
            used += primitive.contains("indices") ? number_in(accessor(primitive, "indices"), "count") : 0;
            if (used > most_elements) {
                return Error{"its meshes use more than " + std::to_string(most_elements) + " elements of accessors"};
            }
            for (const auto& entry : attributes.items()) {
                if (Result<> checked =
                        check_attribute(entry.key(), accessor(attributes, entry.key().c_str()), vertices);
                    !checked) {
                    return checked;
                }
            }
        }
    }
    return {};
}

Result<> check_skins(const Json& document) {
    for (const Json& skin : list_of(document, "skins")) {
        const Json& joints = skin.at("joints");
        if (joints.empty() ||
            !std::ranges::all_of(joints, [](const Json& joint) { return joint.is_number_unsigned(); })) {
            return Error{"a skin's joints are not a list of nodes"};
        }
        if (!skin.contains("inverseBindMatrices")) {
            continue;
        }
        const Json& matrices = document.at("accessors").at(number_in(skin, "inverseBindMatrices"));
        if (element_bytes(matrices) != 64 || number_in(matrices, "count") < joints.size()) {
            return Error{"a skin lacks a matrix for some of its joints"};
        }
    }
    return {};
}

}  // namespace

Result<> check_gltf(const Json& document) {
    const auto version = document.at("asset").at("version").get<std::string>();
    if (!version.starts_with("2.")) {
        return Error{"it is glTF version " + in_quotes(version) + ", but only version 2 can be read"};
    }
    for (const Json& required : list_of(document, "extensionsRequired")) {
        const auto name = required.get<std::string>();
        if (name != "KHR_texture_transform" && name != "KHR_lights_punctual" && !name.starts_with("KHR_materials_")) {
            return Error{"it needs the extension " + in_quotes(name) + "; export it without that"};
        }
    }
    const Result<> data = check_data(document);
    const Result<> uses = data ? check_uses(document) : data;
    return uses ? check_skins(document) : uses;
}

}  // namespace enfilade
