#include "memory.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <fstream>
#include <new>
#include <string>

#include <malloc.h>

namespace enfilade::bench {
namespace {

std::atomic<std::size_t> allocations_made = 0;

double megabytes_of(std::string_view entry) {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != entry;) {
    }
    double kibibytes = 0;
    status >> kibibytes;
    return kibibytes * 1024 / 1e6;
}

}  // namespace

std::size_t allocations() {
    return allocations_made;
}

double resident_megabytes() {
    malloc_trim(0);
    return megabytes_of("VmRSS:");
}

void forget_peak_memory() {
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5";
}

double peak_megabytes() {
    return megabytes_of("VmHWM:");
}

}  // namespace enfilade::bench

// AddressSanitizer has its own allocator, which this would only half replace.
#ifndef __SANITIZE_ADDRESS__

[[gnu::noinline]] void* operator new(std::size_t size) {
    enfilade::bench::allocations_made.fetch_add(1, std::memory_order_relaxed);
    void* memory = std::malloc(std::max<std::size_t>(size, 1));
    return memory != nullptr ? memory : throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

#endif
