#include "content/node.hpp"

#include <algorithm>
#include <charconv>
#include <tuple>
#include <utility>

#include "content/limits.hpp"
#include "core/text.hpp"

namespace enfilade {

std::string_view SourceFile::line(int number) const {
    constexpr std::size_t longest_shown = 2000;
    if (number < 1 || std::cmp_greater(number, line_starts.size())) {
        return {};
    }
    std::string_view shown = std::string_view(text).substr(line_starts[number - 1], longest_shown);
    shown = shown.substr(0, shown.find('\n'));
    return shown.size() == longest_shown ? "" : shown.substr(0, shown.size() - (shown.ends_with('\r') ? 1 : 0));
}

std::string_view Place::before() const {
    const std::string_view whole = file != nullptr ? file->line(line) : "";
    std::size_t size = 0;
    for (int letter = 1; letter < column && size < whole.size(); ++letter) {
        size += first_letter(whole.substr(size)).size();
    }
    return whole.substr(0, size);
}

std::vector<Node>& Nodes::edit() {
    if (shared_.use_count() != 1) {
        shared_ = std::make_shared<std::vector<Node>>(begin(), end());
    }
    return *shared_;
}

const Node* Node::find(std::string_view wanted) const {
    if (!is(Sort::table)) {
        return nullptr;
    }
    // Most tables are small, and most keys that are asked for are not there and differ in length from those that are.
    constexpr std::size_t few = 16;
    const Node* end = items.end();
    const Node* found = items.size() <= few ? std::ranges::find(items, wanted, &Node::key)
                                            : std::ranges::lower_bound(items, wanted, std::less<>(), &Node::key);
    return found != end && found->key == wanted ? found : nullptr;
}

Node* Node::find(std::string_view wanted) {
    const Node* found = std::as_const(*this).find(wanted);
    if (found == nullptr) {
        return nullptr;
    }
    const std::ptrdiff_t index = found - items.begin();
    return &items.edit()[index];
}

Node& Node::put(Node entry) {
    std::vector<Node>& entries = items.edit();
    const auto at = std::ranges::lower_bound(entries, entry.key, std::less<>(), &Node::key);
    if (at != entries.end() && at->key == entry.key) {
        return *at = std::move(entry);
    }
    return *entries.insert(at, std::move(entry));
}

bool Node::erase(std::string_view unwanted) {
    return std::as_const(*this).find(unwanted) != nullptr &&
           std::erase_if(items.edit(), [&](const Node& item) { return item.key == unwanted; }) > 0;
}

const Node& Node::nearest(std::string_view path) const {
    if (path.empty()) {
        return *this;
    }
    const std::string_view step = path.substr(0, path.find('.'));
    const Node* next = find(step);
    std::size_t index = items.size();
    std::from_chars(step.data(), step.data() + step.size(), index);
    if (is(Sort::list) && index < items.size()) {
        next = &items[index];
    } else if (is(Sort::list) && step.find_first_not_of("0123456789") != std::string_view::npos) {
        next = this;  // the list is shorthand for the table that has this key
    }
    return next == nullptr ? *this : next->nearest(path.substr(std::min(path.size(), step.size() + 1)));
}

std::string Node::summary() const {
    switch (sort) {
        case Sort::table:
            return "a table";
        case Sort::list:
            return "a list of " + std::to_string(items.size());
        case Sort::text:
            return "the text " + in_quotes(text);
        case Sort::integer:
        case Sort::real:
            return "the number " + number_text(real);
        case Sort::boolean:
            return integer != 0 ? "true" : "false";
        case Sort::date:
            break;
    }
    return "a date or time";
}

bool Report::InOrder::operator()(const Problem& a, const Problem& b) const {
    return std::tie(a.file, a.line, a.column, a.message) < std::tie(b.file, b.line, b.column, b.message);
}

void Report::list(const Place& place, std::string message) {
    // It may quote a text of any length.
    constexpr std::size_t longest_message = 4000;
    if (message.size() > longest_message) {
        const std::string_view kept = std::string_view(message).substr(0, longest_message);
        message = std::string(kept.substr(0, kept.size() - last_letter(kept).size())) + "…";
    }
    Problem problem{"", place.line, place.column, std::move(message)};
    if (place.file != nullptr) {
        problem.file = place.file->name;
        problem.source_line = place.file->line(place.line);
    }
    problems_.insert(std::move(problem));
}

void Report::add(const Place& place, std::string message) {
    if (problems_.size() >= limits::problems || count_ >= limits::problems_met) {
        stop(place, "there are too many problems to go on; mend these, and check again");
        return;
    }
    ++count_;
    if (!is_stopped_ && !message.empty()) {
        list(place, std::move(message));
    }
}

void Report::stop(const Place& place, std::string message) {
    ++count_;
    if (!std::exchange(is_stopped_, true)) {
        list(place, std::move(message));
    }
}

void Report::add_absent(const Place& place, std::string message) {
    add(place, has_unread_file_ ? "" : std::move(message));
}

std::vector<Problem> Report::sorted() && {
    return {problems_.begin(), problems_.end()};
}

}  // namespace enfilade
