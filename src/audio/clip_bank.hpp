#pragma once

#include <atomic>
#include <thread>

#include "features/presentation/sounds.hpp"

namespace enfilade {

/// The samples of a game's sounds. Recipes are synthesised on first use, or ahead of it on a thread of their own.
class ClipBank {
public:
    /// The content must outlive it.
    explicit ClipBank(const Content& content);

    /// Call it at most once, before `find`.
    void work_ahead();
    /// Never waits for the thread: empty if that has yet to reach the sound.
    [[nodiscard]] const Clip* find(SoundId sound);
    /// For a short sound that cannot wait for the thread.
    [[nodiscard]] const Clip& find_now(SoundId sound);

private:
    struct Slot {
        std::atomic<bool> is_made;
        Clip clip;
    };

    void make(SoundId sound);

    const Content& content_;
    std::vector<Slot> slots_;
    std::map<SoundId, Clip> hurried_;
    std::jthread worker_;
};

}  // namespace enfilade
