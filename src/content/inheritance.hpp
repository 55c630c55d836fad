#pragma once

#include <map>

#include "content/binder.hpp"
#include "content/folders.hpp"
#include "enfilade/content/vocabulary.hpp"

namespace enfilade {

/// The tables that make up one definition, the weakest first.
using Layers = std::vector<const Node*>;
using LayersByName = std::map<std::string, Layers, std::less<>>;

/// A definition as one table, with all that it inherits.
struct Flattened {
    std::string parent;
    Node table;
    /// For each of the kind's nests, the definitions in it.
    std::vector<LayersByName> nested;
};

/// Finds every definition in a game's folders, and works out what each inherits.
class Inheritance {
public:
    Inheritance(const Vocabulary& vocabulary, const Folders& folders, const Content& names, Report& report);

    [[nodiscard]] const LayersByName& definitions(std::string_view kind) const { return definitions_.at(kind); }
    [[nodiscard]] const Layers& game() const { return game_; }
    /// The names under `formerly`, which are not inherited.
    [[nodiscard]] std::vector<const Node*> former_names(const Layers& own);

    /// `parent_key` is the key that names what it inherits from.
    [[nodiscard]] Flattened flatten(const Vocabulary::Kind& kind, const Layers& own, std::string_view parent_key);

private:
    void collect(const Node& top);
    void collect_named(const Node& table, LayersByName& into);
    std::vector<const Node*> texts(const Node* list);
    const Node* parent_of(const Layers& own, std::string_view kind, std::string_view parent_key);
    /// The definition, its parent and so on, as far as they can be followed.
    std::vector<const Layers*> line_of(const Vocabulary::Kind& kind, const Layers& own, std::string_view parent_key,
                                       std::string& parent_name);
    void apply(const Vocabulary::Kind& kind, const Node& layer, Flattened& into);

    const Vocabulary& vocabulary_;
    const Content& names_;
    Report& report_;
    Binder binder_;
    std::map<std::string_view, LayersByName> definitions_;
    /// Each kind as a struct whose fields are its parts.
    std::map<std::string_view, Type> types_;
    Layers game_;
    /// Those that have been flattened for an heir without a problem. A problem must be met again by each heir.
    std::map<const Layers*, Flattened> ancestors_;
};

}  // namespace enfilade
