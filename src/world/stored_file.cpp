#include "world/stored_file.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <fstream>

#include <xxhash.h>
#include <zstd.h>

#include "core/files.hpp"
#include "world/durable.hpp"

namespace enfilade {
namespace {

constexpr std::string_view magic = "ENFILADE";
constexpr std::size_t largest = std::size_t{256} << 20U;
/// The best that zstd can do is four bytes for a block of 128 KiB.
constexpr std::size_t best_ratio = 32'768;

struct Header {
    std::array<char, 8> magic{};
    std::array<char, 4> tag{};
    std::uint32_t version = 0;
    std::uint64_t packed_size = 0;
    std::uint64_t size = 0;
    /// Of the fields above and the packed data.
    std::uint64_t checksum = 0;

    bool is_ours() const { return std::ranges::equal(magic, enfilade::magic); }
    bool is(const FileFormat& format) const { return is_ours() && std::ranges::equal(tag, format.tag); }
    std::uint64_t checksum_with(std::span<const std::byte> packed) const {
        return XXH3_64bits_withSeed(packed.data(), packed.size(), XXH3_64bits(this, offsetof(Header, checksum)));
    }
};
static_assert(sizeof(Header) == 40);

Result<Bytes> unpack(std::span<const std::byte> file, const FileFormat& format) {
    const std::string noun(format.noun);
    Header header;
    std::ranges::copy(file.first(std::min(file.size(), sizeof(header))), reinterpret_cast<std::byte*>(&header));
    if (file.empty()) {
        return Error{"the file is empty"};
    }
    if (!header.is_ours() || (file.size() >= sizeof(header) && !header.is(format))) {
        return Error{header.is_ours() ? "this is an Enfilade file, but not a " + noun
                                      : "this is not an Enfilade " + noun};
    }
    if (header.version > format.version) {
        return Error{"the " + noun + " has format " + std::to_string(header.version) +
                     ", and this program reads up to " + std::to_string(format.version) + "; use a newer Enfilade"};
    }
    if (file.size() < sizeof(header) || file.size() - sizeof(header) < header.packed_size) {
        return Error{"the " + noun + " is damaged: it is cut short"};
    }
    const std::span<const std::byte> packed = file.subspan(sizeof(header));
    if (header.checksum != header.checksum_with(packed) || header.packed_size != packed.size()) {
        return Error{"the " + noun + " is damaged: its checksum does not match"};
    }
    if (header.size > largest) {
        return Error{"the " + noun + " unpacks to more than the limit of 256 MiB"};
    }
    Bytes data(std::min<std::size_t>(header.size, packed.size() * best_ratio));
    if (ZSTD_decompress(data.data(), data.size(), packed.data(), packed.size()) != header.size) {
        return Error{"the " + noun + " is damaged: it does not unpack"};
    }
    return data;
}

}  // namespace

std::optional<std::uint32_t> stored_version(const std::filesystem::path& path, const FileFormat& format) {
    Header header;
    if (std::error_code error; std::filesystem::is_regular_file(path, error)) {
        std::ifstream(path, std::ios::binary).read(reinterpret_cast<char*>(&header), sizeof(header));
    }
    return header.is(format) ? std::optional(header.version) : std::nullopt;
}

Result<> write_stored(const std::filesystem::path& path, const FileFormat& format, std::span<const std::byte> data) {
    if (stored_version(path, format).value_or(0) > format.version) {
        return Error{path.string() + ": a newer Enfilade wrote this file, so it is left as it is"};
    }
    if (data.size() > largest) {
        return Error{path.string() + ": the " + std::string(format.noun) + " is larger than the limit of 256 MiB"};
    }
    Header header{.version = format.version, .size = data.size()};
    std::ranges::copy(magic, header.magic.begin());
    std::ranges::copy(format.tag, header.tag.begin());
    Bytes file(sizeof(header) + ZSTD_compressBound(data.size()));
    const std::span<std::byte> room = std::span(file).subspan(sizeof(header));
    header.packed_size = ZSTD_compress(room.data(), room.size(), data.data(), data.size(), ZSTD_CLEVEL_DEFAULT);
    ensure(ZSTD_isError(header.packed_size) == 0, "zstd fails although it has room");
    header.checksum = header.checksum_with(room.first(header.packed_size));
    std::memcpy(file.data(), &header, sizeof(header));
    return write_durably(path, std::span(file).first(sizeof(header) + header.packed_size));
}

Result<Bytes> read_stored(const std::filesystem::path& path, const FileFormat& format) {
    Result<Bytes> data = read_file(path, sizeof(Header) + ZSTD_compressBound(largest));
    if (data) {
        data = unpack(*data, format);
    }
    if (!data) {
        return Error{path.string() + ": " + data.error().message};
    }
    return data;
}

}  // namespace enfilade
