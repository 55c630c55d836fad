#include <cmath>
#include <format>

#include "features/presentation/wav.hpp"
#include "fuzz/fuzzer.hpp"

namespace enfilade::fuzz {
namespace {

std::vector<Quantity> all_quantities() {
    std::vector<Quantity> all;
    for (int quantity = 0; quantity <= static_cast<int>(Quantity::pressure); ++quantity) {
        all.push_back(static_cast<Quantity>(quantity));
    }
    return all;
}

Seeds units_seeds() {
    Seeds seeds{"+1e300", " 175\u00A0GR "};
    for (const Quantity quantity : all_quantities()) {
        for (const std::string_view unit : units_of(quantity)) {
            seeds.push_back(std::format("-2.5e1 {}", unit));
        }
    }
    return seeds;
}

/// What is read, written out in the bare unit, must read as the same value.
bool run_units(std::string_view text) {
    bool accepted = false;
    for (const Quantity quantity : all_quantities()) {
        if (const Result<double> value = parse_quantity(text, quantity)) {
            accepted = true;
            ensure(std::isfinite(*value), "a quantity is not finite");
            if (std::abs(*value) > 1e-300 && std::abs(*value) < 1e300) {
                const std::string again = std::format("{} {}", to_bare(*value, quantity), bare_unit(quantity));
                ensure(std::abs((*parse_quantity(again, quantity) / *value) - 1) < 1e-12, "a quantity changes");
            }
        }
    }
    return accepted;
}

Seeds wav_seeds() {
    const auto number = [](std::uint32_t value, std::size_t size) {
        return std::string(reinterpret_cast<const char*>(&value), size);
    };
    Seeds seeds;
    for (const auto& [encoding, bits] : {std::pair(1U, 8U), {1U, 24U}, {3U, 32U}, {3U, 64U}}) {
        seeds.push_back("RIFF" + number(84, 4) + "WAVEfmt " + number(16, 4) + number(encoding, 2) + number(2, 2) +
                        number(8000, 4) + number(2000 * bits, 4) + number(bits / 4, 2) + number(bits, 2) + "data" +
                        number(48, 4) + std::string(48, '>'));
    }
    return seeds;
}

bool run_wav(std::string_view bytes) {
    const Result<Clip> clip = decode_wav(bytes_of(bytes));
    ensure(!clip || (!clip->samples.empty() && clip->samples.size() < bytes.size() && clip->rate > 0 &&
                     std::ranges::all_of(clip->samples, [](float sample) { return std::abs(sample) <= 1; })),
           "a clip cannot be played");
    return static_cast<bool>(clip);
}

}  // namespace

std::vector<Fuzzer> value_fuzzers() {
    return {{"units", units_seeds, run_units}, {"wav", wav_seeds, run_wav}};
}

}  // namespace enfilade::fuzz
