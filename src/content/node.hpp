#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "enfilade/core/problem.hpp"

namespace enfilade {

struct SourceFile {
    std::string name;
    std::vector<std::string> lines;
    /// It may change what exists, but add no definition or object.
    bool is_override = false;
};

struct Place {
    const SourceFile* file = nullptr;
    int line = 0;
    int column = 0;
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
    std::vector<Node> items;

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

/// Collects problems. One cause may be met many times, once for each heir, and is listed once.
class Report {
public:
    void add(const Place& place, std::string message);
    /// Rises with every call of `add`.
    [[nodiscard]] std::size_t count() const { return problems_.size(); }
    /// For something that is absent. While a file could not be read, it may only seem so, and is counted but not
    /// listed.
    void add_absent(const Place& place, std::string message);
    void note_unread_file() { has_unread_file_ = true; }
    [[nodiscard]] bool has_unread_file() const { return has_unread_file_; }
    [[nodiscard]] std::vector<Problem> sorted() &&;

private:
    std::vector<Problem> problems_;
    bool has_unread_file_ = false;
};

}  // namespace enfilade
