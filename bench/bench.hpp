#pragma once

#include <algorithm>
#include <chrono>
#include <ctime>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "content/json.hpp"

namespace enfilade::bench {

enum class Better { more, less };

/// What one of a benchmark's figures should reach.
struct Goal {
    std::string_view figure;
    Better better = Better::more;
    double value = 0;
};

struct Benchmark {
    std::string_view name;
    /// Returns "ratio", if it has a baseline, and the raw figures. `"valid": false` says that its own check failed.
    Json (*run)();
    std::vector<Goal> goals;
};

/// The processor time of the calling thread, which other programs on the machine disturb less than the clock's.
inline double thread_seconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_nsec) * 1e-9);
}

inline double wall_seconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

inline double seconds_of(const auto& work, double (*clock)() = thread_seconds) {
    const double start = clock();
    work();
    return clock() - start;
}

/// There must be at least one value.
inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// The median of what each of `measures` returns. They take turns, so that a slow spell falls on all alike.
inline std::vector<double> medians(int repeats, const std::vector<std::function<double()>>& measures) {
    std::vector<std::vector<double>> values(measures.size());
    for (int repeat = 0; repeat < repeats; ++repeat) {
        for (std::size_t i = 0; i < measures.size(); ++i) {
            values[i].push_back(measures[i]());
        }
    }
    std::vector<double> middles(values.size());
    std::ranges::transform(values, middles.begin(), median);
    return middles;
}

// `all_benchmarks` in main.cpp lists these with their goals.
Json flight();
Json bullets();
Json crowd();
Json trees();
Json threads();
Json scaling();
Json spikes();
Json battle();
Json drawing();
Json loading();

}  // namespace enfilade::bench
