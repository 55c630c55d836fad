#pragma once

#include "enfilade/core/random.hpp"
#include "enfilade/rules/waypoints/roadmap.hpp"

namespace enfilade {

/// How a navigator chooses at a fork. With a goal, it takes no branch that cannot lead there.
enum class Branching { weight, shortest };
std::vector<Choice> choices_of(Branching branching);

/// Remembers a waypoint by name and place, and so finds it again after either has changed.
struct Bookmark {
    /// Empty for no waypoint.
    std::string name;
    Vec3 at{0};

    /// The stop of that name, or else one in that very place.
    [[nodiscard]] std::optional<std::uint32_t> find(const Roadmap& map) const;
    /// Remembers another.
    void set(const Roadmap::Stop& stop);

    static void describe(Fields<Bookmark>& fields);
};

/// One traveller's way through a graph. It holds no index or pointer, so each call may bring an edited map.
struct Navigator {
    Branching by = Branching::weight;
    /// With none, it ends at a dead end.
    Bookmark goal;
    /// At a dead end it goes back to the last fork, or to the beginning, and so never ends.
    bool turns_back = false;

    /// What it last reached, and what it is making for. With no `next`, it begins at the nearest that will do.
    Bookmark last;
    Bookmark next;
    bool is_going_back = false;
    bool has_arrived = false;
    /// From -1 on the left to 1 on the right.
    float lane = 0;
    Random random;

    /// With a lane and choices of its own. An empty `from` is the nearest waypoint, and an empty `to` any dead end.
    static Result<Navigator> start(const Roadmap& map, std::string_view from, std::string_view to, Branching by,
                                   Random random);

    /// The place to make for, after passing whatever is `within` reach; once it has arrived, the place where it ended.
    /// Nothing if the goal is gone or no way leads there, though it goes on if a later map has one.
    std::optional<Vec3> steer(const Roadmap& map, Vec3 position, float within);
    /// Counts the next waypoint as reached, for a traveller who can come no nearer.
    void pass(const Roadmap& map);
    /// Its own place on the next waypoint.
    [[nodiscard]] std::optional<Vec3> aim(const Roadmap& map) const;

    static void describe(Fields<Navigator>& fields);
};

}  // namespace enfilade
