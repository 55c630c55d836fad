#pragma once

#include "enfilade/core/describe.hpp"
#include "enfilade/core/ray_cast.hpp"

namespace enfilade {

/// What one task leaves for another: any of a number, someone and a place.
struct Note {
    double number = 0;
    Handle who = 0;
    std::optional<Vec3> place;
    /// Someone by name, as content gives them. `who` comes first.
    std::string object;

    static void describe(Fields<Note>& fields);
};

/// One mind's notes, by name.
using Blackboard = std::map<std::string, Note>;

}  // namespace enfilade
