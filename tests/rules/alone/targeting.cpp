#include "enfilade/rules/targeting/targeting.hpp"

namespace enfilade::test {
namespace {

/// Each enemy stands as many metres ahead as its number.
struct TwoAhead final : Vicinity {
    static Vec3 place_of(EntityId target) { return {0, 0, -static_cast<float>(target)}; }

    void add_candidates(Vec3 /*centre*/, float /*range*/, std::vector<Candidate>& candidates) const override {
        for (const EntityId target : {EntityId{9}, EntityId{5}}) {
            candidates.push_back({.target = target, .position = place_of(target)});
        }
    }
    void add_spots(EntityId target, std::vector<Spot>& spots) const override {
        spots.push_back({.position = place_of(target)});
    }
    [[nodiscard]] bool is_in_sight(Vec3 /*eye*/, EntityId /*target*/, const Spot& /*spot*/) const override {
        return true;
    }
};

}  // namespace
}  // namespace enfilade::test

int main() {
    using namespace enfilade;
    Scanner scanner;
    ScanMemory memory;
    scan(scanner, {}, {}, test::TwoAhead(), memory);
    return scanner.target && scanner.target->target == EntityId{5} ? 0 : 1;
}
