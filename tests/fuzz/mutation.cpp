#include "fuzz/mutation.hpp"

#include "content/documents.hpp"
#include "content/toml.hpp"

namespace enfilade::fuzz {
namespace {

constexpr auto odd_integers = std::to_array<std::int64_t>({0,
                                                           0,
                                                           1,
                                                           -1,
                                                           2,
                                                           3,
                                                           7,
                                                           32,
                                                           64,
                                                           100,
                                                           256,
                                                           1000,
                                                           10'000,
                                                           1'000'000,
                                                           1'000'000'000,
                                                           INT32_MAX,
                                                           INT32_MIN,
                                                           UINT32_MAX,
                                                           1'000'000'000'000'000,
                                                           INT64_MAX,
                                                           INT64_MIN});
constexpr auto odd_reals = std::to_array<double>(
    {0, 0, 1e-30, 1e-6, 1e-4, 0.001, 0.01, 0.1, 1, 10, 90, 100, 180, 1000, 1e4, 1e5, 1e6, 1e8, 1e11, 1e20, 3e38});

class Mutation {
public:
    Mutation(Json& root, Random& random) : root_(root), random_(random) { gather(root, ""); }

    void apply() {
        const Spot spot = random_.chance(0.3F) ? any(spots_) : descend();
        Json& value = *spot.value;
        if (&value != &root_ && random_.chance(value.is_string() ? 0.6F : 0.15F)) {
            value = Json(namesake(spot));
        } else if (value.is_boolean()) {
            value = !value.get<bool>();
        } else if (value.is_number()) {
            value = odd_number(value);
        } else if (value.is_string()) {
            value = any_name();
        } else if (value.is_structured()) {
            reshape(spot);
        }
    }

private:
    /// The items of a list go by its key. So does what is under a key that begins with `$`, which is only a wrapping.
    struct Spot {
        Json* value;
        std::string_view key;
    };

    void gather(Json& value, std::string_view key) {
        spots_.push_back({&value, key});
        for (auto item = value.begin(); value.is_structured() && item != value.end(); ++item) {
            gather(*item, value.is_object() && !item.key().starts_with('$') ? std::string_view(item.key()) : key);
        }
    }

    template <class List>
    List::value_type any(const List& list) {
        return list[random_.below(list.size())];
    }

    Json::iterator any_within(Json& value) {
        return std::next(value.begin(), static_cast<std::ptrdiff_t>(random_.below(value.size())));
    }

    /// Gives each branch the same chance, however much is in it.
    Spot descend() {
        Json* value = &root_;
        while (value->is_structured() && !value->empty() && random_.chance(0.95F)) {
            value = &*any_within(*value);
        }
        return *std::ranges::find(spots_, value, &Spot::value);
    }

    Json& namesake(const Spot& spot) {
        std::vector<Json*> others;
        for (const Spot& other : spots_) {
            if (other.key == spot.key && other.value->type() == spot.value->type()) {
                others.push_back(other.value);
            }
        }
        return *any(others);
    }

    std::string any_name() {
        const Spot spot = any(spots_);
        return spot.value->is_string() ? spot.value->get<std::string>() : std::string(spot.key);
    }

    Json odd_number(const Json& number) {
        if (number.is_number_float() || random_.chance(0.2F)) {
            return any(odd_reals) * (random_.chance(0.25F) ? -1 : 1);
        }
        const std::uint64_t near = number.get<std::uint64_t>() + random_.below(17) - 8;
        return random_.chance(0.35F) ? static_cast<std::int64_t>(near) : any(odd_integers);
    }

    void reshape(const Spot& spot) {
        Json& value = *spot.value;
        Json& donor = random_.chance(0.8F) ? namesake(spot) : *any(spots_).value;
        if (!value.empty() && random_.chance(0.4F)) {
            random_.chance(0.2F) ? value.clear() : void(value.erase(any_within(value)));
        } else if (value.is_array()) {
            Json item = donor.is_array() && !donor.empty() ? *any_within(donor) : Json(any_name());
            value.push_back(std::move(item));
        } else if (donor.is_object() && !donor.empty()) {
            const auto entry = any_within(donor);
            std::string key = entry.key();
            Json item = *entry;
            value[std::move(key)] = std::move(item);
        }
    }

    Json& root_;
    Random& random_;
    std::vector<Spot> spots_;
};

}  // namespace

void mutate_tree(Json& root, Random& random) {
    for (std::uint64_t left = 1 + random.below(4); left > 0; --left) {
        Mutation(root, random).apply();
    }
}

Json tree_of_toml(std::string_view text) {
    SourceFile file{"input.toml"};
    Report report;
    const std::optional<Node> table = parse_toml(text, file, report);
    return table ? json_of(*table) : Json();
}

std::string toml_of_tree(const Json& tree) {
    std::string text;
    for (const auto& [key, value] : tree.items()) {
        if (!value.is_object() || value.empty()) {
            text += toml_key(key) + " = " + toml_value(value) + "\n";
            continue;
        }
        for (const auto& [inner, item] : value.items()) {
            text += toml_key(key) + "." + toml_key(inner) + " = " + toml_value(item) + "\n";
        }
    }
    return text;
}

std::string mutate_encoded(std::string_view bytes, Random& random) {
    return edit_encoded(bytes, [&](Json& tree) { mutate_tree(tree, random); });
}

std::string mutate_toml(std::string_view text, Random& random) {
    Json tree = tree_of_toml(text);
    if (!tree.is_null()) {
        mutate_tree(tree, random);
    }
    return toml_of_tree(tree);
}

}  // namespace enfilade::fuzz
