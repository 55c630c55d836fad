#pragma once

#include <deque>
#include <functional>
#include <future>

namespace enfilade {

/// Does slow writes off the caller's thread, one at a time and in order.
class Scribe {
public:
    /// What the caller's thread does once a job is done.
    using Sequel = std::function<void()>;

    /// The job must own all that it uses.
    void begin(std::function<Sequel()> job);
    [[nodiscard]] bool is_busy() const;
    /// Runs the sequels of the jobs that are done.
    void collect();
    /// Waits for every job, then collects. Destruction waits too, but runs no sequel.
    void finish();

private:
    std::deque<std::shared_future<Sequel>> jobs_;
};

}  // namespace enfilade
