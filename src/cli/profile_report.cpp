#include "cli/profile_report.hpp"

#include <cmath>
#include <format>

namespace enfilade {
namespace {

constexpr std::size_t systems_reported = 4;

Json cost_json(const Profiler::Cost& cost) {
    const auto milliseconds = [](double seconds) { return std::round(seconds * 1e7) / 1e4; };
    return {{"name", cost.name}, {"mean_ms", milliseconds(cost.mean)}, {"worst_ms", milliseconds(cost.worst)}};
}

}  // namespace

Json profile_json(const Profiler& profiler) {
    Json report = {{"ticks", profiler.ticks()}};
    report.update(cost_json(profiler.whole()));
    report.erase("name");
    report["times_real_time"] = profiler.times_real_time();
    for (std::size_t i = 0; i < phase_count; ++i) {
        Json phase = cost_json(profiler.phase(static_cast<Phase>(i)));
        phase["systems"] = Json::array();
        for (const Profiler::Cost& system : profiler.dearest(static_cast<Phase>(i), systems_reported)) {
            phase["systems"].push_back(cost_json(system));
        }
        report["phases"].push_back(std::move(phase));
    }
    return report;
}

std::string profile_table(const Profiler& profiler) {
    std::string table = std::format("{:30}{:>10}{:>10}{:>8}\n", "phase and system", "mean ms", "worst ms", "share");
    const double whole = profiler.whole().mean;
    const auto add_row = [&](const std::string& name, const Profiler::Cost& cost) {
        table += std::format("{:30}{:10.3f}{:10.3f}{:7.0f}%\n", name, cost.mean * 1000, cost.worst * 1000,
                             whole > 0 ? 100 * cost.mean / whole : 0);
    };
    for (std::size_t i = 0; i < phase_count; ++i) {
        const Profiler::Cost phase = profiler.phase(static_cast<Phase>(i));
        add_row(phase.name, phase);
        for (const Profiler::Cost& system : profiler.dearest(static_cast<Phase>(i), systems_reported)) {
            if (system.mean >= whole / 200) {
                add_row("  " + system.name, system);
            }
        }
    }
    add_row("tick", profiler.whole());
    return table + std::format("{} ticks, at {:.2f} times real time\n", profiler.ticks(), profiler.times_real_time());
}

}  // namespace enfilade
