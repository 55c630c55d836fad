#include "world/workers.hpp"

#include <algorithm>
#include <atomic>

#include <taskflow/taskflow.hpp>

namespace enfilade {

struct Workers::Pool {
    explicit Pool(int others) : executor(others) {}

    /// The calling thread works too.
    tf::Executor executor;
    std::atomic<bool> busy = false;
};

Workers::Workers(int threads) : pool_(threads > 1 ? std::make_unique<Pool>(threads - 1) : nullptr) {}
Workers::~Workers() = default;

void Workers::run(std::size_t count, std::size_t grain,
                  const std::function<void(std::size_t, std::size_t)>& work) const {
    std::atomic<std::size_t> next = 0;
    const auto take_ranges = [&] {
        for (std::size_t first = next.fetch_add(grain); first < count; first = next.fetch_add(grain)) {
            work(first, std::min(count, first + grain));
        }
    };
    if (!pool_ || count <= grain || pool_->busy.exchange(true)) {
        take_ranges();
        return;
    }
    for (std::size_t i = 0; i < pool_->executor.num_workers(); ++i) {
        pool_->executor.silent_async(take_ranges);
    }
    take_ranges();
    pool_->executor.wait_for_all();
    pool_->busy = false;
}

}  // namespace enfilade
