#include "campaign/scribe.hpp"

#include <utility>

namespace enfilade {
namespace {

bool has_ended(const std::shared_future<Scribe::Sequel>& job) {
    return job.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace

void Scribe::begin(std::function<Sequel()> job) {
    std::shared_future<Sequel> before = jobs_.empty() ? std::shared_future<Sequel>() : jobs_.back();
    jobs_.push_back(std::async(std::launch::async, [before, job = std::move(job)]() mutable {
                        // Both are let go of here, so that a long line of jobs does not hold on to every save.
                        if (before.valid()) {
                            std::exchange(before, {}).wait();
                        }
                        return std::exchange(job, {})();
                    }).share());
}

bool Scribe::is_busy() const {
    return !jobs_.empty() && !has_ended(jobs_.back());
}

void Scribe::collect() {
    while (!jobs_.empty() && has_ended(jobs_.front())) {
        const Sequel sequel = jobs_.front().get();
        jobs_.pop_front();
        sequel();
    }
}

void Scribe::finish() {
    if (!jobs_.empty()) {
        jobs_.back().wait();
    }
    collect();
}

}  // namespace enfilade
