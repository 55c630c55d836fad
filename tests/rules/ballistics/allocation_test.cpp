#include <gtest/gtest.h>

#include "rules/ballistics/gallery.hpp"

// AddressSanitizer has its own allocator, which this would only half replace.
#ifndef __SANITIZE_ADDRESS__

namespace {
std::size_t allocations = 0;
}  // namespace

void* operator new(std::size_t size) {
    ++allocations;
    void* memory = std::malloc(std::max<std::size_t>(size, 1));
    return memory != nullptr ? memory : throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace enfilade::test {
namespace {

TEST(Bullets, AStepAllocatesNothingOnceTheirNumberIsSteady) {
    Gallery gallery(match_308());
    gallery.traced = true;
    gallery.add({0, 0, -20}, 0.02, Gallery::surface(SurfacePreset::wood));
    gallery.add({0, 0, -100}, 1, {});
    const auto allocations_in = [&](int steps) {
        const std::size_t before = allocations;
        for (int step = 0; step < steps; ++step) {
            for (int shot = 0; shot < 5; ++shot) {
                gallery.fire();
            }
            gallery.step();
        }
        return allocations - before;
    };
    EXPECT_GT(allocations_in(20), 0);
    EXPECT_EQ(allocations_in(20), 0);
}

}  // namespace
}  // namespace enfilade::test

#endif
