#pragma once

#include <nlohmann/json.hpp>

#include "support/scratch.hpp"

namespace enfilade::test {

/// A glTF file for a test to change. It starts as one triangle that faces +Z.
struct SampleGltf {
    nlohmann::json json = R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
                              "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{}]}]})"_json;
    std::string buffer;

    SampleGltf() { primitive()["attributes"]["POSITION"] = add<float>("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0}); }

    nlohmann::json& primitive() { return json["meshes"][0]["primitives"][0]; }

    std::size_t add_view(std::string_view bytes) {
        json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", bytes.size()}});
        buffer.append(bytes).append(-bytes.size() % 4, '\0');
        json["buffers"] = {{{"byteLength", buffer.size()}}};
        return json["bufferViews"].size() - 1;
    }

    /// Adds an accessor of floats or 16-bit numbers.
    template <class T>
    std::size_t add(std::string_view type, const std::vector<T>& numbers) {
        const std::size_t width = type == "SCALAR" ? 1 : type == "MAT4" ? 16 : type.back() - '0';
        const std::size_t view = add_view({reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(T)});
        json["accessors"].push_back({{"bufferView", view},
                                     {"componentType", sizeof(T) == 4 ? 5126 : 5123},
                                     {"count", numbers.size() / width},
                                     {"type", type}});
        return json["accessors"].size() - 1;
    }

    /// Its buffer goes beside it, with ".bin" added to the name.
    std::filesystem::path write(const Scratch& folder, const std::string& name) const {
        nlohmann::json linked = json;
        linked["buffers"][0]["uri"] = folder.write(name + ".bin", buffer).filename().string();
        return folder.write(name, linked.dump());
    }

    std::string glb() const {
        const auto word = [](std::size_t value) {
            return std::string{static_cast<char>(value), static_cast<char>(value >> 8), 0, 0};
        };
        std::string text = json.dump();
        text.append(-text.size() % 4, ' ');
        const std::string chunks = word(text.size()) + "JSON" + text + word(buffer.size()) + "BIN" + '\0' + buffer;
        return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
    }
};

}  // namespace enfilade::test
