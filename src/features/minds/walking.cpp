#include "enfilade/features/stats/stats.hpp"
#include "features/minds/legs.hpp"

namespace enfilade {
namespace {

float distance_to(const Thinker& self, const Located& other) {
    return glm::distance(other.place, self.position());
}

/// For a task that goes to something.
Progress attempt_to_reach(const Thinker& self, const std::optional<Located>& goal, float within) {
    if (goal && distance_to(self, *goal) <= within) {
        return Progress::success;
    }
    return goal && can_walk(self) ? Progress::running : Progress::failure;
}

struct GoTo {
    Whom whom = Whom::home;
    Subject subject;
    float within = 1;
    bool run = false;

    Progress attempt(Thinker& self) const { return attempt_to_reach(self, locate(self, whom, subject), within); }

    Progress work(Thinker& self, std::int32_t& /*memory*/) const {
        const std::optional<Located> goal = locate(self, whom, subject);
        return goal ? walk(self, goal->place, within, run) : Progress::failure;
    }

    void clean_up(Thinker& self) const { stop_walking(self.world, self.entity); }

    static void describe(Fields<GoTo>& fields) {
        fields.call("go_to", "Walks to something. If there is no way, it comes as near as it can, and fails.");
        add_subject(fields);
        add_length(fields, "within", &GoTo::within, "How near is enough.");
        add_run(fields);
    }
};

struct Chase {
    float within = 1.5F;
    bool run = true;

    static std::optional<Located> quarry_of(const Thinker& self) {
        const std::optional<Located> enemy = locate(self, Whom::enemy);
        return enemy && enemy->entity != EntityId::none ? enemy : std::nullopt;
    }

    Progress attempt(Thinker& self) const { return attempt_to_reach(self, quarry_of(self), within); }

    Progress work(Thinker& self, std::int32_t& /*memory*/) const {
        const std::optional<Located> quarry = quarry_of(self);
        return quarry ? walk(self, quarry->place, within, run) : Progress::failure;
    }

    void clean_up(Thinker& self) const { stop_walking(self.world, self.entity); }

    static void describe(Fields<Chase>& fields) {
        fields.call("chase", "Goes after the enemy in sight. It fails if it loses sight, or there is no way.");
        add_length(fields, "within", &Chase::within, "How near is enough.").shorthand();
        add_run(fields);
    }
};

struct Follow {
    Whom whom = Whom::player;
    Subject subject;
    float within = 3;
    float runs_beyond = 8;

    [[nodiscard]] std::optional<Located> leader_of(const Thinker& self) const {
        const std::optional<Located> leader = locate(self, whom, subject);
        return leader && can_walk(self) && !is_dead(self.world, leader->entity) ? leader : std::nullopt;
    }

    Progress attempt(Thinker& self) const { return leader_of(self) ? Progress::running : Progress::failure; }

    /// Once it runs it does so until it has caught up, and does not change its pace at every step.
    Progress work(Thinker& self, std::int32_t& runs) const {
        const std::optional<Located> leader = leader_of(self);
        if (!leader) {
            return Progress::failure;
        }
        runs = distance_to(self, *leader) > (runs != 0 ? (within + runs_beyond) / 2 : runs_beyond) ? 1 : 0;
        walk_to(self.world, self.entity, leader->place, within, runs != 0);
        return Progress::running;
    }

    void clean_up(Thinker& self) const { stop_walking(self.world, self.entity); }

    static void describe(Fields<Follow>& fields) {
        fields.call("follow", "Stays near someone. It never succeeds, and fails once they are dead or gone.");
        add_subject(fields);
        add_length(fields, "within", &Follow::within, "How near is enough.");
        add_length(fields, "runs_beyond", &Follow::runs_beyond, "It runs when it is farther than this.");
    }
};

/// To the best of a few places that it can reach, so that one with its back to a wall slips along it.
bool walk_away(Thinker& self, Vec3 threat, float distance, bool run) {
    const Vec3 here = self.position();
    const float gap = glm::distance(here, threat);
    const float stride = std::clamp(distance - gap + 1, 2.0F, 12.0F);
    std::optional<Vec3> best;
    for (int i = 0; i < 6; ++i) {
        const std::optional<Vec3> place = random_place_near(self.world, self.entity, here, stride, self.random);
        if (place && glm::distance(*place, threat) > (best ? glm::distance(*best, threat) : gap + 0.7F) &&
            glm::dot(*place - here, here - threat) > -0.3F * gap * glm::distance(*place, here)) {
            best = place;
        }
    }
    if (best) {
        walk_to(self.world, self.entity, *best, 0.5F, run);
    }
    return best.has_value();
}

/// It is cornered once it has found nowhere to go a few times running.
Progress retreat(Thinker& self, const std::optional<Located>& threat, float distance, bool run, std::int32_t& memory) {
    constexpr std::int32_t under_way = -1;
    constexpr std::int32_t most_tries = 4;
    if (!threat || distance_to(self, *threat) >= distance) {
        return Progress::success;
    }
    if (memory != under_way || walk_progress(self) != Progress::running) {
        memory = walk_away(self, threat->place, distance, run) ? under_way : std::clamp(memory, 0, most_tries) + 1;
    }
    return memory < most_tries ? Progress::running : Progress::failure;
}

struct Flee {
    Whom whom = Whom::enemy;
    Subject subject;
    float distance = 20;
    bool run = true;

    Progress attempt(Thinker& self) const {
        const std::optional<Located> threat = locate(self, whom, subject);
        if (threat && distance_to(self, *threat) >= distance) {
            return Progress::success;
        }
        return threat && can_walk(self) ? Progress::running : Progress::failure;
    }

    Progress work(Thinker& self, std::int32_t& memory) const {
        return retreat(self, locate(self, whom, subject), distance, run, memory);
    }

    void clean_up(Thinker& self) const { stop_walking(self.world, self.entity); }

    static void describe(Fields<Flee>& fields) {
        fields.call("flee", "Gets away from something. It fails if there is no such thing, or it is cornered.");
        add_subject(fields);
        add_length(fields, "distance", &Flee::distance, "How far is enough.");
        add_run(fields);
    }
};

struct KeepDistance {
    float least = 6;
    float most = 1e4F;
    bool run = true;

    Progress attempt(Thinker& self) const {
        const std::optional<Located> enemy = locate(self, Whom::enemy);
        if (enemy && distance_to(self, *enemy) >= least && distance_to(self, *enemy) <= most) {
            return Progress::success;
        }
        return enemy && can_walk(self) ? Progress::running : Progress::failure;
    }

    Progress work(Thinker& self, std::int32_t& memory) const {
        const std::optional<Located> enemy = locate(self, Whom::enemy);
        if (enemy && distance_to(self, *enemy) > most) {
            memory = 0;
            return walk(self, enemy->place, most, run);
        }
        return enemy ? retreat(self, enemy, least, run, memory) : Progress::failure;
    }

    void clean_up(Thinker& self) const { stop_walking(self.world, self.entity); }

    static void describe(Fields<KeepDistance>& fields) {
        fields.call("keep_distance", "Backs off from the enemy, or closes in, until it is between two distances.");
        add_length(fields, "least", &KeepDistance::least, "No nearer than this.").shorthand();
        add_length(fields, "most", &KeepDistance::most, "No farther than this.");
        add_run(fields);
        fields.check([](const KeepDistance& task, Faults& faults) {
            if (task.least >= task.most) {
                faults.push_back({"least", "must be below most"});
            }
        });
    }
};

}  // namespace

void add_walking_tasks(Registry& registry) {
    add_task<GoTo>(registry);
    add_task<Chase>(registry);
    add_task<Follow>(registry);
    add_task<Flee>(registry);
    add_task<KeepDistance>(registry);
}

}  // namespace enfilade
