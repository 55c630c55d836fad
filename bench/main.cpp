#include <format>
#include <fstream>
#include <iostream>
#include <span>

#include "bench.hpp"

namespace enfilade::bench {
namespace {

std::vector<Benchmark> all_benchmarks() {
    return {
        {"flight", flight, {{"ratio", Better::more, 4}}},
        {"bullets", bullets, {{"ratio", Better::more, 4}, {"dense_ratio", Better::more, 1}}},
        {"crowd", crowd, {{"ratio", Better::more, 4}, {"arrived", Better::more, 0.95}}},
        {"trees", trees, {{"million_ticks_a_second", Better::more, 5}, {"bytes_per_mind", Better::less, 256}}},
        {"threads", threads, {{"ratio", Better::more, 1.5}}},
        {"scaling", scaling, {{"ratio", Better::less, 12}, {"memory_ratio", Better::less, 12}}},
        {"spikes", spikes, {{"ratio", Better::less, 2}}},
        {"battle",
         battle,
         {{"real_time_factor", Better::more, 1},
          {"peak_megabytes", Better::less, 300},
          {"allocations_per_tick", Better::less, 0},
          {"save.stall_ms", Better::less, 2000.0 / 60}}},
        {"loading", loading, {{"ratio", Better::less, 12}}},
        {"drawing", drawing, {{"least_frames_a_second", Better::more, 20}}},
    };
}

void print_figures(const Benchmark& benchmark, const Json& figures, const std::string& prefix = "") {
    for (const auto& [key, value] : figures.items()) {
        const std::string name = prefix + key;
        if (value.is_object()) {
            print_figures(benchmark, value, name + ".");
            continue;
        }
        const std::string text = value.is_number_float() ? std::format("{:.4g}", value.get<double>()) : value.dump();
        std::cout << std::format("  {:<40}{:>12}", name, text);
        if (const auto goal = std::ranges::find(benchmark.goals, name, &Goal::figure);
            goal != benchmark.goals.end() && value.is_number()) {
            const bool more = goal->better == Better::more;
            const bool met = more ? value.get<double>() >= goal->value : value.get<double>() <= goal->value;
            std::cout << std::format("   at {} {:g}: {}", more ? "least" : "most", goal->value, met ? "met" : "SHORT");
        }
        std::cout << '\n';
    }
}

void print_usage(std::ostream& out, const std::vector<Benchmark>& all) {
    out << "Usage: ./run bench [NAME...] [--json FILE]\nWith no name, all of these run:";
    for (const Benchmark& benchmark : all) {
        out << ' ' << benchmark.name;
    }
    out << '\n';
}

int run_benchmarks(const std::vector<Benchmark>& chosen, const std::optional<std::string>& file) {
    // Tried first, so that a wrong path does not cost the whole run.
    if (file && !std::ofstream(*file, std::ios::app)) {
        std::cerr << "bench: cannot write " << *file << '\n';
        return 2;
    }
    int status = 0;
    Json results = Json::object();
    for (const Benchmark& benchmark : chosen) {
        std::cout << benchmark.name << '\n' << std::flush;
        const Json figures = benchmark.run();
        print_figures(benchmark, figures);
        if (!figures.value("valid", true)) {
            std::cerr << "bench: " << benchmark.name << " failed its own check, so its figures mean nothing\n";
            status = 1;
        }
        results[std::string(benchmark.name)] = figures;
    }
    if (file && !(std::ofstream(*file) << json_text(results, 2) << '\n' << std::flush)) {
        std::cerr << "bench: cannot write " << *file << '\n';
        return 2;
    }
    return status;
}

int run_command_line(std::span<char* const> arguments) {
    const std::vector<Benchmark> all = all_benchmarks();
    std::vector<Benchmark> chosen;
    std::optional<std::string> file;
    for (std::size_t i = 1; i < arguments.size(); ++i) {
        const std::string_view word = arguments[i];
        if (word == "--help" || word == "-h") {
            print_usage(std::cout, all);
            return 0;
        }
        if (word == "--json" && i + 1 < arguments.size()) {
            file = arguments[++i];
        } else if (const auto found = std::ranges::find(all, word, &Benchmark::name); found != all.end()) {
            chosen.push_back(*found);
        } else {
            std::cerr << (word == "--json" ? "bench: --json needs a file\n"
                                           : std::format("bench: there is no benchmark \"{}\"\n", word));
            print_usage(std::cerr, all);
            return 2;
        }
    }
    return run_benchmarks(chosen.empty() ? all : chosen, file);
}

}  // namespace
}  // namespace enfilade::bench

int main(int count, char** arguments) {
    try {
        return enfilade::bench::run_command_line({arguments, static_cast<std::size_t>(count)});
    } catch (const std::exception& error) {
        std::cerr << "bench: " << error.what() << '\n';
        return 1;
    }
}
