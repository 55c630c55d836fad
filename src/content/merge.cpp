#include "content/merge.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace enfilade {
namespace {

/// When `over` picks another alternative, inherited keys that only the others have no longer apply.
void drop_other_alternatives(Node& base, const Node& over, const Type& type, std::string_view tag_key) {
    for (const Field& field : type.fields) {
        if (field.is_inline) {
            drop_other_alternatives(base, over, unwrapped(field.type()), field.name);
        }
    }
    const Node* tag = type.alternatives.empty() ? nullptr : over.find(tag_key);
    if (const std::size_t picked = tag != nullptr ? alternative_named(type, tag->text) : type.alternatives.size();
        picked < type.alternatives.size()) {
        std::erase_if(base.items.edit(), [&](const Node& entry) {
            return field_for(type, entry.key) != nullptr &&
                   field_for(type.alternatives[picked](), entry.key) == nullptr;
        });
    }
}

Node spelled_out(const Node& node, const Field& shorthand) {
    Node table{.key = node.key, .key_place = node.key_place, .place = node.place};
    Node entry = node;
    entry.key = shorthand.name;
    table.put(std::move(entry));
    return table;
}

void merge_tables(Node& base, const Node& over, const Type* type) {
    if (type != nullptr) {
        const Field* map = inlined_map_of(*type);
        type = map != nullptr ? &map->type() : type;
        drop_other_alternatives(base, over, *type, variant_tag);
    }
    // Put in at the end, all at once, since a table may have thousands of entries.
    std::vector<Node> added;
    added.reserve(base.items.empty() ? over.items.size() : 0);
    for (const Node& entry : over.items) {
        const Field* field = type != nullptr ? field_for(*type, entry.key) : nullptr;
        // Under both of its names at once, a field is left as written, for the binder to report.
        const bool is_renamed = field != nullptr && field->name != entry.key && over.find(field->name) == nullptr;
        const std::string_view key = is_renamed ? field->name : entry.key;
        Node* present = base.find(key);
        if (present == nullptr) {
            const auto blank = [&] { return Node{.sort = Node::Sort::date, .key = std::string(key)}; };
            present = is_renamed ? &base.put(blank()) : &added.emplace_back(blank());
        }
        const bool is_map = type != nullptr && type->form == Form::map;
        const TypeOf of = field != nullptr ? field->type : nullptr;
        const TypeOf entry_type = is_map ? type->element : of;
        merge(*present, entry, entry_type != nullptr ? &entry_type() : nullptr);
    }
    std::vector<Node>& entries = base.items.edit();
    if (entries.empty()) {
        entries = std::move(added);
    } else {
        const auto first_added =
            entries.insert(entries.end(), std::make_move_iterator(added.begin()), std::make_move_iterator(added.end()));
        std::ranges::inplace_merge(entries, first_added, {}, &Node::key);
    }
}

}  // namespace

const Type& unwrapped(const Type& type) {
    const Type* inner = &type;
    while (inner->form == Form::optional) {
        inner = &inner->element();
    }
    return *inner;
}

const Field* field_for(const Type& type, std::string_view key) {
    for (const TypeOf alternative : type.alternatives) {
        if (const Field* found = field_for(alternative(), key)) {
            return found;
        }
    }
    for (const Field& field : type.fields) {
        if (field.is_called(key) && (!field.is_inline || unwrapped(field.type()).form == Form::variant)) {
            return &field;
        }
        if (const Field* found = field.is_inline ? field_for(unwrapped(field.type()), key) : nullptr) {
            return found;
        }
    }
    return nullptr;
}

const Field* shorthand_of(const Type& record) {
    const auto found = std::ranges::find_if(record.fields, &Field::is_shorthand);
    return found == record.fields.end() ? nullptr : &*found;
}

const Field* inlined_map_of(const Type& record) {
    const auto found = std::ranges::find_if(
        record.fields, [](const Field& field) { return field.is_inline && field.type().form == Form::map; });
    return found == record.fields.end() ? nullptr : &*found;
}

std::size_t alternative_named(const Type& variant, std::string_view tag) {
    const std::string name = lower_case(tag);
    const auto found = std::ranges::find_if(variant.alternatives, [&](TypeOf of) { return of().is_called(name); });
    return static_cast<std::size_t>(found - variant.alternatives.begin());
}

void merge(Node& base, const Node& over, const Type* type) {
    type = type != nullptr ? &unwrapped(*type) : nullptr;
    const Field* shorthand = type != nullptr ? shorthand_of(*type) : nullptr;
    if (!over.is(Node::Sort::table) && shorthand != nullptr) {
        merge(base, spelled_out(over, *shorthand), type);
        return;
    }
    std::string key = std::move(base.key);
    if (!over.is(Node::Sort::table) || (type != nullptr && type->form == Form::open)) {
        base = over;
    } else {
        if (!base.is(Node::Sort::table)) {
            base = Node{};
        }
        base.key_place = over.key_place;
        base.place = over.place;
        merge_tables(base, over, type);
    }
    base.key = std::move(key);
}

bool remove_path(Node& table, std::string_view path) {
    const std::size_t dot = path.find('.');
    if (dot == std::string_view::npos) {
        return table.erase(path);
    }
    Node* inner = table.find(path.substr(0, dot));
    return inner != nullptr && remove_path(*inner, path.substr(dot + 1));
}

}  // namespace enfilade
