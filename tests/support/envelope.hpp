#pragma once

#include <cstdint>
#include <cstring>
#include <string>

#include <xxhash.h>
#include <zstd.h>

/// The envelope of stored files, made as docs/formats.md describes it and with none of the program's code.
namespace enfilade::test {

/// Gives a file of 40 bytes or more the packed size and checksum that it should have.
inline std::string sealed(std::string file) {
    const std::uint64_t packed = file.size() - 40;
    std::memcpy(file.data() + 16, &packed, 8);
    const std::uint64_t checksum = XXH3_64bits_withSeed(file.data() + 40, packed, XXH3_64bits(file.data(), 32));
    std::memcpy(file.data() + 32, &checksum, 8);
    return file;
}

/// A file of version 1.
inline std::string enveloped(std::string_view tag, std::string_view data) {
    std::string file = "ENFILADE" + std::string(tag) + '\1';
    file.resize(40 + ZSTD_compressBound(data.size()));
    file.resize(40 + ZSTD_compress(file.data() + 40, file.size() - 40, data.data(), data.size(), 1));
    const std::uint64_t size = data.size();
    std::memcpy(file.data() + 24, &size, 8);
    return sealed(std::move(file));
}

}  // namespace enfilade::test
