#include "enfilade/core/type.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "enfilade/core/describe.hpp"

namespace enfilade {

using detail::as;

Field& Field::unit(Quantity measured) {
    quantity = measured;
    return *this;
}

Field& Field::range(double least, double most) {
    min = least;
    max = most;
    return *this;
}

Field& Field::formerly(std::string_view former_name) {
    former_names.push_back(former_name);
    return *this;
}

Field& Field::words(std::span<const Word> known) {
    number_words = known;
    return *this;
}

Field& Field::names(std::string_view what) {
    named = what;
    return *this;
}

Field& Field::required() {
    is_required = true;
    return *this;
}

Field& Field::state() {
    is_state = true;
    return *this;
}

Field& Field::inlined() {
    is_inline = true;
    return *this;
}

Field& Field::shorthand() {
    is_shorthand = true;
    return *this;
}

bool Field::is_called(std::string_view key) const {
    return key == name || std::ranges::find(former_names, key) != former_names.end();
}

bool Field::allows(double value) const {
    // The ends stay allowed after rounding to a float.
    constexpr double rounding = 0x1p-23;
    const double number = to_bare(value, quantity);
    return std::isfinite(number) && number >= min - std::abs(min) * rounding &&
           number <= max + std::abs(max) * rounding;
}

bool Type::is_called(std::string_view called) const {
    return called == name || std::ranges::find(former_names, called) != former_names.end();
}

const Field* Type::field(std::string_view called) const {
    const auto found = std::ranges::find_if(fields, [&](const Field& one) { return one.is_called(called); });
    return found == fields.end() ? nullptr : &*found;
}

std::int64_t Type::integer(const void* value) const {
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t bits = 0;
    std::memcpy(&bits, value, size);
    const std::size_t spare = 64 - (8 * size);
    return is_signed ? static_cast<std::int64_t>(bits << spare) >> spare : static_cast<std::int64_t>(bits);
}

bool Type::set_integer(void* value, std::int64_t number) const {
    if (integer(&number) != number) {
        return false;
    }
    std::memcpy(value, &number, size);
    return true;
}

Value::Value(const Type& type) : data_(::operator new(type.size), Release{&type}) {
    type.construct(data());
}

Value::Value(const Type& type, const void* original) : Value(type) {
    type.copy(data(), original);
}

void Value::Release::operator()(void* value) const {
    type->destroy(value);
    ::operator delete(value);
}

namespace {

std::vector<std::pair<const void*, const void*>> entries(const Type& type, const void* map) {
    std::vector<std::pair<const void*, const void*>> all;
    type.each(map, [&](const void* key, const void* element) { all.emplace_back(key, element); });
    return all;
}

}  // namespace

bool identical(const Type& type, const void* a, const void* b) {
    const bool is_counted =
        type.form == Form::list || type.form == Form::optional || type.form == Form::map || type.form == Form::variant;
    if (is_counted && type.count(a) != type.count(b)) {
        return false;
    }
    switch (type.form) {
        case Form::text:
            return as<std::string>(a) == as<std::string>(b);
        case Form::bytes:
            return as<Bytes>(a) == as<Bytes>(b);
        case Form::record:
            return std::ranges::all_of(
                type.fields, [&](const Field& field) { return identical(field.type(), field.in(a), field.in(b)); });
        case Form::list:
        case Form::optional:
            for (std::size_t i = 0; i < type.count(a); ++i) {
                if (!identical(type.element(), type.at(a, i), type.at(b, i))) {
                    return false;
                }
            }
            return true;
        case Form::map:
            return std::ranges::equal(entries(type, a), entries(type, b), [&](const auto& x, const auto& y) {
                return identical(type.key(), x.first, y.first) && identical(type.element(), x.second, y.second);
            });
        case Form::variant:
            return identical(type.alternatives[type.count(a)](), type.at(a, 0), type.at(b, 0));
        case Form::open: {
            const Value* one = as<Held>(a).value.get();
            const Value* other = as<Held>(b).value.get();
            return one == other || (one != nullptr && other != nullptr && &one->type() == &other->type() &&
                                    identical(one->type(), one->data(), other->data()));
        }
        default:
            return std::memcmp(a, b, type.size) == 0;
    }
}

}  // namespace enfilade
