#pragma once

#include <gmock/gmock.h>

#include "enfilade/core/codec.hpp"
#include "enfilade/rules/waypoints/navigator.hpp"

namespace enfilade::test {

using Weights = std::map<std::string, float>;

/// The way by `left` is the shorter, and `pit` is a dead end.
inline WaypointGraph forked() {
    return {{{"gate", {.at = {0, 0, 0}, .to = {{"left", 1}, {"right", 3}, {"pit", 4}}}},
             {"left", {.at = {-10, 0, -20}, .to = {{"core", 1}}}},
             {"right", {.at = {30, 0, -20}, .to = {{"core", 1}}}},
             {"pit", {.at = {0, 0, 20}}},
             {"core", {.at = {0, 0, -40}}}}};
}

}  // namespace enfilade::test
