#pragma once

#include <iosfwd>

#include "enfilade/world/world.hpp"

namespace enfilade {

/// Writes events as JSON Lines. Beside each entity that the level placed stands its name, even if it has just gone:
/// `"shooter": 12, "shooter_name": "player"`.
class EventLog {
public:
    explicit EventLog(const World& world) { learn_names(world); }

    /// Call it once after each tick.
    void write(const World& world, std::ostream& out);

private:
    void learn_names(const World& world);

    const Definition* level_ = nullptr;
    std::map<EntityId, std::string> names_;
};

}  // namespace enfilade
