#pragma once

#include "enfilade/world/game.hpp"
#include "shell/screen_options.hpp"

namespace enfilade::editor {

class Gui;
struct Projector;
struct Workshop;

/// The editor's window, and all that is in it.
class Editor {
public:
    struct Options {
        std::filesystem::path folder;
        /// Its files are the program's own, and are never written to.
        bool is_installed = false;
        /// Empty for the game's first.
        std::string level;
        ScreenOptions screen;
    };

    /// Content that has problems opens all the same.
    static Result<Editor> open(std::span<const Feature> features, const Options& options);
    Editor(Editor&&) noexcept;
    Editor& operator=(Editor&&) noexcept;
    ~Editor();

    /// Takes the input that has come, and draws. Returns false once it is time to end.
    bool frame();

    // For tests, which find things by these and work them by real input.
    [[nodiscard]] Workshop& workshop();
    [[nodiscard]] const Gui& gui() const;
    [[nodiscard]] const Projector& projector() const;

private:
    struct State;
    explicit Editor(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace enfilade::editor
