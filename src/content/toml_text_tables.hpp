#pragma once

#include "content/toml_text_writer.hpp"

namespace enfilade::patching {

/// A text of keys and values, which is a file of whole lines or one inline table, and the single steps that change it.
/// A step never looks within a value.
class TableText {
public:
    /// The margin of an inline table is nested.
    TableText(std::string text, TomlMargin margin);

    [[nodiscard]] const std::string& text() const { return text_; }

    struct Pair {
        const TomlScope* scope = nullptr;
        const TomlItem* item = nullptr;

        explicit operator bool() const { return item != nullptr; }
        /// How many keys lead to its value.
        [[nodiscard]] std::size_t depth() const { return scope->path.size() + item->keys.size(); }
    };
    /// The one whose value is, or holds, what is at a path. It lasts until the next step.
    [[nodiscard]] Pair pair_holding(Keys path) const;
    [[nodiscard]] TomlMargin margin_of(const TomlItem& item) const;
    [[nodiscard]] bool has_header(Keys path) const;

    void replace_value(const TomlItem& item, std::string_view value);
    /// Writes the entry of `holder` that the path ends in.
    void add(const KeyPath& path, const Json& holder);
    /// Likewise, in place of what headers or dotted keys have there.
    void replace(const KeyPath& path, const Json& holder);
    void remove(Keys path);
    /// Makes a table that is about to lose its entries one that exists without them. True if they are gone already.
    bool spell_out(const KeyPath& path);
    void rename(Keys path, const std::string& key);
    /// For a list that is written with [[headers]]: see `rearranged_list`.
    void rearrange(const KeyPath& path, std::span<const std::size_t> origins, const Json& wanted);

private:
    [[nodiscard]] bool is_inline() const { return margin_.is_nested; }
    [[nodiscard]] const TomlScope* scope_at(Keys path) const;
    /// Those whose headers are at or below a path.
    [[nodiscard]] std::vector<const TomlScope*> sections_under(Keys path) const;
    /// Those whose own keys lead to a path or through it.
    [[nodiscard]] std::vector<Pair> pairs_naming(Keys path) const;
    [[nodiscard]] KeyPath header_names(Keys path) const;
    [[nodiscard]] bool gets_header(const KeyPath& path, const Json& holder) const;
    [[nodiscard]] std::string text_of_sections(Keys path) const;

    void scan();
    void add_pair(const TomlScope& scope, const TomlItem* after, Keys path, const Json& holder);
    void insert_before(const TomlScope& section, const std::string& lines);
    /// After the last of the sections that share most of a path.
    void insert_after_kin(Keys path, const std::string& lines);
    void remove_pair(const Pair& pair);
    /// All but the first of the pairs, which gets the value. False if there are none.
    bool collapse_dotted(Keys path, const Json& value);
    void remove_all_but(Keys path, std::size_t spared_pairs);

    std::string text_;
    TomlMargin margin_;
    std::vector<TomlScope> scopes_;
};

}  // namespace enfilade::patching
