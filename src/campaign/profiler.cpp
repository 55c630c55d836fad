#include "campaign/profiler.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "enfilade/core/ticks.hpp"

namespace enfilade {

void Profiler::charge(Cost& cost, double seconds) const {
    cost.mean += (seconds - cost.mean) / static_cast<double>(ticks_);
    cost.worst = std::max(cost.worst, seconds);
}

void Profiler::add(std::span<const SystemCost> costs) {
    // A world that has just been loaded or travelled to has run no tick.
    if (costs.empty()) {
        return;
    }
    ++ticks_;
    std::array<double, phase_count> sums{};
    for (std::size_t i = 0; i < costs.size(); ++i) {
        if (i == systems_.size()) {
            systems_.emplace_back(costs[i].phase, Cost{std::string(costs[i].name)});
        }
        charge(systems_[i].second, costs[i].seconds);
        sums.at(static_cast<std::size_t>(costs[i].phase)) += costs[i].seconds;
    }
    for (std::size_t i = 0; i < phase_count; ++i) {
        charge(phases_.at(i), sums.at(i));
    }
    charge(whole_, std::reduce(sums.begin(), sums.end()));
}

Profiler::Cost Profiler::phase(Phase phase) const {
    Cost cost = phases_.at(static_cast<std::size_t>(phase));
    cost.name = name_of(phase);
    return cost;
}

std::vector<Profiler::Cost> Profiler::dearest(Phase phase, std::size_t most) const {
    std::vector<Cost> costs;
    for (const auto& [its_phase, cost] : systems_) {
        if (its_phase == phase) {
            costs.push_back(cost);
        }
    }
    std::ranges::stable_sort(costs, std::greater(), &Cost::mean);
    costs.resize(std::min(costs.size(), most));
    return costs;
}

double Profiler::times_real_time() const {
    return whole_.mean > 0 ? to_seconds(1) / whole_.mean : 0;
}

void RecentCosts::add(std::span<const SystemCost> costs) {
    gathering_.add(costs);
    if (gathering_.ticks() == ticks_per_second) {
        last_ = std::exchange(gathering_, {});
    }
}

}  // namespace enfilade
