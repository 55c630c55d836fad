#pragma once

#include <chrono>
#include <memory>

#include "enfilade/core/ticks.hpp"

namespace enfilade {

/// A bar on standard error, if that is a terminal and the work takes more than a moment. It is wiped when it ends.
class Progress {
public:
    explicit Progress(Tick total);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    void reach(Tick done);

private:
    struct Bar;

    Tick total_;
    bool on_terminal_;
    std::chrono::steady_clock::time_point next_draw_;
    std::unique_ptr<Bar> bar_;
};

}  // namespace enfilade
