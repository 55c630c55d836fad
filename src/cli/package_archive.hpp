#pragma once

#include <ctime>
#include <memory>
#include <span>

#include "enfilade/core/describe.hpp"

namespace enfilade {

/// Builds a .tar.gz in memory. Paths may be of any length, and folders are implied by them.
class TarArchive {
public:
    TarArchive();
    TarArchive(const TarArchive&) = delete;
    TarArchive& operator=(const TarArchive&) = delete;
    ~TarArchive();

    /// The data must be smaller than 4 GB.
    void add_file(std::string_view path, std::span<const std::byte> data, bool executable = false);
    void add_link(std::string_view path, std::string_view target);
    /// Nothing may be added afterwards.
    [[nodiscard]] const Bytes& finish();

private:
    struct Stream;

    void add_entry(char sort, std::string_view path, std::string_view target, unsigned mode,
                   std::span<const std::byte> data);
    void compress_more(std::span<const std::byte> data, int flush);

    std::unique_ptr<Stream> stream_;
    std::time_t made_ = std::time(nullptr);
    Bytes bytes_;
};

}  // namespace enfilade
