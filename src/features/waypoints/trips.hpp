#pragma once

#include "enfilade/features/waypoints/waypoints.hpp"

namespace enfilade {

/// A walker's place in each itinerary that it has begun.
struct Trips {
    struct Trip {
        std::string graph;
        Bookmark from;
        Navigator navigator;

        static void describe(Fields<Trip>& fields);
    };

    std::vector<Trip> all;

    static void describe(Fields<Trips>& fields);
};

}  // namespace enfilade
