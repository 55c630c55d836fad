#pragma once

#include <optional>

#include <gtest/gtest.h>

#include "support/process.hpp"

namespace enfilade::test {

/// A test with an X server of its own, which it can type and point into.
class OnXServer : public testing::Test {
protected:
    void SetUp() override {
        if (Process({"sh", "-c", "command -v Xvfb && command -v xdotool"}).wait() != 0) {
            ASSERT_EQ(std::getenv("ENFILADE_REQUIRE_DISPLAY"), nullptr) << "Xvfb or xdotool is missing";
            GTEST_SKIP() << "needs Xvfb and xdotool";
        }
        server.emplace(std::vector<std::string>{"Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "640x480x24"});
        ASSERT_TRUE(eventually([&] { return server->out().ends_with('\n'); })) << server->err();
        display = ":" + std::to_string(std::stoi(server->out()));
    }

    bool xdotool(std::vector<std::string> words) const {
        words.insert(words.begin(), {"DISPLAY=" + display, "LC_ALL=C.UTF-8", "xdotool"});
        return Process(std::move(words)).wait() == 0;
    }

    /// Puts the pointer into the game's window, and gives it the focus.
    bool enter_window() const {
        return xdotool({"search", "--onlyvisible", "--name", "Enfilade", "mousemove", "--window", "%1", "240", "135",
                        "windowfocus", "--sync", "%1"});
    }

    std::optional<Process> server;
    std::string display;
};

}  // namespace enfilade::test
