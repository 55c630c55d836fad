#include "content/documents.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "content/binder.hpp"

namespace enfilade {
namespace {

/// JSON's escapes are TOML's too, but it leaves this one letter bare.
std::string toml_text(const Json& text) {
    std::string quoted = json_text(text);
    for (std::size_t at = quoted.find('\x7F'); at != std::string::npos; at = quoted.find('\x7F')) {
        quoted.replace(at, 1, "\\u007F");
    }
    return quoted;
}

}  // namespace

std::string toml_key(std::string_view key) {
    const bool bare = !key.empty() && std::ranges::all_of(key, [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '-';
    });
    return bare ? std::string(key) : toml_text(key);
}

std::string toml_value(const Json& json) {
    if (json.is_number_float() && std::abs(json.get<double>()) < 1e15) {
        std::array<char, 400> digits{};
        return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), json.get<double>(),
                                             std::chars_format::fixed)
                                   .ptr};
    }
    if (!json.is_structured()) {
        return toml_text(json);
    }
    std::string items;
    for (const auto& [key, item] : json.items()) {
        if (!item.is_null()) {
            items += (items.empty() ? "" : ", ") + (json.is_object() ? toml_key(key) + " = " : "") + toml_value(item);
        }
    }
    return json.is_array() ? "[" + items + "]" : items.empty() ? "{}" : "{ " + items + " }";
}

Node node_of(const Json& json, const SourceFile& file) {
    using enum Node::Sort;
    Node node{.sort = json.is_array() ? list : table, .key_place = {&file}, .place = {&file}};
    if (json.is_string()) {
        node.sort = text;
        node.text = json.get<std::string>();
    } else if (json.is_boolean()) {
        node.sort = boolean;
        node.integer = json.get<bool>() ? 1 : 0;
    } else if (json.is_number()) {
        node.sort = json.is_number_float() ? real : integer;
        node.real = json.get<double>();
        node.integer = json.is_number_float() ? 0 : json.get<std::int64_t>();
    } else if (json.is_array()) {
        for (const Json& item : json) {
            node.items.edit().push_back(node_of(item, file));
        }
    } else {
        for (const auto& [key, item] : json.items()) {
            if (!item.is_null()) {
                Node entry = node_of(item, file);
                entry.key = key;
                node.put(std::move(entry));
            }
        }
    }
    return node;
}

Json json_of(const Node& node) {
    Json json = node.is(Node::Sort::list) ? Json::array() : Json::object();
    switch (node.sort) {
        case Node::Sort::text:
            return node.text;
        case Node::Sort::integer:
            return node.integer;
        case Node::Sort::real:
            return node.real;
        case Node::Sort::boolean:
            return node.integer != 0;
        case Node::Sort::date:
            return nullptr;
        case Node::Sort::list:
        case Node::Sort::table:
            break;
    }
    for (const Node& item : node.items) {
        json.is_array() ? json.push_back(json_of(item)) : void(json.emplace(item.key, json_of(item)));
    }
    return json;
}

Error error_of(Report report) {
    Error error;
    for (const Problem& problem : std::move(report).sorted()) {
        error.message += (error.message.empty() ? "" : "\n") + to_string(problem);
    }
    return error;
}

Result<> bind_document(const Node& node, const Content& content, const Type& type, void* value) {
    Report report;
    Binder(content, report).bind(node, type, Field{}, value);
    return report.count() == 0 ? Result<>() : error_of(std::move(report));
}

}  // namespace enfilade
