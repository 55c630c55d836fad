#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "enfilade/core/problem.hpp"

namespace enfilade {

struct SourceFile {
    std::string name;
    /// Without any byte-order mark.
    std::string text;
    std::vector<std::uint32_t> line_starts;
    /// About how many values it has.
    std::size_t values = 0;
    /// It may change what exists, but add no definition or object.
    bool is_override = false;

    /// Counting from 1, and without its end. Empty if there is none, or it is too long to show.
    [[nodiscard]] std::string_view line(int number) const;
};

struct Place {
    const SourceFile* file = nullptr;
    int line = 0;
    int column = 0;

    /// What stands before it on its line, if that can be shown.
    [[nodiscard]] std::string_view before() const;
};

struct Node;

/// The items of a list or table. Copies share them until one is edited, so heirs share what they inherit.
class Nodes {
public:
    [[nodiscard]] const Node* begin() const;
    [[nodiscard]] const Node* end() const;
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] bool empty() const { return size() == 0; }
    [[nodiscard]] const Node& front() const { return *begin(); }
    [[nodiscard]] const Node& operator[](std::size_t index) const;

    /// Good until this, or a node that holds it, is next copied.
    [[nodiscard]] std::vector<Node>& edit();

private:
    std::shared_ptr<std::vector<Node>> shared_;
};

/// A TOML value and where it was written. Inheritance merges these, so a problem is reported where its cause stands.
struct Node {
    enum class Sort { table, list, text, integer, real, boolean, date };

    Sort sort = Sort::table;
    /// Its key in the table that holds it.
    std::string key;
    Place key_place;
    Place place;
    std::string text;
    /// Also a boolean's value.
    std::int64_t integer = 0;
    /// Also an integer's value.
    double real = 0;
    /// A table's are in key order.
    Nodes items;

    [[nodiscard]] bool is(Sort wanted) const { return sort == wanted; }
    [[nodiscard]] const Node* find(std::string_view wanted) const;
    [[nodiscard]] Node* find(std::string_view wanted);
    /// Adds an entry to a table, or replaces the one with that key.
    Node& put(Node entry);
    bool erase(std::string_view unwanted);
    /// As far along a path such as "parts.2.size" as there are values.
    [[nodiscard]] const Node& nearest(std::string_view path) const;
    /// For messages: "a list", "the text "x"".
    [[nodiscard]] std::string summary() const;
};

inline const Node* Nodes::begin() const {
    return shared_ ? shared_->data() : nullptr;
}

inline const Node* Nodes::end() const {
    return begin() + size();
}

inline std::size_t Nodes::size() const {
    return shared_ ? shared_->size() : 0;
}

inline const Node& Nodes::operator[](std::size_t index) const {
    return (*shared_)[index];
}

/// Collects problems. One cause may be met many times, once for each heir, and is listed once.
class Report {
public:
    void add(const Place& place, std::string message);
    /// Rises with every call of `add`.
    [[nodiscard]] std::size_t count() const { return count_; }
    /// For something that is absent. While a file could not be read, it may only seem so, and is counted but not
    /// listed.
    void add_absent(const Place& place, std::string message);
    /// For a limit that has been passed. It is the last problem to be listed, and the work should end.
    void stop(const Place& place, std::string message);
    [[nodiscard]] bool is_stopped() const { return is_stopped_; }
    void note_unread_file() { has_unread_file_ = true; }
    [[nodiscard]] bool has_unread_file() const { return has_unread_file_; }
    [[nodiscard]] std::vector<Problem> sorted() &&;

private:
    struct InOrder {
        bool operator()(const Problem& a, const Problem& b) const;
    };

    void list(const Place& place, std::string message);

    std::set<Problem, InOrder> problems_;
    std::size_t count_ = 0;
    bool is_stopped_ = false;
    bool has_unread_file_ = false;
};

}  // namespace enfilade
