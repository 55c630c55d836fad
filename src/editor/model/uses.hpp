#pragma once

#include "editor/model/amend.hpp"

/// Where content names things.
namespace enfilade::editor {

/// Something that content may name.
struct Referent {
    /// A kind of definition, or else what a field `names`: "object", "rule", "waypoint".
    std::string what;
    std::string name;
    /// Empty for a definition.
    std::string level;
    /// Of a waypoint.
    std::string graph;
};

/// For the definition or object at an address, or an entry of a level at a path within it. A level's part `rules` holds
/// what fields name as a "rule", and so on.
[[nodiscard]] Referent referent_at(const KeyPath& address, const KeyPath& path = {});

struct Mention {
    KeyPath address;
    KeyPath path;
    /// The last key of the path is the name, rather than the value there.
    bool is_key = false;
};

/// Those in the game's own files, or in its bases' too. The innermost come first.
[[nodiscard]] std::vector<Mention> mentions_of(const Catalogue& catalogue, const Referent& referent,
                                               bool with_bases = false);
Result<> rename_mentions(Project::Edit& edit, const Catalogue& catalogue, const Referent& referent,
                         const std::string& name);

/// The address, and those of the game's own definitions and objects that inherit from it.
[[nodiscard]] std::vector<KeyPath> with_heirs(const Catalogue& catalogue, const KeyPath& address);

/// What a text or key whose field `names` something could be. Outside a level, it is what `open_level` has.
[[nodiscard]] std::vector<std::string> names_for(const Catalogue& catalogue, const Sheet& sheet, const Slot& slot,
                                                 const std::string& open_level);

}  // namespace enfilade::editor
