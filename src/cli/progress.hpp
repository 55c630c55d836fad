#pragma once

#include <chrono>
#include <memory>

#include "enfilade/core/ticks.hpp"

namespace enfilade {

/// A bar on standard error, if that is a terminal and the work takes more than a moment. It is wiped when it ends.
class ProgressBar {
public:
    explicit ProgressBar(Tick total);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void reach(Tick done);

private:
    struct Bar;

    Tick total_;
    bool on_terminal_;
    std::chrono::steady_clock::time_point next_draw_;
    std::unique_ptr<Bar> bar_;
};

}  // namespace enfilade
