#pragma once

#include <functional>
#include <vector>

#include "enfilade/core/result.hpp"

namespace enfilade::editor {

/// Something that the designer must answer before they go on.
struct Dialog {
    struct Answer {
        std::string label;
        /// It is given what was typed. If it fails, the dialog stays and says why. One with none only closes it, and is
        /// what Escape chooses.
        std::function<Result<>(const std::string&)> act;
    };

    std::string title;
    std::string text;
    /// Enter chooses the first.
    std::vector<Answer> answers;
    /// Set if something is to be typed, to what is there at first.
    std::optional<std::string> typed;
    std::string complaint;
    /// It comes unasked, so that a key meant for something else must not answer it.
    bool needs_a_click = false;
};

}  // namespace enfilade::editor
