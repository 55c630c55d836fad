#pragma once

#include <cstdlib>
#include <filesystem>

#include <gtest/gtest.h>

namespace enfilade::test {

/// A path within the folder of outside data that ENFILADE_REFERENCE names.
inline std::filesystem::path reference(const std::filesystem::path& within) {
    const char* folder = std::getenv("ENFILADE_REFERENCE");
    return std::filesystem::path(folder != nullptr ? folder : "") / within;
}

}  // namespace enfilade::test

#define SKIP_WITHOUT_REFERENCE()                                                       \
    if (std::getenv("ENFILADE_REFERENCE") == nullptr) {                                \
        GTEST_SKIP() << "ENFILADE_REFERENCE does not name a folder of reference data"; \
    }                                                                                  \
    static_assert(true)
