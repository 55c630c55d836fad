#pragma once

#include <map>
#include <optional>
#include <type_traits>
#include <variant>

#include "enfilade/core/few.hpp"
#include "enfilade/core/ids.hpp"
#include "enfilade/core/math.hpp"
#include "enfilade/core/type.hpp"

/// A struct describes itself once, and can then be loaded, checked, logged, saved and hashed:
///
///     struct Fuse {
///         float delay = 3;
///         Tick lit_at = 0;
///
///         static void describe(Fields<Fuse>& fields) {
///             fields.call("fuse", "Burns down, then goes off.");
///             fields.add("delay", &Fuse::delay, "How long it burns.").unit(Quantity::time).range(0, 60);
///             fields.add("lit_at", &Fuse::lit_at, "When it was lit.").state();
///         }
///     };
///
/// Defaults are the members' initialisers. An enum is described by a function beside it,
/// `std::vector<Choice> choices_of(TheEnum)`. Members may be bools, numbers, strings, `Bytes`, described enums and
/// structs, `Vec2`, `Vec3`, `Quat`, `Color`, `Ref`, `EntityId`, `AnyOf`, and `std::vector`, `Few`, `std::optional`,
/// `std::variant` (of structs) and `std::map` (keyed by string or `Ref`) of those. Names and docs must outlive the
/// program's use of them, as string literals do.
namespace enfilade {

/// Raw data, which is saved as it is.
using Bytes = std::vector<std::byte>;

/// The description of T. The first call stops the program if T has a member that its description leaves out, since
/// that member would silently fall out of saves.
template <class T>
const Type& type_of();

template <class T>
const T* Held::find() const {
    return value && &value->type() == &type_of<T>() ? static_cast<const T*>(value->data()) : nullptr;
}

/// A variant that is open to any feature: one of the structs that have been added to a family, such as behaviour tasks.
/// Content writes it as a table with that struct's name for its one key, or as the name alone for the defaults.
template <KindName Family>
struct AnyOf : Held {
    static constexpr std::string_view family = Ref<Family>::kind;
};

/// What a struct's `describe` is given.
template <class T>
class Fields {
public:
    explicit Fields(Type& type) : type_(type) {}

    /// Names the struct: its key as a component or a part, its tag in a variant, and its type in the event log.
    void call(std::string_view name, std::string_view doc) {
        type_.name = name;
        type_.doc = doc;
    }

    /// Content and saves that know the struct by an earlier name keep working.
    void formerly(std::string_view former_name) { type_.former_names.push_back(former_name); }

    /// Describes a member under its key in content and saves. The result holds until the next call.
    template <class Member>
    Field& add(std::string_view name, Member T::* member, std::string_view doc) {
        const auto offset =
            reinterpret_cast<std::uintptr_t>(&(sample_.*member)) - reinterpret_cast<std::uintptr_t>(&sample_);
        return type_.fields.emplace_back(Field{name, doc, &type_of<Member>, offset});
    }

    /// A check across fields. It runs on values from content and from saves, once each field is known to be in range.
    void check(void (*find_faults)(const T&, Faults&)) {
        type_.check = [find_faults](const void* value, Faults& faults) {
            find_faults(*static_cast<const T*>(value), faults);
        };
    }

private:
    Type& type_;
    T sample_{};
};

namespace detail {

struct AnyMember {
    template <class T>
    operator T() const;
};

template <class T, class... Members>
consteval std::size_t member_count() {
    if constexpr (requires { T{Members{}..., AnyMember{}}; }) {
        return member_count<T, Members..., AnyMember>();
    } else {
        return sizeof...(Members);
    }
}

void require_complete(const Type& type, std::size_t members);

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class T>
T& as(void* value) {
    return *static_cast<T*>(value);
}
template <class T>
const T& as(const void* value) {
    return *static_cast<const T*>(value);
}

template <class T>
void describe_list(Type& type) {
    type.form = Form::list;
    type.element = &type_of<typename T::value_type>;
    type.count = [](const void* list) { return as<T>(list).size(); };
    type.reset = [](void* list, std::size_t count) { as<T>(list) = T(count); };
    type.item = [](void* list, std::size_t index) -> void* { return &as<T>(list)[index]; };
}

template <class T>
void describe_optional(Type& type) {
    type.form = Form::optional;
    type.element = &type_of<typename T::value_type>;
    type.count = [](const void* optional) -> std::size_t { return as<T>(optional) ? 1 : 0; };
    type.reset = [](void* optional, std::size_t count) { as<T>(optional) = count > 0 ? T(std::in_place) : T(); };
    type.item = [](void* optional, std::size_t) -> void* { return &*as<T>(optional); };
}

template <class T>
void describe_map(Type& type) {
    type.form = Form::map;
    type.key = &type_of<typename T::key_type>;
    type.element = &type_of<typename T::mapped_type>;
    type.count = [](const void* map) { return as<T>(map).size(); };
    type.reset = [](void* map, std::size_t) { as<T>(map).clear(); };
    type.entry = [](void* map, const void* key) -> void* { return &as<T>(map)[as<typename T::key_type>(key)]; };
    type.each = [](const void* map, const std::function<void(const void*, const void*)>& visit) {
        for (const auto& [key, element] : as<T>(map)) {
            visit(&key, &element);
        }
    };
}

template <class... Alternatives>
void describe_variant(Type& type, std::variant<Alternatives...>* /*selects the alternatives*/) {
    using T = std::variant<Alternatives...>;
    type.form = Form::variant;
    type.alternatives = {&type_of<Alternatives>...};
    type.count = [](const void* variant) { return as<T>(variant).index(); };
    type.reset = [](void* variant, std::size_t index) {
        ((index-- == 0 ? void(as<T>(variant).template emplace<Alternatives>()) : void()), ...);
    };
    type.item = [](void* variant, std::size_t) {
        return std::visit([](auto& held) -> void* { return &held; }, as<T>(variant));
    };
}

template <class T>
consteval std::optional<Form> plain_form() {
    using std::is_same_v;
    if constexpr (is_same_v<T, bool>) {
        return Form::boolean;
    } else if constexpr (std::is_integral_v<T>) {
        return Form::integer;
    } else if constexpr (is_same_v<T, float> || is_same_v<T, double>) {
        return Form::real;
    } else if constexpr (is_same_v<T, std::string>) {
        return Form::text;
    } else if constexpr (is_same_v<T, Bytes>) {
        return Form::bytes;
    } else if constexpr (is_same_v<T, Vec2> || is_same_v<T, Vec3>) {
        return Form::vector;
    } else if constexpr (is_same_v<T, Quat>) {
        return Form::rotation;
    } else if constexpr (is_same_v<T, Color>) {
        return Form::color;
    } else if constexpr (is_same_v<T, EntityId>) {
        return Form::entity;
    } else {
        return std::nullopt;
    }
}

template <class T>
Type make_type() {
    static_assert(alignof(T) <= alignof(std::max_align_t));
    Type type;
    type.size = sizeof(T);
    type.is_signed = std::is_signed_v<T>;
    type.construct = [](void* at) { new (at) T(); };
    type.destroy = [](void* value) { std::destroy_at(static_cast<T*>(value)); };
    type.copy = [](void* to, const void* from) { as<T>(to) = as<T>(from); };
    type.move = [](void* to, void* from) { as<T>(to) = std::move(as<T>(from)); };
    if constexpr (plain_form<T>().has_value()) {
        type.form = *plain_form<T>();
    } else if constexpr (std::is_enum_v<T>) {
        type.form = Form::choice;
        type.choices = choices_of(T{});
    } else if constexpr (is_a<T, std::vector> || is_a<T, Few>) {
        describe_list<T>(type);
    } else if constexpr (is_a<T, std::optional>) {
        describe_optional<T>(type);
    } else if constexpr (is_a<T, std::map>) {
        describe_map<T>(type);
    } else if constexpr (is_a<T, std::variant>) {
        describe_variant(type, static_cast<T*>(nullptr));
    } else if constexpr (std::is_base_of_v<Held, T>) {
        type.form = Form::open;
        type.name = T::family;
    } else if constexpr (requires(Fields<T>& fields) { T::describe(fields); }) {
        static_assert(std::is_aggregate_v<T>, "a described struct is an aggregate, so that its members can be counted");
        Fields<T> fields(type);
        T::describe(fields);
        require_complete(type, member_count<T>());
    } else {
        static_assert(requires { T{}.index == no_index; }, "this type needs `static void describe(Fields<T>&)`");
        type.form = Form::reference;
        type.name = T::kind;
    }
    return type;
}

}  // namespace detail

template <class T>
const Type& type_of() {
    static const Type type = detail::make_type<T>();
    return type;
}

/// The same checks that a value from content gets, for one that was built in code.
[[nodiscard]] Faults find_faults(const Type& type, const void* value);

template <class T>
[[nodiscard]] Faults find_faults(const T& value) {
    return find_faults(type_of<T>(), &value);
}

}  // namespace enfilade
