#pragma once

#include <cstddef>

namespace enfilade::bench {

/// Calls of `operator new` so far, on all threads.
std::size_t allocations();
/// What the process has resident, once free memory has been given back to the system.
double resident_megabytes();

/// Gives free memory back to the system, and begins to look for the peak anew.
void forget_peak_memory();
/// The most that the whole process has had resident.
double peak_megabytes();

}  // namespace enfilade::bench
