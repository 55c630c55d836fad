#pragma once

#include <fstream>

#include <sys/resource.h>
#include <unistd.h>

namespace enfilade::test {

/// While it lives, the process can take only so many more bytes. AddressSanitizer does not bear a cap, and gets none.
class MemoryCap {
public:
    explicit MemoryCap([[maybe_unused]] std::size_t more) {
        getrlimit(RLIMIT_AS, &before_);
#ifndef __SANITIZE_ADDRESS__
        std::size_t pages = 0;
        std::ifstream("/proc/self/statm") >> pages;
        const rlimit capped{(pages * getpagesize()) + more, before_.rlim_max};
        setrlimit(RLIMIT_AS, &capped);
#endif
    }
    MemoryCap(const MemoryCap&) = delete;
    MemoryCap& operator=(const MemoryCap&) = delete;
    ~MemoryCap() { setrlimit(RLIMIT_AS, &before_); }

private:
    rlimit before_{};
};

}  // namespace enfilade::test
