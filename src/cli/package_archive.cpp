#include "cli/package_archive.hpp"

#include <algorithm>
#include <format>

#define ZLIB_CONST
#include <zlib.h>

namespace enfilade {
namespace {

constexpr std::size_t tar_block = 512;
/// A longer name or link goes into an entry of its own, ahead of the one that it belongs to, as GNU tar has it.
constexpr std::size_t longest_tar_name = 99;

}  // namespace

struct TarArchive::Stream : z_stream {};

TarArchive::TarArchive() : stream_(std::make_unique<Stream>()) {
    constexpr int gzip_window = 16 + MAX_WBITS;
    if (deflateInit2(stream_.get(), Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_window, 8, Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
}

TarArchive::~TarArchive() {
    deflateEnd(stream_.get());
}

void TarArchive::add_file(std::string_view path, std::span<const std::byte> data, bool executable) {
    add_entry('0', path, "", executable ? 0755 : 0644, data);
}

void TarArchive::add_link(std::string_view path, std::string_view target) {
    add_entry('2', path, target, 0777, {});
}

const Bytes& TarArchive::finish() {
    compress_more(Bytes(2 * tar_block), Z_FINISH);
    return bytes_;
}

void TarArchive::add_entry(char sort, std::string_view path, std::string_view target, unsigned mode,
                           std::span<const std::byte> data) {
    for (const auto& [long_sort, name] : {std::pair('L', path), std::pair('K', target)}) {
        if (name.size() > longest_tar_name) {
            const std::string ended = std::string(name) + '\0';
            add_entry(long_sort, "././@LongLink", "", 0644, std::as_bytes(std::span(ended)));
        }
    }
    std::array<char, tar_block> header{};
    const auto put = [&](std::size_t offset, std::string_view text) { std::ranges::copy(text, &header.at(offset)); };
    put(0, path.substr(0, longest_tar_name));
    put(100, std::format("{:07o}", mode));
    put(108, "0000000");  // owner
    put(116, "0000000");  // group
    put(124, std::format("{:011o}", data.size()));
    put(136, std::format("{:011o}", made_));
    put(148, "        ");  // the checksum, as it counts toward itself
    put(156, {&sort, 1});
    put(157, target.substr(0, longest_tar_name));
    put(257, "ustar  ");
    unsigned checksum = 0;
    for (const char letter : header) {
        checksum += static_cast<unsigned char>(letter);
    }
    put(148, std::format("{:06o}", checksum) + '\0');

    compress_more(std::as_bytes(std::span(header)), Z_NO_FLUSH);
    compress_more(data, Z_NO_FLUSH);
    compress_more(Bytes((tar_block - (data.size() % tar_block)) % tar_block), Z_NO_FLUSH);
}

void TarArchive::compress_more(std::span<const std::byte> data, int flush) {
    constexpr uInt room = 1U << 16U;
    stream_->next_in = reinterpret_cast<const Bytef*>(data.data());
    stream_->avail_in = static_cast<uInt>(data.size());
    do {
        bytes_.resize(bytes_.size() + room);
        stream_->next_out = reinterpret_cast<Bytef*>(&bytes_[bytes_.size() - room]);
        stream_->avail_out = room;
        ensure(deflate(stream_.get(), flush) != Z_STREAM_ERROR, "an archive was added to after it was finished");
        bytes_.resize(bytes_.size() - stream_->avail_out);
    } while (stream_->avail_out == 0);
}

}  // namespace enfilade
