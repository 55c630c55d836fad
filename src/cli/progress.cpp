#include "cli/progress.hpp"

#include <cstdint>
#include <iostream>

#include <indicators/progress_bar.hpp>
#include <unistd.h>

namespace enfilade {

using namespace std::chrono_literals;
namespace option = indicators::option;

struct ProgressBar::Bar {
    indicators::ProgressBar bar{option::BarWidth{40}, option::ShowPercentage{true}, option::Stream{std::cerr}};
};

ProgressBar::ProgressBar(Tick total)
    : total_(total), on_terminal_(isatty(STDERR_FILENO) != 0), next_draw_(std::chrono::steady_clock::now() + 500ms) {}

ProgressBar::~ProgressBar() {
    if (bar_) {
        std::cerr << "\r\033[K" << std::flush;
    }
}

void ProgressBar::reach(Tick done) {
    const auto now = std::chrono::steady_clock::now();
    if (!on_terminal_ || now < next_draw_ || done >= total_) {
        return;
    }
    next_draw_ = now + 100ms;
    if (!bar_) {
        bar_ = std::make_unique<Bar>();
    }
    bar_->bar.set_progress(static_cast<std::size_t>(100 * done / total_));
}

}  // namespace enfilade
