#pragma once

#include "editor/model/workbench.hpp"

namespace enfilade::editor {

/// A behaviour tree as it is written, with its subtrees in their places.
struct TreeDiagram {
    struct Knot {
        std::string name;
        /// Its settings, in brief.
        std::string values;
        /// The tree that it is written in, and where.
        KeyPath address;
        KeyPath path;
        /// Its place among the nodes of the compiled `Tree`. A subtree has that of its root.
        std::size_t number = 0;
        int depth = 0;
        /// In rows from the top. A branch stands level with its first child.
        float row = 0;
        std::optional<std::size_t> parent;
        bool is_branch = false;
    };

    /// Depth first.
    std::vector<Knot> knots;
    /// How many nodes the compiled tree has, if it is sound.
    std::size_t nodes = 0;
    int rows = 0;
};

[[nodiscard]] TreeDiagram diagram_of(Workbench& bench, const std::string& tree);

}  // namespace enfilade::editor
