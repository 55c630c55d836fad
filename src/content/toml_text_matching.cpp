#include "content/toml_text_matching.hpp"

#include <algorithm>
#include <numeric>

#include "content/toml_text.hpp"

namespace enfilade::patching {
namespace {

class ListMatch {
public:
    ListMatch(const Json& old, const Json& wanted)
        : old_(old), wanted_(wanted), origins_(wanted.size(), nowhere), taken_(old.size()) {}

    std::vector<std::size_t> origins() && {
        match_ends();
        if (!match_one_move()) {
            match_equals();
            if (is_changed_in_place()) {
                std::iota(origins_.begin(), origins_.end(), std::size_t{0});
            } else {
                match_changed();
            }
        }
        return std::move(origins_);
    }

private:
    [[nodiscard]] bool same(std::size_t from, std::size_t to) const { return same_meaning(old_[from], wanted_[to]); }
    [[nodiscard]] std::size_t after_previous(std::size_t to) const {
        while (to > 0 && origins_[to - 1] == nowhere) {
            --to;
        }
        return to == 0 ? 0 : origins_[to - 1] + 1;
    }

    void match(std::size_t from, std::size_t to) {
        origins_[to] = from;
        taken_[from] = true;
    }

    void match_ends() {
        const std::size_t shorter = std::min(old_.size(), wanted_.size());
        for (; head_ < shorter && same(head_, head_); ++head_) {
            match(head_, head_);
        }
        for (; head_ + tail_ < shorter && same(old_.size() - 1 - tail_, wanted_.size() - 1 - tail_); ++tail_) {
            match(old_.size() - 1 - tail_, wanted_.size() - 1 - tail_);
        }
    }

    /// It is tried first because among twins a search could take the wrong one.
    bool match_one_move() {
        const std::size_t count = old_.size() - head_ - tail_;
        if (old_.size() != wanted_.size() || count < 2) {
            return false;
        }
        for (const std::size_t turn : {std::size_t{1}, count - 1}) {
            std::size_t alike = 0;
            while (alike < count && same(head_ + ((alike + turn) % count), head_ + alike)) {
                ++alike;
            }
            if (alike == count) {
                for (std::size_t step = 0; step < count; ++step) {
                    match(head_ + ((step + turn) % count), head_ + step);
                }
                return true;
            }
        }
        return false;
    }

    void match_equals() {
        std::size_t start = head_;
        for (std::size_t to = head_; to < wanted_.size() - tail_; ++to) {
            for (std::size_t step = 0; step < old_.size() && origins_[to] == nowhere; ++step) {
                if (const std::size_t from = (start + step) % old_.size(); !taken_[from] && same(from, to)) {
                    match(from, to);
                    start = from + 1;
                }
            }
        }
    }

    /// The numbers of a position are not moved about because one happens to take another's value.
    [[nodiscard]] bool is_changed_in_place() const {
        const auto fresh = std::ranges::count(origins_, nowhere);
        if (old_.size() != wanted_.size() || fresh == 0) {
            return false;
        }
        std::ptrdiff_t changed = 0;
        for (std::size_t place = head_; place < old_.size() - tail_; ++place) {
            changed += same(place, place) ? 0 : 1;
        }
        return changed <= fresh || std::ranges::all_of(wanted_, &Json::is_number);
    }

    /// How many entries two tables share, if that is most of them.
    [[nodiscard]] std::size_t likeness(std::size_t from, std::size_t to) const {
        std::size_t shared = 0;
        if (old_[from].is_object() && wanted_[to].is_object()) {
            for (const auto& [key, value] : old_[from].items()) {
                shared += wanted_[to].contains(key) && same_meaning(value, wanted_[to].at(key)) ? 1 : 0;
            }
        }
        return 2 * shared > old_[from].size() ? shared : 0;
    }

    void match_changed() {
        for (std::size_t to = 0; to < wanted_.size(); ++to) {
            std::size_t best = nowhere;
            std::size_t most = 0;
            for (std::size_t from = 0; origins_[to] == nowhere && from < old_.size(); ++from) {
                if (const std::size_t shared = taken_[from] ? 0 : likeness(from, to); shared > most) {
                    best = from;
                    most = shared;
                }
            }
            if (best != nowhere) {
                match(best, to);
            }
        }
        for (std::size_t to = 0; to < wanted_.size(); ++to) {
            const std::size_t from = origins_[to] == nowhere ? after_previous(to) : nowhere;
            if (from < old_.size() && !taken_[from]) {
                match(from, to);
            }
        }
    }

    const Json& old_;
    const Json& wanted_;
    std::vector<std::size_t> origins_;
    std::vector<bool> taken_;
    /// How many are alike at each end.
    std::size_t head_ = 0;
    std::size_t tail_ = 0;
};

/// Marks the most elements that are in their old order.
std::vector<bool> staying(std::span<const std::size_t> origins) {
    std::vector<std::size_t> run_ends;
    std::vector<std::size_t> previous(origins.size(), nowhere);
    for (std::size_t to = 0; to < origins.size(); ++to) {
        if (origins[to] == nowhere) {
            continue;
        }
        const auto run = std::ranges::lower_bound(run_ends, origins[to], {}, [&](auto end) { return origins[end]; });
        previous[to] = run == run_ends.begin() ? nowhere : *(run - 1);
        run == run_ends.end() ? run_ends.push_back(to) : void(*run = to);
    }
    std::vector<bool> stays(origins.size());
    for (std::size_t to = run_ends.empty() ? nowhere : run_ends.back(); to != nowhere; to = previous[to]) {
        stays[to] = true;
    }
    return stays;
}

}  // namespace

std::vector<std::size_t> origins_of(const Json& old, const Json& wanted, const Json* erased) {
    std::vector<std::size_t> others;
    for (std::size_t from = 0; from < old.size(); ++from) {
        if (&old[from] != erased) {
            others.push_back(from);
        }
    }
    return others.size() < old.size() ? others : ListMatch(old, wanted).origins();
}

ListSteps steps_to(std::span<const std::size_t> origins, std::size_t old_size) {
    const std::vector<bool> stays = staying(origins);
    ListSteps steps;
    std::size_t passed = 0;
    const auto remove_up_to = [&](std::size_t end) {
        for (; passed < end; ++passed) {
            steps.removals.push_back(passed + steps.insertions.size());
        }
    };
    for (std::size_t to = 0; to < origins.size(); ++to) {
        if (stays[to]) {
            remove_up_to(origins[to]);
            ++passed;
        } else {
            steps.insertions.push_back({passed + steps.insertions.size(), to});
        }
    }
    remove_up_to(old_size);
    std::ranges::reverse(steps.removals);
    return steps;
}

}  // namespace enfilade::patching
