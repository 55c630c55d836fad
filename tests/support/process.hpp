#pragma once

#include <chrono>
#include <csignal>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/scratch.hpp"

namespace enfilade::test {

/// The built program, which stands beside the test programs.
inline std::string program() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path() / "enfilade";
}

/// Asks again and again. The limit is only there so that a failure ends; no test depends on speed.
inline bool eventually(auto holds) {
    using namespace std::chrono_literals;
    const auto limit = std::chrono::steady_clock::now() + 120s;
    while (!holds()) {
        if (std::chrono::steady_clock::now() > limit) {
            return false;
        }
        std::this_thread::sleep_for(20ms);
    }
    return true;
}

/// Another program, which is stopped with the object. Words before its name may set variables, as with `env`.
class Process {
public:
    explicit Process(std::vector<std::string> words) {
        words.insert(words.begin(), "env");
        std::vector<char*> arguments;
        arguments.reserve(words.size() + 1);
        for (std::string& word : words) {
            arguments.push_back(word.data());
        }
        arguments.push_back(nullptr);
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_addopen(&actions, 1, (folder_ / "out").c_str(), O_WRONLY | O_CREAT, 0600);
        posix_spawn_file_actions_addopen(&actions, 2, (folder_ / "err").c_str(), O_WRONLY | O_CREAT, 0600);
        const int failure = posix_spawnp(&id_, "env", &actions, nullptr, arguments.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        if (failure != 0) {
            throw std::runtime_error("cannot start " + words[1]);
        }
    }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() {
        send(SIGTERM);
        wait();
    }

    void send(int signal) const {
        if (id_ != 0) {
            ::kill(id_, signal);
        }
    }

    /// Its exit status, or -1 if a signal ended it.
    int wait() {
        if (int status = 0; id_ != 0 && waitpid(std::exchange(id_, 0), &status, 0) > 0) {
            status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
        }
        return status_;
    }

    std::string out() const { return folder_.read("out"); }
    std::string err() const { return folder_.read("err"); }

private:
    Scratch folder_;
    pid_t id_ = 0;
    int status_ = -1;
};

}  // namespace enfilade::test
