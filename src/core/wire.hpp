#pragma once

#include <cstdint>

namespace enfilade {

/// The byte before each stored value, which lets a reader skip what it does not know. These numbers are part of every
/// stored format. A "number" is 7 bits to a byte, least first; "text" is a number and that many bytes.
enum class Wire : std::uint8_t {
    /// A number, with the sign in its lowest bit. Also bools, entity ids, and references that have no name.
    integer = 0,
    /// A number, then that many little-endian floats.
    floats = 1,
    /// A little-endian double.
    wide = 2,
    /// Text. Also bytes, choices and named references.
    text = 3,
    /// A number, then that many values. Also optionals, and an `AnyOf`.
    list = 4,
    /// A number, then that many keys, each followed by its value.
    map = 5,
    /// The number of a layout, then a value for each of its fields. The next unused number defines a layout on the
    /// spot: the struct's name as text, a number, and that many field names as text. Also variants.
    record = 6,
};

}  // namespace enfilade
