#include "content/binder.hpp"

#include <algorithm>

#include "content/limits.hpp"
#include "content/merge.hpp"
#include "content/plain_values.hpp"
#include "core/text.hpp"

namespace enfilade {

using Sort = Node::Sort;

bool Binder::expect(const Node& node, Sort sort, std::string_view wanted) {
    if (!node.is(sort)) {
        report_.add(node.place, mismatch(node, wanted));
    }
    return node.is(sort);
}

bool Binder::spend(const Node& node, std::size_t bytes) {
    spent_ += bytes;
    if (spent_ > limits::definition_bytes || report_.is_stopped()) {
        report_.stop(node.place, "with all that they inherit, the game's definitions take more than " +
                                     limits::in_mebibytes(limits::definition_bytes));
    }
    return !report_.is_stopped();
}

void Binder::report_unknown(const Node& name, std::string_view kind, std::string_view more) {
    constexpr std::size_t most_hints = 100;
    std::pair key(kind, name.text);
    auto known = unknown_.find(key);
    if (known == unknown_.end() && unknown_.size() < most_hints) {
        known = unknown_.emplace(std::move(key), content_.unknown(kind, name.text).message).first;
    }
    std::string message =
        known != unknown_.end() ? known->second : "unknown " + std::string(kind) + " " + in_quotes(name.text);
    report_.add_absent(name.place, message.append(more));
}

void Binder::report(const Node& node, const Faults& faults) {
    for (const Fault& fault : faults) {
        const Node& at = node.nearest(fault.path);
        // A message such as "must be above min" needs its subject; others are whole sentences.
        const std::string_view key = std::string_view(fault.path).substr(fault.path.rfind('.') + 1);
        const bool is_named = !key.empty() && key.find_first_not_of("0123456789") != std::string_view::npos;
        const std::string subject = is_named ? in_quotes(key) : "this";
        const bool is_whole = !fault.message.starts_with("must ") && !fault.message.starts_with("is ") &&
                              !fault.message.starts_with("needs ") && !fault.message.starts_with("has ");
        report_.add(at.is(Sort::table) ? at.key_place : at.place,
                    is_whole ? fault.message : subject + " " + fault.message);
    }
}

void Binder::report_unknown_keys(const Keys& keys) {
    for (const Node& entry : keys.table.items) {
        if (keys.complete && !report_.is_stopped() && std::ranges::find(keys.known, entry.key) == keys.known.end()) {
            report_.add(entry.key_place, "unknown key " + in_quotes(entry.key) + suggest(entry.key, keys.known));
        }
    }
}

void Binder::bind_inline(Keys& keys, std::string_view tag_key, const Type& type, void* value) {
    if (type.form == Form::variant) {
        bind_variant(keys, tag_key, type, value);
    } else if (type.form != Form::optional) {
        bind_fields(keys, type, value);
    } else if (keys.table.find(tag_key) != nullptr) {
        type.reset(value, 1);
        bind_inline(keys, tag_key, type.element(), type.item(value, 0));
    } else {
        keys.known.push_back(tag_key);
    }
}

bool Binder::is_left_out(Keys& keys, const Field& field) {
    const auto is_given = [&](std::string_view key) { return keys.table.find(key) != nullptr; };
    if (field.is_state || field.is_inline || field.is_required || is_given(field.name) ||
        std::ranges::any_of(field.former_names, is_given)) {
        return false;
    }
    keys.known.push_back(field.name);
    return true;
}

bool Binder::bind_field(Keys& keys, const Field& field, void* value) {
    const Type& type = field.type();
    if (field.is_state) {
        return false;
    }
    if (field.is_inline && type.form == Form::map) {
        keys.complete = false;
        bind_map(keys.table, type, field, value);
        return true;
    }
    if (field.is_inline) {
        bind_inline(keys, field.name, type, value);
        return true;
    }
    keys.known.push_back(field.name);
    const Node* given = keys.table.find(field.name);
    for (const std::string_view former : field.former_names) {
        if (const Node* old = keys.table.find(former)) {
            keys.known.push_back(former);
            if (given != nullptr) {
                report_.add(old->key_place, in_quotes(former) + " is an earlier name of " + in_quotes(field.name) +
                                                "; give only one of them");
            }
            given = old;
        }
    }
    if (given != nullptr) {
        bind(*given, type, field, value);
    } else if (field.is_required) {
        report_.add_absent(keys.table.key_place,
                           about(keys.table, "needs " + in_quotes(field.name) + ": " + std::string(field.doc)));
    }
    return given != nullptr;
}

void Binder::bind_fields(Keys& keys, const Type& record, void* value) {
    const std::size_t before = report_.count();
    for (const Field& field : record.fields) {
        bind_field(keys, field, field.in(value));
    }
    if (record.check && report_.count() == before) {
        Faults faults;
        record.check(value, faults);
        report(keys.table, faults);
    }
}

void Binder::bind_variant(Keys& keys, std::string_view tag_key, const Type& variant, void* value) {
    keys.known.push_back(tag_key);
    if (const Node* tag = keys.table.find(tag_key)) {
        const std::size_t picked = alternative_named(variant, tag->text);
        if (picked == variant.alternatives.size()) {
            std::vector<std::string_view> names;
            std::ranges::transform(variant.alternatives, std::back_inserter(names),
                                   [](TypeOf of) { return of().name; });
            report_.add(tag->place, tag->is(Sort::text)
                                        ? "unknown " + tag->key + " " + in_quotes(tag->text) + suggest(tag->text, names)
                                        : mismatch(*tag, one_of(names)));
            keys.complete = false;
            return;
        }
        variant.reset(value, picked);
    }
    bind_fields(keys, variant.alternatives[variant.count(value)](), variant.item(value, 0));
}

void Binder::bind_table(const Node& node, const Type& type, void* value) {
    if (!node.is(Sort::table) && shorthand_of(type) != nullptr) {
        Node table{.key = node.key};
        merge(table, node, &type);
        bind_table(table, type, value);
    } else if (expect(node, Sort::table, "a table, { key = value }")) {
        constexpr std::size_t usual_keys = 32;
        Keys keys{node};
        keys.known.reserve(usual_keys);
        bind_inline(keys, variant_tag, type, value);
        report_unknown_keys(keys);
    }
}

void Binder::bind_map(const Node& node, const Type& type, const Field& field, void* value) {
    if (!expect(node, Sort::table, "a table, { name = value }")) {
        return;
    }
    type.reset(value, 0);
    for (const Node& entry : node.items) {
        if (report_.is_stopped()) {
            return;
        }
        Value key(type.key());
        bind(Node{.sort = Sort::text, .place = entry.key_place, .text = entry.key}, key.type(),
             Field{.is_required = true}, key.data());
        bind(entry, type.element(), field, type.entry(value, key.data()));
    }
}

void Binder::bind_held(const Node& node, std::string_view family, Held& held) {
    const bool is_bare = node.is(Sort::text);
    if (!is_bare && (!node.is(Sort::table) || node.items.size() != 1)) {
        report_.add(node.place, mismatch(node, "one " + std::string(family) + ", as { NAME = VALUE } or \"NAME\""));
        return;
    }
    const Node defaults{.key = node.text, .key_place = node.place, .place = node.place};
    const Node& entry = is_bare ? defaults : node.items.front();
    std::vector<std::string_view> names;
    for (const Type* member : content_.members_of(family)) {
        if (member->is_called(entry.key)) {
            auto value = std::make_shared<Value>(*member);
            bind_table(entry, *member, value->data());
            held.value = std::move(value);
            return;
        }
        names.push_back(member->name);
    }
    report_.add(entry.key_place,
                "unknown " + std::string(family) + " " + in_quotes(entry.key) + suggest(entry.key, names));
}

void Binder::bind_reference(const Node& node, const Type& type, const Field& field, void* value) {
    if (!expect(node, Sort::text, "the name of a " + std::string(type.name) + ", in quotes")) {
        return;
    }
    const auto index = node.text.empty() && !field.is_required ? no_index : content_.index_of(type.name, node.text);
    if (!index) {
        report_unknown(node, type.name,
                       node.text.find('.') == std::string::npos
                           ? ""
                           : ". This is the name of a [" + std::string(type.name) + ".NAME] table, not of a file");
    }
    type.set_integer(value, index.value_or(no_index));
}

void Binder::bind(const Node& node, const Type& type, const Field& field, void* value) {
    constexpr std::size_t least_cost = 32;
    const std::size_t items = type.form == Form::list ? node.items.size() * type.element().size : 0;
    if (!spend(node, least_cost + type.size + node.text.size() + items)) {
        return;
    }
    switch (type.form) {
        case Form::record:
        case Form::variant:
            bind_table(node, type, value);
            break;
        case Form::map:
            bind_map(node, type, field, value);
            break;
        case Form::optional:
            type.reset(value, 1);
            bind(node, type.element(), field, type.item(value, 0));
            break;
        case Form::list:
            if (expect(node, Sort::list, "a list, [a, b]")) {
                if (type.element().form == Form::real) {
                    report_decimal_comma(node, report_);
                }
                type.reset(value, node.items.size());
                for (std::size_t i = 0; i < node.items.size(); ++i) {
                    bind(node.items[i], type.element(), field, type.item(value, i));
                }
            }
            break;
        case Form::open:
            bind_held(node, type.name, *static_cast<Held*>(value));
            break;
        case Form::reference:
            bind_reference(node, type, field, value);
            break;
        default:
            bind_plain(node, type, field, value, report_);
    }
}

}  // namespace enfilade
