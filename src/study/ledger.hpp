#pragma once

#include <filesystem>

#include "enfilade/core/result.hpp"

namespace enfilade {

/// A file of lines that only grows. No other ledger can have it at the same time.
class Ledger {
public:
    /// Makes the file if there is none. Errors name it.
    static Result<Ledger> open(const std::filesystem::path& file);

    Ledger(Ledger&& other) noexcept;
    Ledger& operator=(Ledger&& other) noexcept;
    ~Ledger();

    /// It is on the disk once this returns. If it fails, the file is left as it was wherever that can be done.
    Result<> append(std::string_view line);
    /// For a last line that was never finished.
    Result<> cut_to(std::size_t size);

private:
    Ledger(std::filesystem::path file, int descriptor) : file_(std::move(file)), descriptor_(descriptor) {}
    [[nodiscard]] Error failure(int number) const;

    std::filesystem::path file_;
    int descriptor_;
};

}  // namespace enfilade
