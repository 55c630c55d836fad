#pragma once

#include <memory>
#include <string>

namespace enfilade::test {

/// Looks at an X server's screen and presses its keys, each within a fraction of a millisecond.
class XClient {
public:
    explicit XClient(const std::string& display);

    /// As 0xRRGGBB.
    [[nodiscard]] unsigned long pixel(int x, int y) const;
    /// By X's name for it. The server has it when this returns.
    void press(const char* key, bool down) const;
    void take_the_focus() const;

private:
    std::shared_ptr<void> display_;
};

}  // namespace enfilade::test
