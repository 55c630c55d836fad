#include "features/presentation/wav.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace enfilade {
namespace {

using Span = std::span<const std::byte>;

constexpr std::uint64_t pcm = 1;
constexpr std::uint64_t floating = 3;
constexpr std::uint64_t extensible = 0xFFFE;
/// What a recorder leaves as the length of data that it wrote to a pipe.
constexpr std::uint64_t unknown_length = 0x7FFF'F000;

struct Format {
    bool is_float = false;
    std::size_t channels = 0;
    std::size_t width = 0;
    int rate = 0;
};

std::uint64_t number_of(Span bytes) {
    std::uint64_t number = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        number |= std::to_integer<std::uint64_t>(bytes[i]) << (8 * i);
    }
    return number;
}

std::string_view tag_at(Span bytes, std::size_t offset) {
    return {reinterpret_cast<const char*>(bytes.data()) + offset, 4};
}

Result<Format> read_format(Span chunk) {
    if (chunk.size() < 16) {
        return Error{"its format is cut short"};
    }
    std::uint64_t encoding = number_of(chunk.first(2));
    if (encoding == extensible && chunk.size() >= 26) {
        encoding = number_of(chunk.subspan(24, 2));
    }
    const std::uint64_t channels = number_of(chunk.subspan(2, 2));
    const std::uint64_t rate = number_of(chunk.subspan(4, 4));
    const std::uint64_t bits = number_of(chunk.subspan(14, 2));
    if (encoding != pcm && encoding != floating) {
        return Error{"it is compressed (format " + std::to_string(encoding) + "); export it as PCM or float"};
    }
    if (encoding == pcm ? bits < 8 || bits > 32 : bits != 32 && bits != 64) {
        return Error{"its samples have " + std::to_string(bits) + " bits; export it as 16-bit PCM"};
    }
    if (channels == 0) {
        return Error{"it has no channels"};
    }
    if (rate < 1000 || rate > 384'000) {
        return Error{"it has " + std::to_string(rate) + " samples a second, but must have 1000 to 384000"};
    }
    return Format{encoding == floating, channels, (bits + 7) / 8, static_cast<int>(rate)};
}

double sample_of(Span bytes, bool is_float) {
    const std::uint64_t bits = number_of(bytes);
    if (is_float) {
        return bytes.size() == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits)) : std::bit_cast<double>(bits);
    }
    if (bytes.size() == 1) {
        return (static_cast<double>(bits) - 128) / 128;
    }
    return static_cast<double>(static_cast<std::int64_t>(bits << (64 - 8 * bytes.size()))) * 0x1p-63;
}

Result<Clip> read_samples(Span data, const Format& format) {
    Clip clip{format.rate, std::vector<float>(data.size() / (format.channels * format.width))};
    for (float& sample : clip.samples) {
        double sum = 0;
        for (std::size_t channel = 0; channel < format.channels; ++channel) {
            sum += sample_of(data.first(format.width), format.is_float);
            data = data.subspan(format.width);
        }
        if (!std::isfinite(sum)) {
            return Error{"a sample is not a finite number"};
        }
        sample = static_cast<float>(std::clamp(sum / static_cast<double>(format.channels), -1.0, 1.0));
    }
    return clip.samples.empty() ? Result<Clip>(Error{"it has no samples"}) : std::move(clip);
}

}  // namespace

Result<Clip> decode_wav(Span bytes) {
    if (bytes.size() < 12 || tag_at(bytes, 0) != "RIFF" || tag_at(bytes, 8) != "WAVE") {
        return Error{"it is not a WAV file"};
    }
    Result<Format> format = Error{"it has no format before its samples"};
    for (std::size_t at = 12; at + 8 <= bytes.size();) {
        const std::string_view tag = tag_at(bytes, at);
        const std::uint64_t length = number_of(bytes.subspan(at + 4, 4));
        const Span rest = bytes.subspan(at + 8);
        if (length > rest.size() && (tag != "data" || length < unknown_length)) {
            break;
        }
        const Span chunk = rest.first(std::min<std::size_t>(length, rest.size()));
        if (tag == "fmt ") {
            format = read_format(chunk);
        } else if (tag == "data") {
            return format ? read_samples(chunk, *format) : format.error();
        }
        at += 8 + length + length % 2;
    }
    return Error{"it is cut short"};
}

}  // namespace enfilade
