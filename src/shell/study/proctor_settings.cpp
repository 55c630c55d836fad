#include <algorithm>
#include <cmath>
#include <format>
#include <numeric>

#include "content/documents.hpp"
#include "core/text.hpp"
#include "shell/study/proctor.hpp"

namespace enfilade {
namespace {

/// As `StudyDraft::set` takes it. Only what lies `within` another value has its quotes and brackets.
std::string as_typed(const Node& node, bool within) {
    using enum Node::Sort;
    if (node.is(text)) {
        return within ? toml_value(Json(node.text)) : node.text;
    }
    if (!node.is(table) && !node.is(list)) {
        return node.is(real) ? std::format("{}", node.real) : std::to_string(node.integer);
    }
    std::string items;
    for (const Node& item : node.items) {
        items += (items.empty() ? "" : ", ") + (node.is(table) ? toml_key(item.key) + " = " : "") +
                 as_typed(item, within || node.is(table) || !item.is(text));
    }
    if (!within) {
        return items;
    }
    return node.is(table) ? "{ " + items + " }" : "[" + items + "]";
}

std::string in_words(std::string name) {
    std::ranges::replace(name, '_', ' ');
    return ui::capitals(name.substr(0, 1)) + name.substr(1);
}

/// What a setting that is one of a few words can be. Empty for any other.
std::vector<std::string> words_for(const Field& field, const Content& content) {
    std::vector<std::string> words;
    std::ranges::transform(field.type().choices, std::back_inserter(words),
                           [](const Choice& choice) { return std::string(choice.name); });
    if (field.type().form == Form::reference) {
        words.resize(field.is_required ? 0 : 1);
        std::ranges::transform(content.all(field.type().name), std::back_inserter(words), &Definition::name);
    }
    return words;
}

std::string grid_setting(std::string_view key, const std::vector<std::string>& cells) {
    std::string setting = "grid." + std::string(key) + "=";
    for (const std::string& cell : cells) {
        setting += cell + (&cell != &cells.back() ? "," : "");
    }
    return setting;
}

}  // namespace

void ProctorScreen::draw_setting(const Field& field, const std::vector<std::string>& path, const Area& row) {
    const std::string key = std::accumulate(path.begin(), path.end(), std::string(), join_path);
    const std::string label = in_words(path.size() > 1 ? path.front() + ": " + path.back() : key);
    const Node* node = draft_ ? draft_->find(path) : nullptr;
    const std::string value = node != nullptr ? as_typed(*node, false) : "";
    const std::vector<std::string> words = words_for(field, content_);
    Result<> changed;
    if (field.type().form == Form::boolean) {
        if (bool on = value == "1"; widgets.toggle(row, label, on)) {
            changed = change(key + (on ? "=true" : "=false"));
        }
    } else if (!words.empty()) {
        std::vector<std::string> shown = words;
        std::ranges::replace(shown, std::string(), std::string("as the preset"));
        if (std::size_t chosen = (std::ranges::find(words, value) - words.begin()) % words.size();
            widgets.chooser(row, label, shown, chosen)) {
            changed = change(key + "=" + words[chosen]);
        }
    } else if (const std::string unit(bare_unit(field.quantity));
               draw_value(row, label, unit.empty() || value.empty() ? value : value + " " + unit, field.doc)) {
        const bool is_text = field.type().form == Form::text;
        ask_for_a_setting(
            label, std::string(field.doc) + (unit.empty() ? "" : " In " + unit + "."), value,
            [=](const std::string& typed) { return key + "=" + (is_text ? toml_value(Json(typed)) : typed); });
    }
    if (widgets.sensor.focused() == label) {
        widgets.help = field.doc;
    }
    if (!changed) {
        tell(changed.error().message, true);
    }
}

void ProctorScreen::draw_settings(const Type& record, const std::vector<std::string>& path, Area& rows) {
    for (const Field& field : record.fields) {
        std::vector<std::string> deeper = path;
        if (!field.is_inline) {
            deeper.emplace_back(field.name);
        }
        if (field.type().form != Form::record) {
            draw_setting(field, deeper, ui::cut_top(rows, ui::row_height, 4));
        } else if (&field.type() != &type_of<TrialGrid>()) {
            draw_settings(field.type(), deeper, rows);
        }
    }
}

void ProctorScreen::draw_cell(const Area& box, const std::string& name, const std::string& list,
                              const std::vector<std::string>& cells, std::size_t cell) {
    if (list.empty()) {
        widgets.canvas.outline(box, widgets.shade(0.2F));
        widgets.canvas.write(box, "1/9", {20, widgets.dim(), Font::plain, Align::center});
        return;
    }
    const bool in_percent = list == "percent";
    if (widgets.row(name, box).pressed) {
        ask_for_a_setting(
            name, in_percent ? "The nine must sum to exactly 100." : "The nine must sum to the number of trials.",
            cells[cell], [=](std::string typed) {
                std::vector<std::string> changed = cells;
                std::ranges::replace(typed, ',', '.');
                changed[cell] = typed.empty() ? "0" : typed;
                return grid_setting(list, changed);
            });
    }
    widgets.canvas.write(box, cells[cell] + (in_percent ? "%" : ""),
                         {20, widgets.colors.text, Font::plain, Align::center});
}

void ProctorScreen::draw_grid(Area area) {
    static const std::vector<std::string> modes{"Even", "Percent", "Count"};
    const auto given = [&](const std::vector<std::string>& path) { return draft_ ? draft_->find(path) : nullptr; };
    std::size_t mode = 0;
    std::vector<std::string> cells(grid_cells);
    double sum = 0;
    for (std::size_t i = 1; i < modes.size(); ++i) {
        if (const Node* list = given({"grid", lower_case(modes[i])});
            list != nullptr && list->items.size() == cells.size()) {
            mode = i;
            std::ranges::transform(list->items, cells.begin(), [&](const Node& cell) {
                sum += cell.real;
                return as_typed(cell, false);
            });
        }
    }
    widgets.heading(area, "Where targets stand", mode == 0 ? "" : "sum " + number_text(sum));
    if (std::size_t wanted = mode; widgets.strip(ui::cut_top(area, 38, ui::spacing), "grid", modes, wanted)) {
        const Node* trials = given({"trials"});
        const int whole = wanted == 1 || trials == nullptr ? 100 : static_cast<int>(trials->integer);
        std::vector<std::string> even(grid_cells, std::to_string(whole / grid_cells));
        std::fill_n(even.begin(), std::max(whole, 0) % grid_cells, std::to_string((whole / grid_cells) + 1));
        if (const Result<> changed = change(wanted == 0 ? "grid=even" : grid_setting(lower_case(modes[wanted]), even));
            !changed) {
            tell(changed.error().message, true);
        }
    }
    const float height = (area.size.y - 8) / 3;
    // As the participant sees them: the near row is lowest.
    for (std::size_t cell = 0; const std::string distance : {"Near", "Middle", "Far"}) {
        Area row = ui::cut_bottom(area, height, 4);
        widgets.canvas.write(ui::cut_left(row, 76), distance, {19, widgets.dim()});
        for (const char* side : {", left", ", centre", ", right"}) {
            const Area box = ui::column(row, cell % 3, 3, 4);
            draw_cell(box, distance + side, mode == 0 ? "" : lower_case(modes[mode]), cells, cell);
            ++cell;
        }
    }
}

}  // namespace enfilade
