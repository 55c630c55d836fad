#pragma once

#include <functional>
#include <memory>

namespace enfilade {

/// A world's threads.
class Workers {
public:
    explicit Workers(int threads);
    ~Workers();

    /// As `World::in_parallel`. A call from within the work runs on its own thread. Work that throws ends the
    /// program, on any number of threads.
    void run(std::size_t count, std::size_t grain,
             const std::function<void(std::size_t, std::size_t)>& work) const noexcept;

private:
    struct Pool;
    std::unique_ptr<Pool> pool_;
};

}  // namespace enfilade
