#include <gtest/gtest.h>

#include "enfilade/features/targeting/targeting.hpp"
#include "support/scene.hpp"

// AddressSanitizer has its own allocator, which this would only half replace.
#ifndef __SANITIZE_ADDRESS__

namespace {
thread_local std::size_t allocations = 0;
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

TEST(Scanners, AddNoAllocationToASteadyTick) {
    const auto game = make_game(R"(
stat.health = { role = "health" }
faction = { us.attitudes.them = "attack", them = {} }
anatomy.foe.limbs.lamp.shapes = [{ shape = "sphere", position = [0, 1, 0], radius = 0.2 }]
prefab.foe = { faction = "them", stats.health = 5, anatomy = "foe", targetable.subtargets.lamp.limb = "lamp" }
prefab.post = { faction = "us", scanner = 30 }
)");
    const auto allocations_with = [&](int posts) {
        TestScene scene(game);
        for (int i = 0; i < 200 + posts; ++i) {
            scene.world().spawn(*game->content->find<PrefabId>(i < 200 ? "foe" : "post"),
                                {.position = Vec3(i % 20, 0, i % 17) * 3.0F});
        }
        scene.run(30);
        const std::size_t before = allocations;
        scene.run(30);
        const std::size_t made = allocations - before;
        for (const auto [entity, scanner] : scene.world().each<Scanner>()) {
            EXPECT_EQ(scanner.found.size(), 4);
        }
        return made;
    };
    EXPECT_EQ(allocations_with(20), allocations_with(0));
}

}  // namespace
}  // namespace enfilade::test

#endif
