#include "content/inheritance.hpp"

#include <algorithm>
#include <ranges>

#include "content/limits.hpp"
#include "content/merge.hpp"
#include "core/text.hpp"

namespace enfilade {

using Sort = Node::Sort;

namespace {

constexpr std::string_view not_a_name = "a name must not be empty or hold a dot, # or control character";

/// Dots would make paths such as `prefab.crate.body.mass` ambiguous, and layouts keep `#` for the names that they make.
bool is_name(std::string_view name) {
    return !name.empty() && name.find_first_of(".#") == std::string_view::npos &&
           std::ranges::none_of(name, [](char letter) { return static_cast<unsigned char>(letter) < ' '; });
}

}  // namespace

Inheritance::Inheritance(const Vocabulary& vocabulary, const Folders& folders, const Content& names, Report& report)
    : vocabulary_(vocabulary), names_(names), report_(report), binder_(names, report) {
    for (const Vocabulary::Kind& kind : vocabulary.kinds()) {
        definitions_[kind.name];
        types_[kind.name].fields.assign(kind.parts.begin(), kind.parts.end());
    }
    for (const Node& top : folders.tables()) {
        collect(top);
    }
}

void Inheritance::collect(const Node& top) {
    for (const Node& table : top.items) {
        if (table.key == "game") {
            if (binder_.expect(table, Sort::table, "a table, [game]")) {
                game_.push_back(&table);
            }
        } else if (vocabulary_.find_kind(table.key) != nullptr) {
            collect_named(table, definitions_.at(table.key));
        } else {
            std::vector<std::string_view> known{"game"};
            std::ranges::copy(std::views::keys(definitions_), std::back_inserter(known));
            report_.add(table.key_place, "unknown kind " + in_quotes(table.key) + suggest(table.key, known));
        }
    }
}

void Inheritance::collect_named(const Node& table, LayersByName& into) {
    const std::string wanted = "a table: each entry of " + in_quotes(table.key) + " is name = { ... }";
    if (!binder_.expect(table, Sort::table, wanted)) {
        return;
    }
    for (const Node& definition : table.items) {
        if (!is_name(definition.key)) {
            report_.add(definition.key_place, std::string(not_a_name));
        } else if (definition.key_place.file->is_override && !into.contains(definition.key)) {
            const std::vector<std::string_view> known(std::views::keys(into).begin(), std::views::keys(into).end());
            report_.add_absent(definition.key_place, "there is no " + table.key + " entry " +
                                                         in_quotes(definition.key) + suggest(definition.key, known));
        } else if (binder_.expect(definition, Sort::table, wanted)) {
            into[definition.key].push_back(&definition);
        }
    }
}

std::vector<const Node*> Inheritance::texts(const Node* list) {
    std::vector<const Node*> found;
    if (list != nullptr && binder_.expect(*list, Sort::list, R"(a list of names, ["a", "b"])")) {
        for (const Node& item : list->items) {
            if (binder_.expect(item, Sort::text, "a name in quotes")) {
                found.push_back(&item);
            }
        }
    }
    return found;
}

std::vector<const Node*> Inheritance::former_names(const Layers& own) {
    std::vector<const Node*> all;
    for (const Node* layer : own) {
        for (const Node* name : texts(layer->find("formerly"))) {
            if (is_name(name->text)) {
                all.push_back(name);
            } else {
                report_.add(name->place, std::string(not_a_name));
            }
        }
    }
    return all;
}

const Node* Inheritance::parent_of(const Layers& own, std::string_view kind, std::string_view parent_key) {
    for (const Node* layer : std::views::reverse(own)) {
        const Node* parent = layer->find(parent_key);
        if (parent == nullptr) {
            continue;
        }
        if (!binder_.expect(*parent, Sort::text, "the name of a " + std::string(kind) + ", in quotes")) {
            break;
        }
        if (names_.index_of(kind, parent->text)) {
            return parent;
        }
        binder_.report_unknown(*parent, kind);
        break;
    }
    return nullptr;
}

void Inheritance::apply(const Vocabulary::Kind& kind, const Node& layer, Flattened& into) {
    for (const Node* path : texts(layer.find("remove"))) {
        bool removed = remove_path(into.table, path->text);
        for (std::size_t i = 0; i < kind.nests.size(); ++i) {
            const std::string prefix = std::string(kind.nests[i].key) + ".";
            removed |= path->text.starts_with(prefix) && into.nested[i].erase(path->text.substr(prefix.size())) > 0;
        }
        if (!removed) {
            report_.add_absent(path->place, "cannot remove " + in_quotes(path->text) + ": no such entry is inherited");
        }
    }
    merge(into.table, layer, &types_.at(kind.name));
    for (std::size_t i = 0; i < kind.nests.size(); ++i) {
        if (const Node* table = layer.find(kind.nests[i].key)) {
            collect_named(*table, into.nested[i]);
            into.table.erase(table->key);
        }
    }
}

std::vector<const Layers*> Inheritance::line_of(const Vocabulary::Kind& kind, const Layers& own,
                                                std::string_view parent_key, std::string& parent_name) {
    std::vector<const Layers*> line{&own};
    while (const Node* parent = parent_of(*line.back(), kind.name, line.size() == 1 ? parent_key : "extends")) {
        const std::string_view name = names_.name_of(kind.name, *names_.index_of(kind.name, parent->text));
        const Layers& layers = definitions(kind.name).find(name)->second;
        if (std::ranges::find(line, &layers) != line.end()) {
            report_.add(parent->place, "extending " + in_quotes(name) + " goes round in a circle");
            break;
        }
        if (line.size() > limits::ancestors) {
            report_.add(own.front()->key_place, "has more than " + std::to_string(limits::ancestors) + " ancestors");
            break;
        }
        if (line.size() == 1) {
            parent_name = name;
        }
        line.push_back(&layers);
    }
    return line;
}

Flattened Inheritance::flatten(const Vocabulary::Kind& kind, const Layers& own, std::string_view parent_key) {
    const std::size_t before = report_.count();
    std::string parent;
    std::vector<const Layers*> line = line_of(kind, own, parent_key, parent);

    Flattened result;
    const auto known = std::find_if(line.begin() + 1, line.end(), [&](auto* one) { return ancestors_.contains(one); });
    if (known != line.end() && report_.count() == before) {
        result = ancestors_.at(*known);
        line.erase(known, line.end());
    }
    result.nested.resize(kind.nests.size());
    result.table.key = own.front()->key;

    for (const Layers* generation : std::views::reverse(line)) {
        for (const Node* layer : *generation) {
            apply(kind, *layer, result);
        }
        for (const std::string_view key : {"remove", "formerly"}) {
            result.table.erase(key);
        }
        result.table.erase(generation == &own ? parent_key : "extends");
        if (generation != &own && report_.count() == before) {
            ancestors_.emplace(generation, result);
        }
    }
    result.parent = std::move(parent);
    return result;
}

}  // namespace enfilade
