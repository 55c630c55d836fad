#include "editor/model/sheet.hpp"

#include <algorithm>
#include <cmath>

#include "content/documents.hpp"
#include "content/merge.hpp"

namespace enfilade::editor {
namespace {

const Json no_value;
const Field no_field;
const Field tag_field{.name = variant_tag, .doc = "Which sort it is."};

Slot slot_within(const Slot& outer, const std::string& key, const Type& type, const Field& field,
                 const Json& fallback) {
    const Form form = outer.type->form;
    // The entries that a map has by default go as soon as content gives any.
    const bool is_unit = form == Form::list || form == Form::open ||
                         (form == Form::map && outer.given->is_null() && !outer.fallback->empty());
    const bool begins_unit = is_unit && outer.unit == nullptr;
    return {.path = outer.path / key,
            .type = &written_type(type),
            .field = &field,
            .given = &entry_of(is_unit ? outer.value() : *outer.given, key),
            .own = &entry_of(*outer.own, key),
            .inherited = is_unit && outer.is_own() ? &no_value : &entry_of(*outer.inherited, key),
            .fallback = &fallback,
            .unit = begins_unit ? &outer.value() : outer.unit,
            .unit_depth = begins_unit ? outer.path.size() : outer.unit_depth,
            .is_optional = type.form == Form::optional,
            .is_entry = form != Form::record && form != Form::variant,
            .index = form == Form::list ? std::optional(std::stoul(key)) : std::nullopt};
}

}  // namespace

Sheet::Sheet(const Catalogue& catalogue, KeyPath address, const Catalogue::Written& written)
    : names_(catalogue.names()),
      address_(std::move(address)),
      parent_(written.parent),
      is_inherited_(written.is_inherited) {
    Json own = written.own;
    if (const Vocabulary::Kind* kind = catalogue.kind_of(address_)) {
        type_.name = kind->name;
        type_.doc = kind->doc;
        type_.fields.assign(kind->parts.begin(), kind->parts.end());
        for (const Vocabulary::Nest& nest : kind->nests) {
            if (own.is_object()) {
                own.erase(nest.key);
            }
        }
    } else {
        type_ = type_of<GameInfo>();
    }
    own_ = spelled(own, type_, names_);
    inherited_ = spelled(written.inherited, type_, names_);
    whole_ = spelled(written.whole, type_, names_);
}

Slot Sheet::root() const {
    return {{}, &type_, &no_field, &whole_, &own_, &inherited_, &no_value};
}

const Json& Sheet::defaults_of(const Type& type) const {
    const auto [entry, is_new] = defaults_.try_emplace(&type);
    if (is_new && type.construct != nullptr) {
        entry->second = to_json(type, no_field, Value(type).data(), &names_, WithState::no);
    }
    return entry->second;
}

void Sheet::add_variant(const Slot& table, const Type& type, const Field& tag, const Json& fallback,
                        std::vector<Slot>& into) const {
    const Type& variant = unwrapped(type);
    const std::string key(tag.name);
    const Json& usual = entry_of(fallback, key).is_null() && type.form != Form::optional
                            ? entry_of(defaults_of(variant), variant_tag)
                            : entry_of(fallback, key);
    Slot slot = slot_within(table, key, type, tag, usual);
    slot.is_tag = true;
    into.push_back(slot);
    if (const std::size_t picked = alternative_named(variant, text_in(slot.value()));
        picked < variant.alternatives.size()) {
        const Type& held = variant.alternatives[picked]();
        add_fields(table, held, text_in(entry_of(fallback, key)) == held.name ? fallback : no_value, into);
    }
}

void Sheet::add_fields(const Slot& table, const Type& record, const Json& fallback, std::vector<Slot>& into) const {
    const Json& usual = fallback.is_null() ? defaults_of(record) : fallback;
    for (const Field& field : record.fields) {
        if (field.is_state) {
            continue;
        }
        if (!field.is_inline) {
            const std::string key(field.name);
            // A map that takes a struct's table is empty by default.
            const bool has_default = inlined_map_of(unwrapped(field.type())) == nullptr;
            Slot& slot = into.emplace_back(
                slot_within(table, key, field.type(), field, has_default ? entry_of(usual, key) : no_value));
            slot.is_optional = slot.is_optional || (record.construct == nullptr && !field.is_required);
        } else if (unwrapped(field.type()).form == Form::variant) {
            add_variant(table, field.type(), field, usual, into);
        } else {
            add_fields(table, unwrapped(field.type()), usual, into);
        }
    }
}

std::vector<Slot> Sheet::children(const Slot& slot) const {
    std::vector<Slot> slots;
    const Type& type = *slot.type;
    if (!slot.is_compound()) {
        return slots;
    }
    if (type.form == Form::record) {
        add_fields(slot, type, *slot.fallback, slots);
    } else if (type.form == Form::variant) {
        add_variant(slot, type, tag_field, *slot.fallback, slots);
    } else if (type.form == Form::list ? slot.value().is_array() : slot.value().is_object()) {
        for (const auto& [key, entry] : slot.value().items()) {
            if (const Type* held = type.form == Form::open ? member_called(names_, type, key) : &type.element()) {
                slots.push_back(slot_within(slot, key, *held, *slot.field, no_value));
            }
        }
    }
    return slots;
}

std::optional<Slot> Sheet::find(const KeyPath& path) const {
    Slot slot = root();
    for (const std::string& key : path) {
        if (slot.is_compound() && slot.type->form == Form::map) {
            slot = slot_within(slot, key, slot.type->element(), *slot.field, no_value);
            continue;
        }
        std::vector<Slot> all = children(slot);
        const auto found = std::ranges::find(all, key, &Slot::key);
        if (found == all.end()) {
            return std::nullopt;
        }
        slot = std::move(*found);
    }
    return slot;
}

std::vector<std::string> Sheet::strays(const Slot& slot) const {
    std::vector<std::string> keys;
    if (slot.is_tag || (slot.type->form != Form::record && slot.type->form != Form::variant) ||
        !slot.own->is_object()) {
        return keys;
    }
    const std::vector<Slot> known = children(slot);
    for (const auto& [key, value] : slot.own->items()) {
        const bool is_structure = slot.path.empty() && (key == parent_key() || key == "remove" || key == "formerly");
        if (!is_structure && std::ranges::find(known, key, &Slot::key) == known.end()) {
            keys.push_back(key);
        }
    }
    return keys;
}

Result<> Sheet::bind_as(const Type& type, const Slot& slot, const Json& value, void* into) const {
    const SourceFile file;
    Node node = node_of(value, file);
    node.key = slot.field->name;
    Report report;
    Binder(names_, report).bind(node, type, *slot.field, into);
    const std::vector<Problem> problems = std::move(report).sorted();
    return problems.empty() ? Result<>() : Error{problems.front().message};
}

Result<> Sheet::bind(const Slot& slot, const Json& value, void* into) const {
    return bind_as(*slot.type, slot, value, into);
}

std::unique_ptr<Sheet> open_sheet(const Catalogue& catalogue, const KeyPath& address) {
    const std::optional<Catalogue::Written> written = catalogue.find(address);
    return written ? std::make_unique<Sheet>(catalogue, address, *written) : nullptr;
}

void round_numbers(Json& json) {
    if (json.is_number_float()) {
        const double number = std::round(json.get<double>() * 1000) / 1000;
        json = number == std::floor(number) && std::abs(number) < 1e15 ? Json(std::llround(number)) : Json(number);
    } else if (json.is_structured()) {
        std::ranges::for_each(json, round_numbers);
    }
}

Json blank(const Type& type, const Field& field) {
    const Type& held = written_type(type);
    switch (held.form) {
        case Form::integer:
        case Form::real: {
            const double least = to_bare(field.min, field.quantity);
            const double most = to_bare(field.max, field.quantity);
            Json number = std::clamp(1.0, least, std::max(least, most));
            round_numbers(number);
            return number;
        }
        case Form::reference:
            return "";
        case Form::list:
            return Json::array();
        case Form::record:
        case Form::map:
        case Form::variant:
        case Form::open:
            return Json::object();
        case Form::rotation:
            return {0, 0, 0};
        case Form::vector:
            return std::vector<int>(held.size / sizeof(float), field.allows(0) ? 0 : 1);
        default:
            return tidy_json(held, Value(held).data());
    }
}

Json tidy_json(const Type& type, const void* value) {
    Json json = to_json(type, no_field, value, nullptr, WithState::no);
    round_numbers(json);
    return json;
}

}  // namespace enfilade::editor
