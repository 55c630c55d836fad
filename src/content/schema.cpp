#include <algorithm>
#include <cmath>

#include "content/json.hpp"
#include "content/merge.hpp"
#include "content/plain_values.hpp"
#include "core/text.hpp"
#include "enfilade/content/content.hpp"
#include "enfilade/content/vocabulary.hpp"

namespace enfilade {
namespace {

Json of_type(std::string_view type) {
    return {{"type", type}};
}

Json any_of(Json a, Json b) {
    return {{"anyOf", Json::array({std::move(a), std::move(b)})}};
}

Json list_of(Json items) {
    return {{"type", "array"}, {"items", std::move(items)}};
}

Json list_of(Json items, std::size_t least, std::size_t most) {
    Json list = list_of(std::move(items));
    list["minItems"] = least;
    list["maxItems"] = most;
    return list;
}

Json map_of(Json values) {
    return {{"type", "object"}, {"additionalProperties", std::move(values)}};
}

Json table_of(Json properties) {
    return {{"type", "object"}, {"properties", std::move(properties)}, {"additionalProperties", false}};
}

Json with_doc(Json schema, std::string_view doc) {
    // Draft 7 ignores what stands beside a $ref.
    Json result = schema.contains("$ref") ? Json{{"allOf", Json::array({schema})}} : std::move(schema);
    result["description"] = doc;
    return result;
}

Json number(const Field& field, bool whole) {
    Json schema = of_type(whole ? "integer" : "number");
    if (std::isfinite(field.min)) {
        schema["minimum"] = field.min;
    }
    if (std::isfinite(field.max)) {
        schema["maximum"] = field.max;
    }
    std::string pattern = R"(^\s*[-+]?\.?[0-9])";
    for (const Field::Word& word : field.number_words) {
        pattern += "|^" + std::string(word.name) + "$";
    }
    return whole ? schema : any_of(schema, {{"type", "string"}, {"pattern", pattern}});
}

/// No key is marked as required, since any of them may be inherited or stand in another file.
class SchemaWriter {
public:
    Json write(const Vocabulary& vocabulary) {
        for (const auto& [name, members] : vocabulary.families()) {
            add_family(name, members);
        }
        Json kinds{{"game", with_doc(schema(type_of<GameInfo>(), Field{}, nullptr), type_of<GameInfo>().doc)}};
        for (const Vocabulary::Kind& kind : vocabulary.kinds()) {
            kinds[kind.name] = with_doc(map_of(definition(vocabulary, kind, "extends")), kind.doc);
        }
        Json top{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "Enfilade content"}};
        top.update(table_of(kinds));
        top["definitions"] = shared_;
        return top;
    }

private:
    void add_family(std::string_view family, std::span<const Type* const> members) {
        Json keys = Json::object();
        Json names = Json::array();
        for (const Type* member : members) {
            keys[member->name] = with_doc(table(*member), member->doc);
            names.push_back(member->name);
        }
        Json one_key = table_of(keys);
        one_key["minProperties"] = one_key["maxProperties"] = 1;
        shared_["any_" + std::string(family)] = any_of(one_key, {{"enum", names}});
    }

    Json definition(const Vocabulary& vocabulary, const Vocabulary::Kind& kind, std::string_view parent_key) {
        Json keys;
        keys[parent_key] = with_doc(of_type("string"), "The " + std::string(kind.name) + " to inherit from.");
        keys["remove"] = with_doc(list_of(of_type("string")), "Inherited entries to leave out, as dotted paths.");
        keys["formerly"] = with_doc(list_of(of_type("string")), "Earlier names, which saves and content may use.");
        for (const Field& part : kind.parts) {
            add_field(part, Value(part.type()).data(), keys);
        }
        for (const Vocabulary::Nest& nest : kind.nests) {
            keys[nest.key] =
                with_doc(map_of(definition(vocabulary, *vocabulary.find_kind(nest.kind), nest.kind)), nest.doc);
        }
        return table_of(keys);
    }

    /// A variant offers the keys of all its alternatives, since its tag may be inherited.
    void add_keys(const Type& type, std::string_view tag_key, const void* defaults, Json& keys) {
        for (const Field& field : type.fields) {
            add_field(field, field.in(defaults), keys);
        }
        for (const TypeOf alternative : type.alternatives) {
            keys[tag_key]["enum"].push_back(alternative().name);
            Json own = Json::object();
            add_keys(alternative(), "", Value(alternative()).data(), own);
            for (const auto& [key, entry] : own.items()) {
                keys[key] = keys.contains(key) && keys[key] != entry ? any_of(keys[key], entry) : entry;
            }
        }
    }

    void add_field(const Field& field, const void* default_value, Json& keys) {
        const Type& type = field.type();
        if (field.is_state) {
            return;
        }
        if (field.is_inline) {
            add_keys(unwrapped(type), field.name, default_value, keys);
            return;
        }
        std::string doc(field.doc);
        if (!bare_unit(field.quantity).empty()) {
            doc += " In " + std::string(bare_unit(field.quantity)) +
                   ", or text with a unit: " + one_of(units_of(field.quantity)) + ".";
        }
        Json entry = with_doc(schema(type, field, default_value), field.is_required ? doc + " Required." : doc);
        for (const std::string_view former : field.former_names) {
            keys[former] = with_doc(entry, "An earlier name of " + in_quotes(field.name) + ".");
        }
        if (Json given = to_json(type, field, default_value, nullptr, WithState::no);
            !field.is_required && !given.is_null() && !given.is_object()) {
            entry["default"] = std::move(given);
        }
        keys[field.name] = std::move(entry);
    }

    /// Structs are written once and referred to, which also ends the recursion of one that holds itself.
    Json table(const Type& type) {
        if (const Field* map = inlined_map_of(type)) {
            return schema(map->type(), *map, nullptr);
        }
        const auto index = std::ranges::find(seen_, &type) - seen_.begin();
        const std::string name = std::string(type.name.empty() ? "variant" : type.name) + "_" + std::to_string(index);
        if (index == std::ssize(seen_)) {
            seen_.push_back(&type);
            const Value defaults(type);
            Json keys = Json::object();
            add_keys(type, variant_tag, defaults.data(), keys);
            const Field* brief = shorthand_of(type);
            Json whole = brief != nullptr ? any_of(table_of(keys), keys[brief->name]) : table_of(keys);
            shared_[name] = std::move(whole);
        }
        return {{"$ref", "#/definitions/" + name}};
    }

    Json schema(const Type& type, const Field& field, const void* default_value) {
        switch (type.form) {
            case Form::boolean:
                return of_type("boolean");
            case Form::integer:
            case Form::real:
                return number(field, type.form == Form::integer);
            case Form::text:
            case Form::reference:
                return of_type("string");
            case Form::choice: {
                Json names;
                for (const Choice& choice : type.choices) {
                    names.push_back({{"const", choice.name}, {"description", choice.doc}});
                }
                return {{"oneOf", names}};
            }
            case Form::vector: {
                const Json list = list_of(number(field, false), type.size / sizeof(float), type.size / sizeof(float));
                const bool one = default_value != nullptr && takes_one_number(type, default_value);
                return one ? any_of(list, number(field, false)) : list;
            }
            case Form::rotation:
                return list_of(number(Field{}, false), 3, 3);
            case Form::color:
                return any_of({{"type", "string"}, {"pattern", "^#([0-9a-fA-F]{3,4}){1,2}$"}},
                              list_of(number(Field{.min = 0, .max = 1}, false), 3, 4));
            case Form::optional:
                return schema(type.element(), field, nullptr);
            case Form::list:
                return list_of(schema(type.element(), field, nullptr));
            case Form::map:
                return map_of(schema(type.element(), field, nullptr));
            case Form::record:
            case Form::variant:
                return table(type);
            case Form::open:
                // A family that no feature has added to accepts nothing.
                shared_.emplace("any_" + std::string(type.name), false);
                return {{"$ref", "#/definitions/any_" + std::string(type.name)}};
            case Form::bytes:
            case Form::entity:
                break;
        }
        return {{"not", Json::object()}};
    }

    std::vector<const Type*> seen_;
    Json shared_ = Json::object();
};

}  // namespace

std::string json_schema(const Vocabulary& vocabulary) {
    return json_text(SchemaWriter().write(vocabulary), 2);
}

}  // namespace enfilade
