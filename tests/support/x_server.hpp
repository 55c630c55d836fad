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
        server.emplace(std::vector<std::string>{"Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", screen});
        ASSERT_TRUE(eventually([&] { return server->out().ends_with('\n'); })) << server->err();
        display = ":" + std::to_string(std::stoi(server->out()));
    }

    bool xdotool(std::vector<std::string> words) const {
        words.insert(words.begin(), {"DISPLAY=" + display, "LC_ALL=C.UTF-8", "xdotool"});
        return Process(std::move(words)).wait() == 0;
    }

    /// The words that start the program on this server, with its files in `home`. Its sound driver does not exist, so
    /// that there is no sound device.
    std::vector<std::string> program_here(const std::string& home) const {
        return {"-u",
                "WAYLAND_DISPLAY",
                "-u",
                "XDG_RUNTIME_DIR",
                "DISPLAY=" + display,
                "XDG_DATA_HOME=" + home,
                "XDG_CONFIG_HOME=" + home,
                "ALSOFT_DRIVERS=none",
                program()};
    }

    /// Puts the pointer into the game's window, and gives it the focus.
    bool enter_window() const {
        return xdotool({"search", "--onlyvisible", "--name", "Enfilade", "mousemove", "--window", "%1", "240", "135",
                        "windowfocus", "--sync", "%1"});
    }

    std::string screen = "640x480x24";
    std::optional<Process> server;
    std::string display;
};

}  // namespace enfilade::test
