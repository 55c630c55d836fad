#include "enfilade/rules/waypoints/navigator.hpp"

int main() {
    using namespace enfilade;
    const Roadmap map = *Roadmap::from({{{"gate", {.to = {{"core", 1}}}}, {"core", {.at = {0, 0, 9}}}}});
    Navigator navigator = *Navigator::start(map, "gate", "core", Branching::shortest, {});
    return navigator.steer(map, Vec3(0), 1) == Vec3(0, 0, 9) ? 0 : 1;
}
