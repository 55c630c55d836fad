#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace enfilade {

/// A thing in a world. Ids come from a saved counter and are never reused.
enum class EntityId : std::uint64_t { none = 0 };

/// The name of a kind of definition, as a template argument.
template <std::size_t N>
struct KindName {
    std::array<char, N> letters{};

    constexpr KindName(const char (&text)[N]) {  // NOLINT(modernize-avoid-c-arrays): binds a string literal
        for (std::size_t i = 0; i < N; ++i) {
            letters[i] = text[i];
        }
    }
};

/// An index that refers to nothing.
inline constexpr std::uint32_t no_index = 0xFFFFFFFF;

/// Refers to a definition of one kind: `Ref<"ammo">`. Content and saves hold its name, which becomes an index at
/// load. To a rule it is opaque, so a host engine may number its own definitions as it likes.
template <KindName Name>
struct Ref {
    static constexpr std::string_view kind{Name.letters.data(), Name.letters.size() - 1};

    std::uint32_t index = no_index;

    /// False for an empty reference.
    explicit operator bool() const { return index != no_index; }
    friend auto operator<=>(const Ref&, const Ref&) = default;
};

}  // namespace enfilade
