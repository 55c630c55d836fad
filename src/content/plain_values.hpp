#pragma once

#include "content/node.hpp"
#include "enfilade/core/describe.hpp"

namespace enfilade {

/// Reads a value that holds no others: a bool, number, text, choice, vector, rotation or colour.
void bind_plain(const Node& node, const Type& type, const Field& field, void* value, Report& report);

/// "x" must be WANTED, not a list of 2
[[nodiscard]] std::string mismatch(const Node& node, std::string_view wanted);
/// The message, after the node's key if it has one.
[[nodiscard]] std::string about(const Node& node, std::string_view message);

/// Whether one number may stand for all of a vector's. It may for sizes and factors, known by a default that is the
/// same on every axis and not zero; for a position it would hide a mistake.
[[nodiscard]] bool takes_one_number(const Type& vector, const void* default_value);

/// A list of any length, such as [1,5, 3], would be taken for three numbers. The rows of a table of numbers are let
/// be, since aligning them leaves out spaces too.
void report_decimal_comma(const Node& list, Report& report);

}  // namespace enfilade
