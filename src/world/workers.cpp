#include "world/workers.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <thread>
#include <vector>

namespace enfilade {

/// A tick shares out dozens of pieces of work, many shorter than it takes to wake a thread. So a thread that has
/// finished one looks out for the next for a while, and only then sleeps.
struct Workers::Pool {
    explicit Pool(int others) {
        for (int i = 0; i < others; ++i) {
            threads.emplace_back([this] { serve(); });
        }
    }
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;
    ~Pool() {
        is_ending = true;
        ++round;
        round.notify_all();
        std::ranges::for_each(threads, &std::thread::join);
    }

    void take_ranges() {
        for (std::size_t first = next.fetch_add(grain); first < count; first = next.fetch_add(grain)) {
            (*work)(first, std::min(count, first + grain));
        }
    }

    void serve() {
        constexpr std::chrono::microseconds patience(1500);
        for (std::uint32_t seen = 0; !is_ending;) {
            for (const auto since = std::chrono::steady_clock::now();
                 round == seen && std::chrono::steady_clock::now() - since < patience;) {
                std::this_thread::yield();
            }
            round.wait(seen);
            seen = round;
            // It joins before it looks, and the caller closes before it counts, so neither can miss the other.
            ++joined;
            if (is_open) {
                take_ranges();
            }
            --joined;
        }
    }

    // These three are written only while it is closed.
    const std::function<void(std::size_t, std::size_t)>* work = nullptr;
    std::size_t count = 0;
    std::size_t grain = 1;

    std::atomic<std::size_t> next = 0;
    std::atomic<std::uint32_t> round = 0;
    std::atomic<int> joined = 0;
    std::atomic<bool> is_open = false;
    std::atomic<bool> is_busy = false;
    std::atomic<bool> is_ending = false;
    std::vector<std::thread> threads;
};

Workers::Workers(int threads) : pool_(threads > 1 ? std::make_unique<Pool>(threads - 1) : nullptr) {}
Workers::~Workers() = default;

void Workers::run(std::size_t count, std::size_t grain,
                  const std::function<void(std::size_t, std::size_t)>& work) const noexcept {
    if (!pool_ || count <= grain || pool_->is_busy.exchange(true)) {
        for (std::size_t first = 0; first < count; first += grain) {
            work(first, std::min(count, first + grain));
        }
        return;
    }
    Pool& pool = *pool_;
    pool.work = &work;
    pool.count = count;
    pool.grain = grain;
    pool.next = 0;
    pool.is_open = true;
    ++pool.round;
    pool.round.notify_all();
    pool.take_ranges();
    pool.is_open = false;
    while (pool.joined != 0) {
        std::this_thread::yield();
    }
    pool.is_busy = false;
}

}  // namespace enfilade
