#pragma once

#include "enfilade/content/content.hpp"

namespace enfilade {

/// The object of a level that has this name, or had it formerly.
[[nodiscard]] const Definition* find_object(const Definition& level, std::string_view name);

/// For a level's preparation step: reports at `path` unless the level has such an object, with this component.
void require_object(Preparation& preparation, const std::string& path, std::string_view name, const Type& component);

/// The same for every text within a value that `Field::names` an "object", whatever its components. Empty ones pass.
void require_objects(Preparation& preparation, const std::string& path, const Type& type, const void* value);

}  // namespace enfilade
