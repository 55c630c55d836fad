#include "enfilade/features/minds/tasks.hpp"

#include "enfilade/features/player/player.hpp"
#include "enfilade/features/senses/senses.hpp"
#include "enfilade/world/world.hpp"
#include "features/limbs/sides.hpp"

namespace enfilade {
namespace {

std::optional<Located> at(std::optional<Vec3> place) {
    return place ? std::optional(Located{.place = *place}) : std::nullopt;
}

std::optional<Located> locate_note(const Thinker& self, const std::string& name) {
    const auto found = self.mind.notes.find(name);
    if (found == self.mind.notes.end()) {
        return std::nullopt;
    }
    const Note& note = found->second;
    if (note.who != 0) {
        return locate(self, EntityId{note.who});
    }
    return note.object.empty() ? at(note.place) : locate(self, self.world.placed(note.object));
}

std::optional<Located> locate_enemy(const Thinker& self) {
    const auto* senses = self.world.find<Senses>(self.entity);
    if (senses == nullptr) {
        return std::nullopt;
    }
    return senses->knows.sees() ? locate(self, senses->knows.enemy) : at(senses->knows.place);
}

}  // namespace

Vec3 Thinker::position() const {
    return world.get<Transform>(entity).position;
}

std::int32_t Thinker::deadline(float seconds) const {
    const auto tick = static_cast<std::int32_t>(world.level_ticks() + to_ticks(seconds));
    return tick != 0 ? tick : -1;
}

bool Thinker::has_passed(std::int32_t deadline) const {
    // By their difference, since the clock may wrap round.
    return static_cast<std::int32_t>(world.level_ticks() - deadline) >= 0;
}

std::vector<Choice> choices_of(Whom /*whom*/) {
    return {{"enemy", "The enemy in sight, or else where one was last known to be."},
            {"home", "The mind's home."},
            {"player", "The player, seen or not."},
            {"self", "Whoever is thinking."}};
}

void Subject::describe(Fields<Subject>& fields) {
    fields.call("subject", "What a task is about.");
    fields.add("object", &Subject::object, "An object of whichever level it runs in. Without one, the task fails.")
        .names("object");
    fields.add("point", &Subject::point, "A place in the level.").unit(Quantity::length).range(-1e6, 1e6);
    fields.add("note", &Subject::note, "Whom or where this note of the blackboard names.");
    fields.check([](const Subject& subject, Faults& faults) {
        if (int{!subject.object.empty()} + int{subject.point.has_value()} + int{!subject.note.empty()} > 1) {
            faults.push_back({"", "give only one of object, point and note"});
        }
    });
}

std::optional<Located> locate(const Thinker& self, EntityId entity) {
    const World& world = self.world;
    const auto* place = world.find<Transform>(entity);
    if (place == nullptr) {
        return std::nullopt;
    }
    return Located{entity, near_side_of(world, entity, self.position()).value_or(place->position)};
}

std::optional<Located> locate(const Thinker& self, Whom whom, const Subject& subject) {
    if (!subject.object.empty()) {
        return locate(self, self.world.placed(subject.object));
    }
    if (!subject.note.empty()) {
        return locate_note(self, subject.note);
    }
    if (subject.point) {
        return at(subject.point);
    }
    switch (whom) {
        case Whom::enemy:
            return locate_enemy(self);
        case Whom::home:
            return at(self.mind.home);
        case Whom::player:
            return locate(self, find_player(self.world));
        case Whom::self:
            break;
    }
    return Located{self.entity, self.position()};
}

}  // namespace enfilade
