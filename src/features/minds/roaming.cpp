#include "enfilade/features/senses/senses.hpp"
#include "features/minds/legs.hpp"

namespace enfilade {
namespace {

struct Wander {
    Whom whom = Whom::home;
    Subject subject;
    float radius = 5;
    bool run = false;

    Progress attempt(Thinker& self) const {
        return can_walk(self) && locate(self, whom, subject) ? Progress::running : Progress::failure;
    }

    Progress work(Thinker& self, std::int32_t& started) const {
        if (std::exchange(started, 1) != 0) {
            return walk_progress(self);
        }
        const std::optional<Located> centre = locate(self, whom, subject);
        return centre && walk_near(self, centre->place, radius, run) ? Progress::running : Progress::failure;
    }

    void clean_up(Thinker& self) const { stop_walking(self.world, self.entity); }

    static void describe(Fields<Wander>& fields) {
        fields.call("wander", "Walks to one random place round about something.");
        add_subject(fields);
        add_length(fields, "radius", &Wander::radius, "How far from it.");
        add_run(fields);
    }
};

struct Search {
    float radius = 6;
    bool run = true;

    static const Awareness* trail_of(const Thinker& self) {
        const auto* senses = self.world.find<Senses>(self.entity);
        return senses != nullptr && senses->knows.place ? &senses->knows : nullptr;
    }

    Progress attempt(Thinker& self) const {
        const Awareness* trail = trail_of(self);
        if (trail != nullptr && trail->sees()) {
            return Progress::success;
        }
        return trail != nullptr && can_walk(self) ? Progress::running : Progress::failure;
    }

    /// Its memory tells which news it has been to the place of, so that a fresh noise sends it off again.
    Progress work(Thinker& self, std::int32_t& reached) const {
        const Awareness* trail = trail_of(self);
        if (trail == nullptr || trail->sees()) {
            return success_if(trail != nullptr);
        }
        const auto news = static_cast<std::int32_t>(trail->at + 1);
        const Progress progress = reached == news ? walk_progress(self) : walk(self, *trail->place, 1, run);
        if (progress != Progress::running) {
            reached = news;
            walk_near(self, progress == Progress::success ? *trail->place : self.position(), radius, false);
        }
        return Progress::running;
    }

    void clean_up(Thinker& self) const { stop_walking(self.world, self.entity); }

    static void describe(Fields<Search>& fields) {
        fields.call("search",
                    "Goes to where an enemy was last known to be, then looks round until it sees one or forgets.");
        add_length(fields, "radius", &Search::radius, "How far round that place it looks.").shorthand();
        fields.add("run", &Search::run, "Whether it runs to the place.");
    }
};

}  // namespace

void add_roaming_tasks(Registry& registry) {
    add_task<Wander>(registry);
    add_task<Search>(registry);
}

}  // namespace enfilade
