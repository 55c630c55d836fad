#pragma once

#include "enfilade/core/describe.hpp"

namespace enfilade {

/// Of a damage number's letters.
enum class NumberWeight { regular, bold };
std::vector<Choice> choices_of(NumberWeight weight);

/// How a damage number leaves the wound.
enum class NumberMotion { rise, pop, arc, drip, shake };
std::vector<Choice> choices_of(NumberMotion motion);

/// How a damage number looks. What one type leaves unset comes from another, or is the plain look.
struct NumberStyle {
    std::optional<Color> color;
    /// As a multiple of the plain size.
    std::optional<float> size;
    std::optional<Color> outline;
    std::optional<NumberWeight> weight;
    std::optional<float> lifetime;
    std::optional<NumberMotion> motion;

    static void describe(Fields<NumberStyle>& fields);
};

}  // namespace enfilade
