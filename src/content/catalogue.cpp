#include "content/catalogue.hpp"

#include <algorithm>
#include <charconv>
#include <ranges>

#include "content/documents.hpp"
#include "content/merge.hpp"

namespace enfilade {
namespace {

const Node* node_at(const Node& top, const KeyPath& path) {
    const Node* node = &top;
    for (const std::string& key : path) {
        node = node != nullptr ? node->find(key) : nullptr;
    }
    return node;
}

bool find_place(const Node& node, const Problem& problem, KeyPath& path) {
    for (std::size_t i = 0; i < node.items.size(); ++i) {
        path.push_back(node.is(Node::Sort::list) ? std::to_string(i) : node.items[i].key);
        if (find_place(node.items[i], problem, path)) {
            return true;
        }
        path.pop_back();
    }
    return std::ranges::any_of(std::array{node.key_place, node.place}, [&](const Place& place) {
        return place.line == problem.line && place.column == problem.column && place.file != nullptr &&
               place.file->name == problem.file;
    });
}

Json merged_game(const Layers& layers) {
    Node table;
    for (const Node* layer : layers) {
        merge(table, *layer, &type_of<GameInfo>());
    }
    return json_of(table);
}

}  // namespace

const Json& json_at(const Json& top, std::span<const std::string> path) {
    static const Json nothing;
    const Json* at = &top;
    for (const std::string& key : path) {
        std::size_t index = at->size();
        std::from_chars(key.data(), key.data() + key.size(), index);
        if (at->is_object() && at->contains(key)) {
            at = &at->at(key);
        } else if (at->is_array() && index < at->size()) {
            at = &at->at(index);
        } else {
            return nothing;
        }
    }
    return *at;
}

Catalogue::Catalogue(const Vocabulary& vocabulary, const std::filesystem::path& folder, const Drafts& drafts,
                     LoadCache* cache)
    : vocabulary_(vocabulary),
      folders_(folder, {}, report_, &drafts, cache),
      inheritance_(vocabulary, folders_, names_, report_) {
    name_definitions(vocabulary, inheritance_, report_, names_);
}

const Vocabulary::Kind* Catalogue::kind_of(const KeyPath& address) const {
    const Vocabulary::Kind* outer = address.empty() ? nullptr : vocabulary_.find_kind(address[0]);
    if (outer == nullptr || address.size() < 3) {
        return outer;
    }
    const auto nest = std::ranges::find(outer->nests, address[2], &Vocabulary::Nest::key);
    return nest == outer->nests.end() ? nullptr : vocabulary_.find_kind(nest->kind);
}

const LayersByName* Catalogue::shelf(std::span<const std::string> path) const {
    const Vocabulary::Kind* kind = path.empty() ? nullptr : vocabulary_.find_kind(path[0]);
    if (kind == nullptr || (path.size() != 1 && path.size() != 3)) {
        return nullptr;
    }
    const LayersByName& listed = inheritance_.definitions(kind->name);
    if (path.size() == 1) {
        return &listed;
    }
    const KeyPath key(path.begin(), path.end());
    if (const auto outer = listed.find(path[1]); outer != listed.end() && !nests_.contains(key)) {
        Flattened flat = inheritance_.flatten(*kind, outer->second, "extends");
        for (std::size_t i = 0; i < kind->nests.size(); ++i) {
            nests_[{path[0], path[1], std::string(kind->nests[i].key)}] = std::move(flat.nested[i]);
        }
    }
    const auto found = nests_.find(key);
    return found == nests_.end() ? nullptr : &found->second;
}

std::vector<std::string> Catalogue::list(const KeyPath& shelf_path) const {
    std::vector<std::string> names;
    if (const LayersByName* all = shelf(shelf_path)) {
        std::ranges::copy(std::views::keys(*all), std::back_inserter(names));
    }
    return names;
}

KeyPath Catalogue::locate(const Problem& problem) const {
    KeyPath path;
    std::ignore =
        std::ranges::any_of(folders_.tables(), [&](const Node& top) { return find_place(top, problem, path); });
    return path;
}

bool Catalogue::has_own(const KeyPath& address) const {
    return !folders_.tables().empty() && node_at(folders_.tables().back(), address) != nullptr;
}

Json Catalogue::own(const KeyPath& address) const {
    const Node* node = folders_.tables().empty() ? nullptr : node_at(folders_.tables().back(), address);
    return node != nullptr ? json_of(*node) : Json();
}

Json Catalogue::alone(const KeyPath& address) const {
    const LayersByName* all = address.size() < 2 ? nullptr : shelf(std::span(address).first(address.size() - 1));
    if (all == nullptr || !all->contains(address.back())) {
        return nullptr;
    }
    const Layers& layers = all->at(address.back());
    Type parts;
    parts.fields.assign(kind_of(address)->parts.begin(), kind_of(address)->parts.end());
    Node table = *layers.front();
    for (const Node* layer : layers | std::views::drop(1)) {
        Node over = *layer;
        // What it removes from the layers below is simply not there. The rest is removed from the parent.
        if (Node* removed = over.find("remove")) {
            std::vector<Node>& paths = removed->items.edit();
            std::erase_if(paths, [&](const Node& path) { return remove_path(table, path.text); });
            if (const Node* earlier = table.find("remove")) {
                paths.insert(paths.end(), earlier->items.begin(), earlier->items.end());
            }
            if (paths.empty()) {
                over.erase("remove");
            }
        }
        merge(table, over, &parts);
    }
    table.erase("formerly");
    return json_of(table);
}

std::optional<Catalogue::Written> Catalogue::find(const KeyPath& address) const {
    const bool is_game = address == KeyPath{"game"};
    const LayersByName* all = address.size() < 2 ? nullptr : shelf(std::span(address).first(address.size() - 1));
    if (!is_game && (all == nullptr || !all->contains(address.back()))) {
        return std::nullopt;
    }
    const Layers& layers = is_game ? inheritance_.game() : all->at(address.back());
    const Node* own = folders_.tables().empty() ? nullptr : node_at(folders_.tables().back(), address);
    Layers others = layers;
    std::erase(others, own);
    Written written{.own = own != nullptr ? json_of(*own) : Json(), .is_inherited = !others.empty()};
    if (is_game) {
        written.inherited = merged_game(others);
        written.whole = merged_game(layers);
        return written;
    }

    const Vocabulary::Kind& kind = *kind_of(address);
    const std::string_view parent_key = address.size() == 2 ? "extends" : kind.name;
    Flattened flat = inheritance_.flatten(kind, layers, parent_key);
    written.whole = json_of(flat.table);
    written.parent = flat.parent;
    Node only_parent;
    for (const std::string_view key : {parent_key, std::string_view("remove")}) {
        if (const Node* entry = own != nullptr ? own->find(key) : nullptr) {
            only_parent.put(*entry);
        }
    }
    others.push_back(&only_parent);
    written.inherited = json_of(inheritance_.flatten(kind, others, parent_key).table);
    return written;
}

}  // namespace enfilade
