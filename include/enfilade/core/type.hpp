#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "enfilade/core/units.hpp"

/// Descriptions as they are at run time. Loading, checking, the schema, logs, saves and hashes are ordinary code
/// that walks these. They are made by `type_of` in describe.hpp and never change.
namespace enfilade {

struct Type;

/// Types are reached through a function so that a struct can hold a list of itself.
using TypeOf = const Type& (*)();

/// What sort of value a `Type` describes, and so which of its members apply.
enum class Form : std::uint8_t {
    boolean,
    integer,
    real,
    text,
    bytes,
    /// An enum.
    choice,
    /// Two or three floats.
    vector,
    rotation,
    color,
    /// A `Ref` to a definition.
    reference,
    entity,
    /// A struct.
    record,
    list,
    map,
    optional,
    variant,
    /// An `AnyOf`.
    open,
};

/// What is wrong with a value whose fields are each in range. `path` leads from the value to the field at fault, with
/// dots between keys and list positions ("parts.2.size"), or is empty.
struct Fault {
    std::string path;
    std::string message;
};
/// Empty if all is well.
using Faults = std::vector<Fault>;

/// One member of a described struct. The calls that return it refine the description, and may be chained.
struct Field {
    /// A word that content may write in place of a number, which is as it is held.
    struct Word {
        std::string_view name;
        double number = 0;
    };

    std::string_view name;
    std::string_view doc;
    TypeOf type = nullptr;
    std::size_t offset = 0;
    /// These three apply to every number in the field, also within vectors, lists, maps and optionals.
    Quantity quantity = Quantity::plain;
    double min = -std::numeric_limits<double>::infinity();
    double max = std::numeric_limits<double>::infinity();
    std::vector<std::string_view> former_names;
    /// See `names`.
    std::string_view named;
    bool is_required = false;
    bool is_state = false;
    bool is_inline = false;
    bool is_shorthand = false;
    std::span<const Word> number_words;

    /// Lets content write its numbers with units.
    Field& unit(Quantity measured);
    /// Both ends are allowed, and are in the unit that content writes: degrees for an angle.
    Field& range(double least, double most);
    /// Content and saves that use an earlier name keep working.
    Field& formerly(std::string_view former_name);
    /// Each text in it is the name of something that is no definition, such as an "object" of the level, so that checks
    /// and editors can find every use of a name.
    Field& names(std::string_view what);
    /// They must outlive the program's use of them.
    Field& words(std::span<const Word> known);
    /// Content must give it.
    Field& required();
    /// Systems keep it: it is saved and hashed, but content cannot set it.
    Field& state();
    /// In content, the keys of this struct or variant stand directly in its owner's table. A variant's tag takes the
    /// field's name: `{ shape = "box", size = [1, 2, 1], color = "#808080" }`. An optional variant is there if its tag
    /// is. A map takes every key of the table, so its owner's other fields must be state.
    Field& inlined();
    /// In content, a plain value in place of the owner's table sets this field: `model = "crate"`.
    Field& shorthand();

    /// By its name, or a former one.
    [[nodiscard]] bool is_called(std::string_view key) const;
    /// Whether a number, as it is held, is finite and in range.
    [[nodiscard]] bool allows(double value) const;
    /// Where it is within a value of its struct.
    [[nodiscard]] void* in(void* record) const { return static_cast<std::byte*>(record) + offset; }
    [[nodiscard]] const void* in(const void* record) const { return static_cast<const std::byte*>(record) + offset; }
};

/// One value of an enum. An enum's values run from 0, in the order of its choices.
struct Choice {
    std::string_view name;
    std::string_view doc;
    /// An earlier name, which content and saves may still use.
    std::string_view formerly;
};

/// One described C++ type. Two are the same type only if they are the same object.
struct Type {
    Form form = Form::record;
    /// Of a record: its key as a component, its tag in a variant, its type as an event. Of a reference: the kind.
    /// Of an `AnyOf`: its family.
    std::string_view name;
    std::vector<std::string_view> former_names;
    std::string_view doc;
    std::size_t size = 0;
    bool is_signed = false;

    void (*construct)(void* at) = nullptr;
    void (*destroy)(void* value) = nullptr;
    void (*copy)(void* to, const void* from) = nullptr;
    void (*move)(void* to, void* from) = nullptr;

    std::vector<Field> fields;
    std::function<void(const void* record, Faults&)> check;
    std::vector<Choice> choices;
    std::vector<TypeOf> alternatives;

    /// Of a list, map or optional. An optional is a list of at most one.
    TypeOf element = nullptr;
    /// Of a map: text or a reference.
    TypeOf key = nullptr;
    /// The number of elements; of a variant, which alternative it holds.
    std::size_t (*count)(const void* value) = nullptr;
    /// Leaves that many default elements (a map takes only 0); makes a variant hold that alternative, at its default.
    void (*reset)(void* value, std::size_t count) = nullptr;
    /// An element of a list or optional; what a variant holds.
    void* (*item)(void* value, std::size_t index) = nullptr;
    /// Of a map: the element with this key, added if it is new; every entry in key order.
    void* (*entry)(void* map, const void* key) = nullptr;
    void (*each)(const void* map, const std::function<void(const void* key, const void* element)>&) = nullptr;

    /// `item`, for a value that must not change.
    [[nodiscard]] const void* at(const void* value, std::size_t index) const {
        return item(const_cast<void*>(value), index);
    }
    /// By its name, or a former one.
    [[nodiscard]] bool is_called(std::string_view called) const;
    /// The field with this name, or with it as a former name.
    [[nodiscard]] const Field* field(std::string_view called) const;

    /// Of an integer, choice, reference or entity: its bits, sign-extended.
    [[nodiscard]] std::int64_t integer(const void* value) const;
    /// Returns false, and changes nothing, if the number does not fit.
    bool set_integer(void* value, std::int64_t number) const;
};

/// Owns one value of a described type.
class Value {
public:
    /// The type's default.
    explicit Value(const Type& type);
    /// A copy.
    Value(const Type& type, const void* original);

    /// These three must not be called on one that has been moved from.
    [[nodiscard]] const Type& type() const { return *data_.get_deleter().type; }
    [[nodiscard]] void* data() { return data_.get(); }
    [[nodiscard]] const void* data() const { return data_.get(); }

private:
    struct Release {
        const Type* type;
        void operator()(void* value) const;
    };
    std::unique_ptr<void, Release> data_;
};

/// What every `AnyOf` is: one described struct, which never changes, or nothing.
struct Held {
    std::shared_ptr<const Value> value;

    /// Null if it holds anything else.
    template <class T>
    [[nodiscard]] const T* find() const;
};

/// Visits a value and all that is within it, map keys included, each with the nearest field and the path of a `Fault`.
using ValueVisitor = std::function<void(const Type&, const Field&, const void* value, const std::string& path)>;
void each_value(const Type& type, const void* value, const ValueVisitor& visit, const std::string& path = "");

/// Whether two values of a type are the same in every field, bit for bit.
[[nodiscard]] bool identical(const Type& type, const void* a, const void* b);

}  // namespace enfilade
