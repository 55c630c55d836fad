#include "content/toml_text_list.hpp"

#include "content/toml_text_matching.hpp"

namespace enfilade::patching {
namespace {

struct ListElement {
    std::string value;
    /// Whole lines.
    std::string above;
    /// With the spaces before it.
    std::string beside;

    [[nodiscard]] bool has_comments() const { return !above.empty() || !beside.empty(); }
};

class ListText {
public:
    ListText(std::string text, const TomlMargin& margin)
        : text_(std::move(text)), margin_(margin), items_(scan_value(text_).items) {}

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] std::size_t size() const { return items_.size(); }

    [[nodiscard]] ListElement element(std::size_t place) const {
        const TomlItem& item = items_[place];
        ListElement found{std::string(item.value.in(text_))};
        if (has_own_lines(place)) {
            found.above = TomlSpan{lines_of(text_, item).begin, line_begin(text_, item.begin)}.in(text_);
            const std::size_t end = end_of(item);
            if (is_comment_line(text_, end)) {
                found.beside = TomlSpan{end, text_.find_first_of("\r\n", end)}.in(text_);
            }
        }
        return found;
    }

    /// That of a new line beside the elements.
    [[nodiscard]] TomlMargin element_margin() const {
        TomlMargin inner = margin_.inner();
        for (const TomlItem& item : items_) {
            if (starts_line(item)) {
                inner.indent = indent_at(text_, item.begin);
                inner.column = inner.indent.size();
                break;
            }
        }
        return inner;
    }

    void insert(std::size_t place, const ListElement& element) {
        const std::string line_break(margin_.line_break);
        const std::string indent = element_margin().indent;
        const bool has_comma = place < size() || items_.empty() || items_.back().comma != nowhere;
        const std::string lines =
            element.above + indent + element.value + (has_comma ? "," : "") + element.beside + line_break;
        if (items_.empty()) {
            text_.insert(line_begin(text_, text_.size()), lines);
        } else if (place == 0 && has_own_lines(0)) {
            text_.insert(lines_of(text_, items_[0]).begin, lines);
        } else if (place > 0 && ends_line(items_[place - 1]) && (element.has_comments() || !shares_line(place - 1))) {
            text_.insert(line_end(text_, items_[place - 1].value.end), lines);
            text_.insert(items_[place - 1].value.end, has_comma ? "" : ",");
        } else if (element.has_comments()) {
            text_.insert(place < size() ? items_[place].begin : end_of(items_.back()),
                         (has_comma ? "" : ",") + line_break + lines + indent);
        } else if (place == 0) {
            text_.insert(items_[0].begin, element.value + ", ");
        } else {
            text_.insert(items_[place - 1].value.end, ", " + element.value);
        }
        items_ = scan_value(text_).items;
    }

    void remove(std::size_t place) {
        const TomlItem& item = items_[place];
        // A list that had no comma after its last element has none afterwards.
        const std::size_t spare_comma = item.comma == nowhere && place > 0 ? items_[place - 1].comma : nowhere;
        if (has_own_lines(place)) {
            erase_lines(text_, lines_of(text_, item));
        } else {
            remove_from_line(item);
        }
        if (spare_comma != nowhere) {
            text_.erase(spare_comma, 1);
        }
        items_ = scan_value(text_).items;
    }

private:
    static std::size_t end_of(const TomlItem& item) { return item.comma == nowhere ? item.value.end : item.comma + 1; }
    [[nodiscard]] bool starts_line(const TomlItem& item) const {
        return past_spaces(text_, line_begin(text_, item.begin)) == item.begin;
    }
    [[nodiscard]] bool is_line_over(std::size_t at) const {
        return is_blank_line(text_, at) || is_comment_line(text_, at);
    }
    [[nodiscard]] bool ends_line(const TomlItem& item) const {
        return end_of(item) < line_end(text_, item.value.end) && is_line_over(end_of(item));
    }
    [[nodiscard]] bool shares_line(std::size_t place) const {
        return place > 0 && items_[place - 1].value.end > line_begin(text_, items_[place].begin);
    }
    [[nodiscard]] bool has_own_lines(std::size_t place) const {
        return starts_line(items_[place]) && ends_line(items_[place]);
    }

    void remove_from_line(const TomlItem& item) {
        TomlSpan gone = item.value;
        if (item.comma != nowhere) {
            text_.erase(item.comma, 1);
        }
        const std::size_t next = past_spaces(text_, gone.end);
        const bool is_last = is_line_over(next) || next + 1 == text_.size();
        if (starts_line(item) && is_blank_line(text_, next)) {
            gone = {line_begin(text_, gone.begin), line_end(text_, next)};
        } else if (is_last && !starts_line(item)) {
            gone.begin = text_.find_last_not_of(" \t", gone.begin - 1) + 1;
        } else {
            gone.end = next;
        }
        text_.erase(gone.begin, gone.end - gone.begin);
    }

    std::string text_;
    const TomlMargin& margin_;
    std::vector<TomlItem> items_;
};

}  // namespace

std::string rearranged_list(std::string text, std::span<const std::size_t> origins, const Json& wanted,
                            const TomlMargin& margin) {
    ListText list(std::move(text), margin);
    if (list.size() == 0 && list.text().find('#') == nowhere) {
        return written_value(wanted, margin);
    }
    const std::size_t old_size = list.size();
    const bool was_one_line = list.text().find('\n') == nowhere;
    const ListSteps steps = steps_to(origins, old_size);
    std::vector<ListElement> coming;
    for (const ListSteps::Insertion& insertion : steps.insertions) {
        const std::size_t origin = origins[insertion.element];
        coming.push_back(origin != nowhere
                             ? list.element(origin)
                             : ListElement{written_value(wanted[insertion.element], list.element_margin())});
    }
    for (std::size_t step = 0; step < coming.size(); ++step) {
        list.insert(steps.insertions[step].at, coming[step]);
    }
    for (const std::size_t place : steps.removals) {
        list.remove(place);
    }
    if (wanted.empty() && list.text().find('#') == nowhere) {
        return "[]";
    }
    if (!was_one_line || wanted.size() <= old_size || margin.has_room_for(list.text()) ||
        !is_worth_breaking(wanted, margin)) {
        return list.text();
    }
    std::vector<std::string> elements;
    elements.reserve(list.size());
    for (std::size_t place = 0; place < list.size(); ++place) {
        elements.push_back(list.element(place).value);
    }
    return one_to_a_line(elements, margin);
}

}  // namespace enfilade::patching
