#pragma once

#include "campaign/profiler.hpp"
#include "content/json.hpp"

/// What `sim --profile` prints. Times are in milliseconds.
namespace enfilade {

[[nodiscard]] Json profile_json(const Profiler& profiler);
[[nodiscard]] std::string profile_table(const Profiler& profiler);

}  // namespace enfilade
