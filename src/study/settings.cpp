#include "study/settings.hpp"

#include <algorithm>
#include <ranges>

#include "campaign/user_files.hpp"
#include "content/documents.hpp"
#include "content/toml.hpp"
#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "study/columns.hpp"
#include "study/stimuli.hpp"

namespace enfilade {
namespace {

using Sort = Node::Sort;

constexpr int configuration_format = 1;

const Field* setting_in(const Type& record, std::string_view key) {
    for (const Field& field : record.fields) {
        if (const Field* found = field.is_inline        ? setting_in(field.type(), key)
                                 : field.is_called(key) ? &field
                                                        : nullptr) {
            return found;
        }
    }
    return nullptr;
}

/// Null for an unknown key, which the binder then reports.
const Type* type_at(std::span<const std::string> path) {
    const Type* type = &type_of<Study>();
    for (auto key = path.begin(); key != path.end() && type != nullptr; ++key) {
        const Field* field = setting_in(*type, *key);
        type = type->form == Form::map ? &type->element() : field != nullptr ? &field->type() : nullptr;
    }
    return type;
}

/// The value of a line that has one key, and the way to it.
std::optional<Node> value_in(const std::string& line, std::size_t depth, SourceFile& file) {
    Report ignored;
    std::optional<Node> node = parse_toml(line, file, ignored);
    for (; node && depth > 0; --depth) {
        node = node->items.size() == 1 ? std::optional(Node(node->items.front())) : std::nullopt;
    }
    return node;
}

std::string as_toml_text(std::string_view text) {
    return toml_value(Json(text));
}

/// What a proctor may have meant, in TOML: the likeliest first.
std::vector<std::string> readings_of(std::string_view value, const Type* type) {
    const std::string typed(value);
    const Form form = type != nullptr ? type->form : Form::real;
    const bool is_quoted = typed.starts_with('"') || typed.starts_with('\'');
    if (form == Form::text || form == Form::reference) {
        return {is_quoted ? typed : as_toml_text(typed), as_toml_text(typed)};
    }
    if ((form == Form::list || (form == Form::vector && typed.find(',') != std::string::npos)) &&
        !typed.starts_with('[')) {
        std::string items;
        for (const auto piece : std::views::split(typed, ',')) {
            const std::string_view item = trimmed({piece.begin(), piece.end()});
            const bool is_a_number = item.find_first_not_of("0123456789.") == std::string_view::npos;
            const bool stays = is_a_number && (form != Form::list || type->element().form != Form::text);
            items += (stays ? std::string(item) : as_toml_text(item)) + ",";
        }
        return {"[" + (is_quoted ? typed : items) + "]"};
    }
    if (form == Form::map && !typed.starts_with('{')) {
        return {"{" + typed + "}"};
    }
    return typed.starts_with('[') || typed.starts_with('{') ? std::vector{typed}
                                                            : std::vector{typed, as_toml_text(typed)};
}

/// Whether one comma stands between digits, and another before a space.
bool mixes_commas(std::string_view value) {
    const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
    bool between_digits = false;
    for (std::size_t at = 1; at + 1 < value.size(); ++at) {
        between_digits = between_digits || (value[at] == ',' && is_digit(value[at - 1]) && is_digit(value[at + 1]));
    }
    return between_digits && !value.starts_with('[') && !value.starts_with('{') &&
           value.find(", ") != std::string_view::npos;
}

void put_setting(Node& root, std::span<const std::string> path, std::optional<Node> value) {
    Node* table = &root;
    for (const std::string& key : path.first(path.size() - 1)) {
        Node* inner = table->find(key);
        table = inner != nullptr && inner->is(Sort::table)
                    ? inner
                    : &table->put({.key = key, .key_place = value ? value->key_place : root.place});
    }
    if (path.size() == 2 && path[0] == "grid" && value) {
        table->items = {};
    }
    if (value && path.size() == 1 && path[0] == "grid" && lower_case(value->text) == "even") {
        value->sort = Sort::table;
    }
    value ? void(table->put(*std::move(value))) : void(table->erase(path.back()));
}

/// Factors and fields become columns, and their levels cells.
Result<> check_names_of(const Study& study) {
    std::vector<std::string> columns = study.fields;
    for (const auto& [factor, levels] : study.design.factors) {
        columns.push_back(factor);
        for (const auto& [level, proportion] : levels) {
            if (const Result<std::string> checked = checked_name(level); !checked) {
                return Error{"a level of " + in_quotes(factor) + ": " + checked.error().message};
            }
        }
    }
    for (const std::string& name : columns) {
        const Result<std::string> checked = checked_name(name);
        if (!checked) {
            return Error{"a factor or field: " + checked.error().message};
        }
        if (is_fixed_column(name) || std::ranges::count(columns, lower_case(name), lower_case) > 1) {
            return Error{"the data have a column " + in_quotes(name) +
                         " already; give the factor or field another name"};
        }
    }
    return {};
}

/// A file that does not say is of the first.
void check_format(const Node* format, Report& report) {
    if (format == nullptr) {
        return;
    }
    if (!format->is(Sort::integer) || format->integer < 1) {
        report.add(format->place, "the format must be a whole number from 1 up, not " + format->summary());
    } else if (format->integer > configuration_format) {
        report.add(format->place, "the configuration has format " + std::to_string(format->integer) +
                                      ", and this program reads up to " + std::to_string(configuration_format) +
                                      "; use a newer Enfilade");
    }
}

void write_settings(const Type& record, const Json& json, std::string& text) {
    for (const Field& field : record.fields) {
        if (field.is_inline) {
            write_settings(field.type(), json, text);
            continue;
        }
        const std::string_view unit = bare_unit(field.quantity);
        text += "\n# " + std::string(field.doc) + (unit.empty() ? "" : " In " + std::string(unit) + ".") + "\n";
        // An unset name is written as an empty one, or the base's would show through.
        text += std::string(field.name) + " = " + toml_value(json.value(field.name, Json(""))) + "\n";
    }
}

}  // namespace

StudyDraft::StudyDraft(const Content& content, const Study& base, std::string name)
    : content_(&content), files_{{std::move(name)}}, root_(node_of(json_of(base, &content), files_.front())) {}

void StudyDraft::anchor_stimuli(const std::filesystem::path& folder) {
    if (Node* stimuli = root_.find("stimuli"); stimuli != nullptr && is_stimulus_list(stimuli->text)) {
        std::error_code ignored;
        std::ranges::replace(stimuli->text, '\\', '/');
        stimuli->text = std::filesystem::absolute(folder / stimuli->text, ignored).lexically_normal();
    }
}

Result<> StudyDraft::read(const std::filesystem::path& file) {
    const Result<Bytes> bytes = read_file(file, std::size_t{1} << 22U);
    if (!bytes) {
        return Error{file.string() + ": " + bytes.error().message};
    }
    Report report;
    std::optional<Node> table = parse_toml(as_utf8(as_text(*bytes)), files_.emplace_back(SourceFile{file}), report);
    check_format(table ? table->find("format") : nullptr, report);
    if (!table || report.count() > 0) {
        return error_of(std::move(report));
    }
    table->erase("format");
    for (Node& entry : table->items.edit()) {
        const std::vector path{entry.key};
        if (const Type* type = type_at(path);
            type != nullptr && type->form == Form::record && entry.is(Sort::table) && entry.key != "grid") {
            for (Node& inner : entry.items.edit()) {
                const std::vector deeper{entry.key, inner.key};
                put_setting(root_, deeper, std::move(inner));
            }
        } else {
            put_setting(root_, path, std::move(entry));
        }
    }
    anchor_stimuli(file.parent_path());
    return {};
}

Result<> StudyDraft::set(std::string_view setting) {
    SourceFile& file = files_.emplace_back(SourceFile{"setting"});
    // A key in quotes may hold an equals sign itself.
    std::size_t equals = 0;
    std::optional<Node> keys;
    while (!keys && (equals = setting.find('=', equals + 1)) != std::string_view::npos) {
        keys = value_in(std::string(setting.substr(0, equals)) + "=0", 0, file);
    }
    if (!keys || keys->items.size() != 1) {
        return Error{in_quotes(setting) + " must be KEY=VALUE, as in trials=40"};
    }
    std::vector<std::string> path;
    for (const Node* node = &*keys; !node->items.empty(); node = &node->items.front()) {
        path.push_back(node->items.front().key);
    }
    const std::string_view value = trimmed(setting.substr(equals + 1));
    if (value.empty() && type_at(path) != nullptr) {
        put_setting(root_, path, std::nullopt);
        return {};
    }
    if (const Type* type = type_at(path); type != nullptr && type->form != Form::text && mixes_commas(value)) {
        return Error{in_quotes(value) + " could be read in two ways; write decimals with a point, as in 3.5, 4.5"};
    }
    for (const std::string& reading : readings_of(value, type_at(path))) {
        if (std::optional<Node> node =
                value_in(std::string(setting.substr(0, equals + 1)) + reading, path.size(), file)) {
            put_setting(root_, path, std::move(node));
            anchor_stimuli(".");
            return {};
        }
    }
    return Error{in_quotes(setting) +
                 ": the value cannot be read. A list is like [3, 4.5], and a table like { a = 1, b = 2 }"};
}

const Node* StudyDraft::find(std::span<const std::string> path) const {
    const Node* node = &root_;
    for (auto key = path.begin(); key != path.end() && node != nullptr; ++key) {
        node = node->find(*key);
    }
    return node;
}

Result<Study> StudyDraft::finish() const {
    Study study;
    if (const Result<> bound = bind_document(root_, *content_, type_of<Study>(), &study); !bound) {
        return bound.error();
    }
    const Result<> named = check_names_of(study);
    return named ? Result<Study>(std::move(study)) : Error{files_.front().name + ": " + named.error().message};
}

std::string study_text(const Content& content, const Study& study) {
    std::string text =
        "# A configuration of Enfilade's shoot/don't-shoot study.\nformat = " + std::to_string(configuration_format) +
        "\n";
    write_settings(type_of<Study>(), json_of(study, &content), text);
    return text;
}

}  // namespace enfilade
