#pragma once

#include <cstdlib>

namespace enfilade::test {

/// How many rounds a seeded property test makes: few in CI, and many under `./run soak`.
inline int rounds(int quick, int soak) {
    return std::getenv("ENFILADE_SOAK") != nullptr ? soak : quick;
}

}  // namespace enfilade::test
