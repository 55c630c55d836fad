#include "content/models/gltf_document.hpp"

#include <algorithm>
#include <charconv>
#include <filesystem>

#include <glm/mat4x4.hpp>
#include <nlohmann/json.hpp>

#include "content/models/gltf_checks.hpp"
#include "content/models/gltf_clips.hpp"
#include "core/text.hpp"

namespace enfilade {
namespace {

using Json = nlohmann::json;

constexpr int deepest_json = 64;
constexpr int deepest_node = 256;

struct Chunks {
    std::string_view json;
    std::optional<std::span<const std::byte>> binary;
};

std::string_view as_text(std::span<const std::byte> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::size_t word_at(std::span<const std::byte> bytes, std::size_t offset) {
    std::size_t word = 0;
    for (std::size_t i = 0; i < 4; ++i) {
        word |= std::to_integer<std::size_t>(bytes[offset + i]) << (8 * i);
    }
    return word;
}

Result<Chunks> split(std::span<const std::byte> bytes) {
    if (!as_text(bytes).starts_with("glTF")) {
        return Chunks{as_text(bytes)};
    }
    const Error cut_short{"it is cut short"};
    if (bytes.size() < 20 || word_at(bytes, 8) > bytes.size()) {
        return cut_short;
    }
    if (word_at(bytes, 4) != 2) {
        return Error{"it is glTF version " + std::to_string(word_at(bytes, 4)) + ", but only version 2 can be read"};
    }
    Chunks chunks;
    for (std::size_t at = 12; at + 8 <= word_at(bytes, 8); at += 8 + word_at(bytes, at)) {
        if (word_at(bytes, at) > bytes.size() - at - 8) {
            return cut_short;
        }
        const std::string_view type = as_text(bytes.subspan(at + 4, 3));
        const auto data = bytes.subspan(at + 8, word_at(bytes, at));
        if (type == "JSO") {
            chunks.json = as_text(data);
        } else if (type == "BIN") {
            chunks.binary = data;
        }
    }
    return chunks;
}

/// The document's list under a key, made empty if it has none.
Json::array_t& list_in(Json& json, const char* key) {
    return json.emplace(key, Json::array()).first->get_ref<Json::array_t&>();
}

/// glTF lets a skin leave out matrices that are all identity, but assimp does not.
void add_bind_matrices(Json& json, std::map<std::string, Bytes>& files) {
    const glm::mat4 identity(1);
    const auto one = std::as_bytes(std::span(&identity, 1));
    for (Json& skin : list_in(json, "skins")) {
        if (skin.contains("inverseBindMatrices")) {
            continue;
        }
        const std::size_t buffer = json["buffers"].size();
        const std::size_t joints = skin.at("joints").size();
        const std::string key = "buffer" + std::to_string(buffer);
        for (std::size_t i = 0; i < joints; ++i) {
            files[key].insert(files[key].end(), one.begin(), one.end());
        }
        skin["inverseBindMatrices"] = json["accessors"].size();
        json["accessors"].push_back(
            {{"bufferView", json["bufferViews"].size()}, {"componentType", 5126}, {"count", joints}, {"type", "MAT4"}});
        json["bufferViews"].push_back({{"buffer", buffer}, {"byteLength", files[key].size()}});
        json["buffers"].push_back({{"uri", key}, {"byteLength", files[key].size()}});
    }
}

void drop_morphs(Json& json) {
    for (Json& mesh : list_in(json, "meshes")) {
        for (Json& primitive : list_in(mesh, "primitives")) {
            primitive.erase("targets");
        }
    }
}

/// A picture is known by its bytes, and assimp cannot cope with an odd media type.
void plain_media_types(Json& json) {
    for (Json& image : list_in(json, "images")) {
        image["mimeType"] = "image/png";
        if (const std::string uri = image.value("uri", ""); uri.starts_with("data:")) {
            image["uri"] = "data:image/png;base64," + uri.substr(uri.find(',') + 1);
        }
    }
}

Result<> number_nodes(Json::array_t& nodes, std::vector<std::string>& names) {
    std::vector<std::optional<std::size_t>> parents(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        names.push_back(nodes[i].value("name", ""));
        nodes[i]["name"] = std::to_string(i);
        for (const std::size_t child : nodes[i].value("children", std::vector<std::size_t>())) {
            if (child >= nodes.size() || parents[child]) {
                return Error{"node " + std::to_string(child) + " is missing or has two parents"};
            }
            parents[child] = i;
        }
    }
    for (std::optional<std::size_t> above : parents) {
        for (int depth = 0; above; above = parents[*above]) {
            if (++depth > deepest_node) {
                return Error{"its nodes form a circle, or nest more than " + std::to_string(deepest_node) + " deep"};
            }
        }
    }
    return {};
}

Result<> gather_buffers(Json::array_t& buffers, const Chunks& chunks, const std::string& path,
                        const Preparation::FileReader& read, std::map<std::string, Bytes>& files) {
    for (std::size_t i = 0; i < buffers.size(); ++i) {
        const std::string uri = buffers[i].value("uri", "");
        if (uri.starts_with("data:")) {
            continue;
        }
        const std::string buffer = "its buffer " + (uri.empty() ? std::to_string(i) : in_quotes(uri));
        if (uri.empty() && (i > 0 || !chunks.binary)) {
            return Error{buffer + " has no data"};
        }
        Result<Bytes> bytes =
            uri.empty() ? Bytes(chunks.binary->begin(), chunks.binary->end()) : read_beside(path, uri, read);
        if (!bytes) {
            return Error{buffer + " cannot be read: " + bytes.error().message};
        }
        if (bytes->size() < buffers[i].at("byteLength").get<std::uint64_t>()) {
            return Error{buffer + " is cut short"};
        }
        const std::string key = "buffer" + std::to_string(i);
        buffers[i]["uri"] = key;
        files[key] = *std::move(bytes);
    }
    return {};
}

Result<GltfDocument> vet(const Chunks& chunks, const std::string& path, const Preparation::FileReader& read) {
    bool too_deep = false;
    Json json = Json::parse(chunks.json, [&](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        too_deep = too_deep || depth > deepest_json;
        return !too_deep;
    });
    if (!too_deep && !json.contains("asset")) {
        return Error{"it is JSON, but not glTF"};
    }
    if (too_deep) {
        return Error{"its JSON nests more than " + std::to_string(deepest_json) + " deep"};
    }
    drop_morphs(json);
    plain_media_types(json);
    GltfDocument document;
    Result<> vetted = check_gltf(json);
    if (vetted) {
        vetted = number_nodes(list_in(json, "nodes"), document.node_names);
    }
    if (vetted) {
        vetted = gather_buffers(list_in(json, "buffers"), chunks, path, read, document.files);
    }
    if (vetted) {
        vetted = read_clips(json, document);
    }
    if (!vetted) {
        return vetted.error();
    }
    json.erase("animations");
    add_bind_matrices(json, document.files);
    document.json = json.dump();
    return document;
}

std::string unescaped(std::string_view uri) {
    std::string text;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        const char* digits = uri.data() + i + 1;
        unsigned code = 0;
        if (uri[i] == '%' && i + 2 < uri.size() && std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2 &&
            code != 0) {
            text += static_cast<char>(code);
            i += 2;
        } else {
            text += uri[i];
        }
    }
    return text;
}

}  // namespace

Result<Bytes> read_beside(const std::string& path, std::string_view uri, const Preparation::FileReader& read) {
    std::string relative = unescaped(uri);
    std::ranges::replace(relative, '\\', '/');
    if (relative.starts_with('/') || relative.find(':') < relative.find('/')) {
        return Error{"the path must be relative to the model"};
    }
    return read((std::filesystem::path(path).parent_path() / relative).lexically_normal().generic_string());
}

Result<GltfDocument> read_gltf_document(const std::string& path, const Preparation::FileReader& read) {
    const Result<Bytes> bytes = read(path);
    if (!bytes) {
        return bytes.error();
    }
    const Result<Chunks> chunks = split(*bytes);
    if (!chunks) {
        return chunks.error();
    }
    try {
        return vet(*chunks, path, read);
    } catch (const Json::parse_error& error) {
        return Error{"it is not glTF: its JSON goes wrong at byte " + std::to_string(error.byte)};
    } catch (const Json::exception& error) {
        const std::string_view cause = error.what();
        return Error{"it is not valid glTF:" + std::string(cause.substr(cause.find(']') + 1))};
    }
}

}  // namespace enfilade
