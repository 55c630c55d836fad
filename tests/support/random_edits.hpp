#pragma once

#include <random>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

namespace enfilade::test {

/// A change to a tree of tables, with no word on how it is written.
struct RandomEdit {
    std::vector<std::string> path;
    /// Null erases.
    nlohmann::json value;
    /// If it is not empty, the edit renames instead.
    std::string new_key;

    std::string describe() const { return nlohmann::json(path).dump() + " " + value.dump() + " " + new_key; }
};

/// Makes up edits, and applies them to a model that shares no code with the program.
class RandomEdits {
public:
    using Model = nlohmann::json;

    explicit RandomEdits(unsigned seed) : random_(seed) {}

    /// The path has at least `least_depth` keys.
    RandomEdit next(Model& model, std::size_t least_depth = 1) {
        RandomEdit edit;
        Model* holder = &model;
        while (true) {
            const bool is_new = holder->empty() || below(6) == 0;
            const std::size_t place = is_new ? holder->size() : below(holder->size());
            if (holder->is_array()) {
                edit.path.push_back(std::to_string(place));
            } else {
                edit.path.push_back(is_new ? free_key(*holder) : nth(*holder, place).key());
            }
            Model& at = holder->is_array() ? (*holder)[place] : (*holder)[edit.path.back()];
            if (edit.path.size() < least_depth && !at.is_object()) {
                at = Model::object();
            }
            if (at.is_structured() && (edit.path.size() < least_depth || below(4) != 0)) {
                holder = &at;
                continue;
            }
            change(*holder, place, at, edit);
            return edit;
        }
    }

private:
    std::size_t below(std::size_t count) { return random_() % count; }
    static Model::iterator nth(Model& within, std::size_t place) {
        return std::next(within.begin(), static_cast<std::ptrdiff_t>(place));
    }

    void change(Model& holder, std::size_t place, Model& at, RandomEdit& edit) {
        const std::size_t choice = at.is_null() ? 9 : below(9);
        if (choice < 2) {
            holder.is_array() ? holder.erase(place) : void(holder.erase(edit.path.back()));
        } else if (choice == 2 && holder.is_object()) {
            edit.new_key = free_key(holder);
            holder[edit.new_key] = std::move(at);
            holder.erase(edit.path.back());
        } else {
            edit.value = at = choice < 8 ? varied(at) : value(3);
        }
    }

    std::string free_key(const Model& table) {
        static const std::vector<std::string> keys{"a", "size", "objects", "é ü", "x.y", "7", "q\"\\", "#", "名"};
        std::string key = keys[below(keys.size())];
        while (table.contains(key)) {
            key += static_cast<char>('a' + below(26));
        }
        return key;
    }

    Model value(int depth) {
        static const Model plain =
            Model::parse(R"([0, 1, -7, 2.5, 1e-30, 3e20, true, false, "", "tin", "it's", "a\nb\n",
            "\"\"\"", "größe 日本 🙂", "c:\\x # ] }", "\t\r\u007f", "a rather long text, of which a few fill a line"])");
        const std::size_t choice = depth > 0 ? below(5) : 0;
        if (choice < 2) {
            return plain[below(plain.size())];
        }
        Model made = choice == 2 ? Model::array() : Model::object();
        for (std::size_t count = below(5); count > 0; --count) {
            made.is_array() ? made.push_back(value(depth - 1)) : void(made.emplace(free_key(made), value(depth - 1)));
        }
        return made;
    }

    Model varied(Model from) {
        if (!from.is_structured()) {
            return value(0);
        }
        for (std::size_t count = 1 + below(3); count > 0; --count) {
            const std::size_t choice = from.empty() ? 0 : below(4);
            const auto some = nth(from, from.empty() ? 0 : below(from.size()));
            if (choice == 1) {
                from.erase(some);
            } else if (choice == 2) {
                *some = varied(*some);
            } else if (from.is_object()) {
                from.emplace(free_key(from), value(2));
            } else {
                const Model element = !from.empty() && below(4) != 0 ? *some : value(2);
                if (choice == 3) {
                    from.erase(some);
                }
                from.insert(nth(from, below(from.size() + 1)), element);
            }
        }
        return from;
    }

    std::mt19937 random_;
};

/// With CRLF for each line break.
inline std::string with_crlf(std::string_view text) {
    std::string changed;
    for (const char letter : text) {
        changed += letter == '\n' ? "\r\n" : std::string(1, letter);
    }
    return changed;
}

}  // namespace enfilade::test
