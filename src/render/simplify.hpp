#pragma once

#include "enfilade/content/model.hpp"

namespace enfilade {

enum class Detail {
    full,
    /// Corners that lie close together are one.
    rough,
    /// A box for each part that is not tiny.
    boxes,
};

/// The model with fewer triangles, for when it is far off. It has the same nodes, and each piece follows just one.
/// Paints and textures go into the vertices; what glows or is see-through keeps its material, and is never a box.
[[nodiscard]] Model simplified(const Model& model, Detail detail);

}  // namespace enfilade
