#pragma once

#include <string>
#include <vector>

#include "core/files.hpp"
#include "enfilade/core/random.hpp"
#include "support/scratch.hpp"

namespace enfilade::fuzz {

using Seeds = std::vector<std::string>;

struct Fuzzer {
    std::string_view name;
    /// Sound inputs to begin from.
    Seeds (*seeds)();
    /// Stops the program at a fault. Returns whether the input was accepted.
    bool (*run)(std::string_view input);
    /// Changes an input by its structure. Null leaves all to libFuzzer, and so does an empty result.
    std::string (*mutate)(std::string_view input, Random& random) = nullptr;
};

std::vector<Fuzzer> content_fuzzers();
std::vector<Fuzzer> stored_file_fuzzers();
std::vector<Fuzzer> table_fuzzers();
std::vector<Fuzzer> value_fuzzers();

/// For inputs that are read from a file.
inline const test::Scratch& scratch() {
    static const test::Scratch folder;
    return folder;
}

inline std::span<const std::byte> bytes_of(std::string_view text) {
    return std::as_bytes(std::span(text));
}

/// Whether it is a success. A failure must begin by naming its file.
template <class T>
bool is_read(const Result<T>& result, const std::filesystem::path& file) {
    ensure(result || result.error().message.starts_with(file.string()),
           "an error does not name its file: " + result.error().message);
    return static_cast<bool>(result);
}

}  // namespace enfilade::fuzz
