#pragma once

#include "content/inheritance.hpp"
#include "content/json.hpp"

namespace enfilade {

/// Keys from the top of a game's files: {"prefab", "crate", "block", "size"}. A place in a list is given in digits.
using KeyPath = std::vector<std::string>;

/// The value at a path, or null.
[[nodiscard]] const Json& json_at(const Json& top, std::span<const std::string> path);

/// A game's definitions as they are written, with inheritance worked out and nothing checked. So it has an answer while
/// the content has problems.
class Catalogue {
public:
    /// Each value is as it was typed: "175 gr" stays a text.
    struct Written {
        /// What the game's own folder says. Null if only a base, or a level that this one extends, has it.
        Json own;
        /// What it would be without that, but with the same parent and removals.
        Json inherited;
        /// The two together.
        Json whole;
        std::string parent;
        /// Whether something other than the game's own table for it makes it exist.
        bool is_inherited = false;
    };

    /// The vocabulary must outlive it.
    Catalogue(const Vocabulary& vocabulary, const std::filesystem::path& folder, const Drafts& drafts,
              LoadCache* cache = nullptr);
    Catalogue(const Catalogue&) = delete;
    Catalogue& operator=(const Catalogue&) = delete;
    ~Catalogue() = default;

    [[nodiscard]] const Vocabulary& vocabulary() const { return vocabulary_; }
    /// It has every definition's name, and no parts.
    [[nodiscard]] const Content& names() const { return names_; }

    /// False while a file cannot be read, so that definitions may only seem to be absent.
    [[nodiscard]] bool is_whole() const { return !report_.has_unread_file(); }

    /// An address is {"game"}, {kind, name}, or {kind, name, nest, name} for one within another.
    [[nodiscard]] std::optional<Written> find(const KeyPath& address) const;
    /// `Written::own` alone, which is far quicker.
    [[nodiscard]] Json own(const KeyPath& address) const;
    [[nodiscard]] bool has_own(const KeyPath& address) const;
    /// What the game and its bases say of it together, without what its parent does: what a copy would say.
    [[nodiscard]] Json alone(const KeyPath& address) const;
    /// The names under {kind} or {kind, name, nest}, in order.
    [[nodiscard]] std::vector<std::string> list(const KeyPath& shelf) const;
    /// The keys that lead to where a problem is, as they are written. Empty if that is not known.
    [[nodiscard]] KeyPath locate(const Problem& problem) const;
    /// The game's folder, then its bases.
    [[nodiscard]] const std::vector<std::filesystem::path>& folders() const { return folders_.roots(); }
    /// The kind of the definition at an address, or null.
    [[nodiscard]] const Vocabulary::Kind* kind_of(const KeyPath& address) const;

private:
    [[nodiscard]] const LayersByName* shelf(std::span<const std::string> path) const;

    const Vocabulary& vocabulary_;
    Report report_;
    Content names_;
    Folders folders_;
    mutable Inheritance inheritance_;
    mutable std::map<KeyPath, LayersByName> nests_;
};

/// Gives an empty content the names of the definitions. It is the first step of a load.
void name_definitions(const Vocabulary& vocabulary, Inheritance& inheritance, Report& report, Content& into);

}  // namespace enfilade
