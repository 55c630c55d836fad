// enfilade_fuzz NAME [libFuzzer's flags] [FOLDER | FILE...]
// A folder keeps the corpus from one run to the next. Files are run once each, to see a fault again.

#include <algorithm>
#include <iostream>

#include "fuzz/fuzzer.hpp"

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace {

using namespace enfilade;

fuzz::Fuzzer chosen{};

void choose_fuzzer(std::string_view name) {
    std::string names;
    for (const auto group :
         {fuzz::content_fuzzers, fuzz::stored_file_fuzzers, fuzz::table_fuzzers, fuzz::value_fuzzers}) {
        for (const fuzz::Fuzzer& fuzzer : group()) {
            chosen = fuzzer.name == name ? fuzzer : chosen;
            names.append(" ").append(fuzzer.name);
        }
    }
    if (chosen.run == nullptr) {
        std::cerr << "name a fuzzer first:" << names << '\n';
        std::exit(2);
    }
}

/// A seed that is refused would leave all that lies behind the refusal untried.
void sow_seeds() {
    int count = 0;
    for (const std::string& seed : chosen.seeds()) {
        const std::string name = "seeds/" + std::to_string(count++);
        fuzz::scratch().write(name, seed);
        ensure(chosen.run(seed), name + " is refused");
    }
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    static std::vector<char*> words(*arguments, *arguments + *count);
    choose_fuzzer(words.size() > 1 ? words[1] : "");
    words.erase(words.begin() + 1);
    if (std::none_of(words.begin() + 1, words.end(),
                     [](const char* word) { return std::filesystem::is_regular_file(word); })) {
        sow_seeds();
        static std::string seeds = fuzz::scratch() / "seeds";
        words.push_back(seeds.data());
    }
    *count = static_cast<int>(words.size());
    words.push_back(nullptr);
    *arguments = words.data();
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen.run({reinterpret_cast<const char*>(data), size});
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
    Random random{seed};
    const std::string changed = chosen.mutate != nullptr && random.chance(0.85F)
                                    ? chosen.mutate({reinterpret_cast<const char*>(data), size}, random)
                                    : "";
    if (changed.empty() || changed.size() > most) {
        return LLVMFuzzerMutate(data, size, most);
    }
    std::ranges::copy(changed, data);
    return changed.size();
}
// NOLINTEND(readability-identifier-naming)
