#include "editor/project/history.hpp"

namespace enfilade::editor {
namespace {

constexpr std::size_t most_history_bytes = std::size_t{512} << 20U;

/// A step's later texts are the next one's earlier ones, so only one side counts.
std::size_t bytes_of(const TextHistory::Step& step) {
    std::size_t bytes = 0;
    for (const auto& [name, change] : step.files) {
        bytes += change.before.text ? change.before.text->size() : 0;
    }
    return bytes;
}

}  // namespace

void TextHistory::add(Step step) {
    for (; steps_.size() > done_; steps_.pop_back()) {
        bytes_ -= bytes_of(steps_.back());
    }
    bytes_ += bytes_of(step);
    steps_.push_back(std::move(step));
    for (; bytes_ > most_history_bytes && steps_.size() > 1; steps_.pop_front()) {
        bytes_ -= bytes_of(steps_.front());
    }
    done_ = steps_.size();
}

}  // namespace enfilade::editor
