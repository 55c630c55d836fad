#pragma once

#include "content/catalogue.hpp"

namespace enfilade {

/// Whether TOML could not tell them apart but by spelling: 2 is 2.0, keys have no order, and a null entry is no entry.
[[nodiscard]] bool same_meaning(const Json& one, const Json& other);
/// As TOML would write it: prefab."tin can".block.
[[nodiscard]] std::string dotted_keys(std::span<const std::string> path);

/// The text of a TOML file with what it means. A change gives another text, in which only what differs is rewritten. It
/// is parsed again, and refused unless it means just what was asked. Copies are cheap.
class TomlText {
public:
    /// `name` is for errors, which begin with it.
    static Result<TomlText> parse(std::string name, std::shared_ptr<const std::string> text);

    /// A change that changes nothing gives the same pointer.
    [[nodiscard]] const std::shared_ptr<const std::string>& text() const { return text_; }
    /// Keys are in the order in which they are written. A date is null, and is left alone.
    [[nodiscard]] const Json& meaning() const { return *meaning_; }

    /// Makes the tables on the way. The place after a list's last adds to it. Null erases.
    Result<TomlText> set(const KeyPath& path, const Json& value) const;
    /// A table that loses its last entry stays, as an empty one. But of the first `needless` tables on the path, those
    /// go that are only implied by the keys of what they held.
    Result<TomlText> erase(const KeyPath& path, std::size_t needless = 0) const;
    /// Changes the last key of the path, wherever it is written.
    Result<TomlText> rename(const KeyPath& path, const std::string& key) const;

private:
    TomlText(std::string name, std::shared_ptr<const std::string> text, Json meaning);
    Result<TomlText> checked(std::string text, const Json& wanted, const KeyPath& path) const;
    [[nodiscard]] Error refusal(const KeyPath& path, const std::string& cause) const;

    std::string name_;
    std::shared_ptr<const std::string> text_;
    std::shared_ptr<const Json> meaning_;
};

}  // namespace enfilade
