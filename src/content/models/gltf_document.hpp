#pragma once

#include "enfilade/content/content.hpp"
#include "enfilade/rules/pose/clip.hpp"

namespace enfilade {

/// A glTF file, vetted and put in one plain form. assimp follows whatever paths, counts and nesting a file gives it,
/// and knows joints only by names that need not be unique; so it sees this, and never the file.
struct GltfDocument {
    /// Each node is named by its number, and each buffer that is not inline by its key in `files`.
    std::string json;
    std::map<std::string, Bytes> files;
    std::vector<std::string> node_names;
    /// assimp drops the slopes of cubic curves, so these are read apart. A track's bone is a node's number, and it is
    /// in the axes of that node's parent.
    std::vector<AnimationClip> clips;
};

/// Errors do not name the model's own file.
Result<GltfDocument> read_gltf_document(const std::string& path, const Preparation::FileReader& read);

/// Reads a file that the model at `path` names by a relative URI.
Result<Bytes> read_beside(const std::string& path, std::string_view uri, const Preparation::FileReader& read);

}  // namespace enfilade
