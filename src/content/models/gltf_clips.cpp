#include "content/models/gltf_clips.hpp"

#include <algorithm>
#include <cstring>

#include <nlohmann/json.hpp>

#include "core/text.hpp"

namespace enfilade {
namespace {

using Json = nlohmann::json;
using Channel = BoneTrack::Channel;
using Curve = BoneTrack::Curve;

constexpr std::size_t most_keys = 8'000'000;
constexpr float largest_value = 1e9F;

Bytes from_base64(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Bytes bytes;
    std::uint32_t bits = 0;
    int count = 0;
    for (const char letter : text) {
        if (const std::size_t digit = digits.find(letter); digit != std::string_view::npos) {
            bits = (bits << 6U) | static_cast<std::uint32_t>(digit);
            count += 6;
        }
        if (count >= 8) {
            count -= 8;
            bytes.push_back(static_cast<std::byte>(bits >> static_cast<unsigned>(count)));
        }
    }
    return bytes;
}

/// An integer stands for a share of its largest value.
template <class Number>
float number_at(const std::byte* bytes) {
    Number number{};
    std::memcpy(&number, bytes, sizeof number);
    if constexpr (std::is_integral_v<Number>) {
        return std::max(static_cast<float>(number) / std::numeric_limits<Number>::max(), -1.0F);
    } else {
        return number;
    }
}

struct Encoding {
    int code;
    std::size_t size;
    float (*read)(const std::byte*);
};
constexpr std::array<Encoding, 5> encodings{{{5120, 1, number_at<std::int8_t>},
                                             {5121, 1, number_at<std::uint8_t>},
                                             {5122, 2, number_at<std::int16_t>},
                                             {5123, 2, number_at<std::uint16_t>},
                                             {5126, 4, number_at<float>}}};

class ClipReader {
public:
    ClipReader(const Json& json, const GltfDocument& document) : json_(json), document_(document) {}

    Result<AnimationClip> clip(const Json& animation) {
        AnimationClip read;
        for (const Json& channel : animation.at("channels")) {
            const Json& target = channel.at("target");
            const auto path = target.at("path").get<std::string>();
            if (!target.contains("node") || (path != "translation" && path != "rotation" && path != "scale")) {
                continue;
            }
            const auto node = target["node"].get<std::size_t>();
            if (node >= document_.node_names.size()) {
                return Error{"moves a node that does not exist"};
            }
            const Channel moved = path == "rotation" ? Channel::rotation
                                  : path == "scale"  ? Channel::scale
                                                     : Channel::position;
            BoneTrack& track = read.tracks.emplace_back(BoneTrack{static_cast<std::uint32_t>(node), moved});
            Result<> done = read_keys(animation.at("samplers").at(channel.at("sampler").get<std::size_t>()), track);
            done = done ? measure_from_rest(json_["nodes"][node], path, track) : done;
            if (!done) {
                return done.error();
            }
            read.duration = std::max(read.duration, track.times.back());
        }
        return read;
    }

private:
    const Bytes& buffer(std::size_t index) {
        const auto& uri = json_.at("buffers").at(index).at("uri").get_ref<const std::string&>();
        if (const auto file = document_.files.find(uri); file != document_.files.end()) {
            return file->second;
        }
        const auto [entry, added] = decoded_.try_emplace(index);
        if (added) {
            entry->second = from_base64(std::string_view(uri).substr(uri.find(',') + 1));
        }
        return entry->second;
    }

    Result<std::vector<glm::vec4>> numbers(const Json& index, std::size_t width) {
        const Json& accessor = json_.at("accessors").at(index.get<std::size_t>());
        const auto encoding = std::ranges::find(encodings, accessor.at("componentType").get<int>(), &Encoding::code);
        if (accessor.at("type") != (width == 1 ? "SCALAR" : "VEC" + std::to_string(width)) ||
            encoding == encodings.end() || (width != 4 && encoding->size != sizeof(float))) {
            return Error{"has keys of the wrong type"};
        }
        if (accessor.contains("sparse") || !accessor.contains("bufferView")) {
            return Error{"keeps its keys in a sparse accessor; export it without those"};
        }
        const Json& view = json_.at("bufferViews").at(accessor["bufferView"].get<std::size_t>());
        const Bytes& bytes = buffer(view.at("buffer").get<std::size_t>());
        const auto count = accessor.at("count").get<std::size_t>();
        const std::size_t first =
            view.value("byteOffset", std::size_t{0}) + accessor.value("byteOffset", std::size_t{0});
        const std::size_t stride = std::max(view.value("byteStride", std::size_t{0}), width * encoding->size);
        keys_ += count;
        if (keys_ > most_keys) {
            return Error{"takes the file past " + std::to_string(most_keys) + " keys"};
        }
        if (first + (stride * (count - 1)) + (width * encoding->size) > bytes.size()) {
            return Error{"runs past the end of its buffer"};
        }
        std::vector<glm::vec4> values(count, glm::vec4(0));
        for (std::size_t i = 0; i < count * width; ++i) {
            const float number = encoding->read(&bytes[first + (i / width * stride) + (i % width * encoding->size)]);
            if (!(std::abs(number) < largest_value)) {
                return Error{"has a key that is not a finite number"};
            }
            values[i / width][static_cast<int>(i % width)] = number;
        }
        return values;
    }

    Result<> read_keys(const Json& sampler, BoneTrack& track) {
        const std::string curve = sampler.value("interpolation", "LINEAR");
        if (curve != "LINEAR" && curve != "STEP" && curve != "CUBICSPLINE") {
            return Error{"has the unknown interpolation " + in_quotes(curve)};
        }
        track.curve = curve == "LINEAR" ? Curve::linear : curve == "STEP" ? Curve::step : Curve::cubic;
        const Result<std::vector<glm::vec4>> times = numbers(sampler.at("input"), 1);
        Result<std::vector<glm::vec4>> values =
            numbers(sampler.at("output"), track.channel == Channel::rotation ? 4 : 3);
        if (!times || !values) {
            return times ? values.error() : times.error();
        }
        for (const glm::vec4& time : *times) {
            track.times.push_back(time.x);
        }
        track.values = *std::move(values);
        if (track.times.front() < 0 || !std::ranges::is_sorted(track.times)) {
            return Error{"has times that are negative or out of order"};
        }
        if (track.values.size() != track.times.size() * (track.curve == Curve::cubic ? 3 : 1)) {
            return Error{"does not have a value for each of its times"};
        }
        return {};
    }

    /// A file says where a node is, and a track how far that is from where it rests. Each change is linear, so it suits
    /// the slopes of a cubic curve too.
    static Result<> measure_from_rest(const Json& node, const std::string& path, BoneTrack& track) {
        if (node.contains("matrix")) {
            return Error{"moves a node that is placed by a matrix"};
        }
        glm::vec4 rest = track.channel == Channel::scale ? glm::vec4(1) : glm::vec4(0, 0, 0, 1);
        for (int i = 0; node.contains(path) && i < (track.channel == Channel::rotation ? 4 : 3); ++i) {
            rest[i] = node[path].at(i).get<float>();
        }
        const Quat unturn = glm::conjugate(glm::normalize(Quat(rest.w, rest.x, rest.y, rest.z)));
        for (std::size_t i = 0; i < track.values.size(); ++i) {
            glm::vec4& value = track.values[i];
            if (track.channel == Channel::rotation) {
                const Quat turn = Quat(value.w, value.x, value.y, value.z) * unturn;
                value = {turn.x, turn.y, turn.z, turn.w};
            } else if (track.channel == Channel::scale) {
                // What is flat at rest has no shape left to grow.
                value /= glm::mix(rest, glm::vec4(1), glm::lessThan(glm::abs(rest), glm::vec4(1 / largest_value)));
            } else if (track.curve != Curve::cubic || i % 3 == 1) {
                value -= rest;
            }
        }
        return {};
    }

    const Json& json_;
    const GltfDocument& document_;
    std::map<std::size_t, Bytes> decoded_;
    std::size_t keys_ = 0;
};

void name_node(GltfDocument& document, std::size_t node) {
    if (node < document.node_names.size() && document.node_names[node].empty()) {
        document.node_names[node] = "node_" + std::to_string(node);
    }
}

}  // namespace

Result<> read_clips(const Json& json, GltfDocument& document) {
    for (const Json& skin : json.value("skins", Json::array())) {
        for (const Json& joint : skin.at("joints")) {
            name_node(document, joint.get<std::size_t>());
        }
    }
    ClipReader reader(json, document);
    for (const Json& animation : json.value("animations", Json::array())) {
        std::string name = animation.value("name", "");
        if (name.empty() || std::ranges::find(document.clips, name, &AnimationClip::name) != document.clips.end()) {
            name = (name.empty() ? "clip" : name) + "_" + std::to_string(document.clips.size());
        }
        Result<AnimationClip> clip = reader.clip(animation);
        if (!clip) {
            return Error{"its animation " + in_quotes(name) + " " + clip.error().message};
        }
        clip->name = name;
        for (const BoneTrack& track : document.clips.emplace_back(*std::move(clip)).tracks) {
            name_node(document, track.bone);
        }
    }
    return {};
}

}  // namespace enfilade
