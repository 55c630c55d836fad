// Encoded values as a tree, and back. A struct is an object with its name under "$". Other sorts that JSON lacks are
// lists under "$floats", "$map" and, for bytes that are themselves encoded values, "$within".

#include "core/wire.hpp"
#include "fuzz/mutation.hpp"

namespace enfilade::fuzz {
namespace {

/// A struct's name, then those of its fields.
using LayoutNames = std::vector<std::string>;

class TreeReader {
public:
    /// Null unless the bytes are values from end to end.
    static Json all_of(std::string_view bytes, int depth) {
        TreeReader reader;
        reader.rest_ = bytes;
        Json values = Json::array();
        while (!reader.rest_.empty()) {
            values.push_back(reader.value(depth));
        }
        return reader.failed_ ? Json() : values;
    }

private:
    std::string_view take(std::uint64_t size) {
        failed_ = failed_ || size > rest_.size();
        const std::string_view taken = failed_ ? "" : rest_.substr(0, size);
        rest_.remove_prefix(failed_ ? rest_.size() : size);
        return taken;
    }

    template <class T>
    T plain() {
        T value{};
        take(sizeof(T)).copy(reinterpret_cast<char*>(&value), sizeof(T));
        return value;
    }

    std::uint64_t number() {
        std::uint64_t number = 0;
        for (unsigned shift = 0, byte = 0x80; byte >= 0x80 && shift < 64; shift += 7) {
            byte = plain<std::uint8_t>();
            number |= std::uint64_t{byte & 0x7FU} << shift;
        }
        return number;
    }

    Json list(std::uint64_t count, const auto& read) {
        Json items = Json::array();
        for (; count > 0 && !failed_; --count) {
            items.push_back(read());
        }
        return items;
    }

    Json record(int depth) {
        const std::uint64_t index = number();
        if (index == layouts_.size()) {
            LayoutNames& names = layouts_.emplace_back(1, std::string(take(number())));
            for (std::uint64_t left = number(); left > 0 && !failed_; --left) {
                names.emplace_back(take(number()));
            }
        }
        failed_ = failed_ || index >= layouts_.size();
        const LayoutNames names = failed_ ? LayoutNames(1) : layouts_[index];
        Json object = {{"$", names[0]}};
        for (std::size_t i = 1; i < names.size() && !failed_; ++i) {
            object[names[i]] = value(depth + 1);
        }
        return object;
    }

    Json value(int depth) {
        failed_ = failed_ || depth > 100;
        const auto inner = [&] { return value(depth + 1); };
        switch (plain<Wire>()) {
            case Wire::integer: {
                const std::uint64_t folded = number();
                return static_cast<std::int64_t>((folded >> 1U) ^ (0 - (folded & 1U)));
            }
            case Wire::floats:
                return {{"$floats", list(number(), [&] { return plain<float>(); })}};
            case Wire::wide:
                return plain<double>();
            case Wire::text: {
                const std::string_view text = take(number());
                const Json within =
                    text.starts_with(static_cast<char>(Wire::record)) ? all_of(text, depth + 1) : Json();
                return within.is_null() ? Json(text) : Json{{"$within", within}};
            }
            case Wire::list:
                return list(number(), inner);
            case Wire::map:
                return {{"$map", list(number(), [&] { return list(2, inner); })}};
            case Wire::record:
                return record(depth);
        }
        failed_ = true;
        return {};
    }

    std::string_view rest_;
    bool failed_ = false;
    std::vector<LayoutNames> layouts_;
};

/// It takes any tree, since changes may have put anything anywhere.
class TreeWriter {
public:
    static std::string all_of(const Json& values) {
        TreeWriter writer;
        for (const Json& value : values) {
            writer.value(value);
        }
        return writer.bytes_;
    }

private:
    void number(std::uint64_t number) {
        for (; number >= 0x80; number >>= 7U) {
            bytes_ += static_cast<char>(number | 0x80U);
        }
        bytes_ += static_cast<char>(number);
    }

    void begin(Wire wire, std::uint64_t count) {
        bytes_ += static_cast<char>(wire);
        number(count);
    }

    void plain(auto value) { bytes_.append(reinterpret_cast<const char*>(&value), sizeof(value)); }

    void record(const Json& object) {
        LayoutNames names{object.contains("$") && object["$"].is_string() ? object["$"].get<std::string>() : ""};
        for (const auto& [key, item] : object.items()) {
            names.insert(names.end(), key != "$" ? 1 : 0, key);
        }
        const auto [layout, is_new] = layouts_.try_emplace(names, layouts_.size());
        begin(Wire::record, layout->second);
        for (std::size_t i = 0; is_new && i < names.size(); ++i) {
            number(names[i].size());
            bytes_ += names[i];
            if (i == 0) {
                number(names.size() - 1);
            }
        }
        for (std::size_t i = 1; i < names.size(); ++i) {
            value(object[names[i]]);
        }
    }

    void object(const Json& tree) {
        if (tree.contains("$within")) {
            value(all_of(tree["$within"]));
        } else if (tree.contains("$floats")) {
            begin(Wire::floats, tree["$floats"].size());
            for (const Json& item : tree["$floats"]) {
                plain(item.is_number() ? item.get<float>() : NAN);
            }
        } else if (tree.contains("$map")) {
            begin(Wire::map, tree["$map"].size());
            for (const Json& entry : tree["$map"]) {
                bytes_ += entry.size() == 2 ? "" : "?";
                std::ranges::for_each(entry, [&](const Json& item) { value(item); });
            }
        } else {
            record(tree);
        }
    }

    void value(const Json& tree) {
        if (tree.is_object()) {
            object(tree);
        } else if (tree.is_array()) {
            begin(Wire::list, tree.size());
            std::ranges::for_each(tree, [&](const Json& item) { value(item); });
        } else if (tree.is_string()) {
            begin(Wire::text, tree.get_ref<const std::string&>().size());
            bytes_ += tree.get_ref<const std::string&>();
        } else if (tree.is_number_float()) {
            plain(Wire::wide);
            plain(tree.get<double>());
        } else {
            const auto integer = tree.is_number() ? tree.get<std::uint64_t>() : 0;
            begin(Wire::integer, (integer << 1U) ^ (0 - (integer >> 63U)));
        }
    }

    std::string bytes_;
    std::map<LayoutNames, std::size_t> layouts_;
};

}  // namespace

std::string edit_encoded(std::string_view bytes, const std::function<void(Json&)>& edit) {
    Json values = TreeReader::all_of(bytes, 0);
    if (!values.is_null()) {
        edit(values);
    }
    return TreeWriter::all_of(values);
}

}  // namespace enfilade::fuzz
