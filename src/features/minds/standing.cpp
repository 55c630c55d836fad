#include <algorithm>

#include "enfilade/features/animation/animation.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/world/world.hpp"
#include "features/minds/trees.hpp"

namespace enfilade {
namespace {

struct Wait {
    float time = 1;
    float spread = 0;

    Progress work(Thinker& self, std::int32_t& until) const {
        if (until == 0) {
            until = self.deadline(std::max(0.0F, time + self.random.between(-spread, spread)));
        }
        return self.has_passed(until) ? Progress::success : Progress::running;
    }

    static void describe(Fields<Wait>& fields) {
        fields.call("wait", "Does nothing for a while.");
        fields.add("time", &Wait::time, "How long.").unit(Quantity::time).range(0, 1e6).shorthand();
        fields.add("spread", &Wait::spread, "At random, up to this much more or less.")
            .unit(Quantity::time)
            .range(0, 1e6);
    }
};

struct Face {
    Whom whom = Whom::enemy;
    Subject subject;

    static Progress progress_toward(const Thinker& self, const std::optional<Located>& other) {
        if (!other) {
            return Progress::failure;
        }
        const auto& place = self.world.get<Transform>(self.entity);
        const Vec3 way = other->place - place.position;
        const bool faces = (way.x == 0 && way.z == 0) ||
                           std::abs(wrap_angle(yaw_of(way) - yaw_of(forward(place.rotation)))) < 5 * degree;
        return faces ? Progress::success : Progress::running;
    }

    Progress attempt(Thinker& self) const { return progress_toward(self, locate(self, whom, subject)); }

    Progress work(Thinker& self, std::int32_t& /*memory*/) const {
        const std::optional<Located> other = locate(self, whom, subject);
        self.mind.faces = other ? std::optional(other->place) : std::nullopt;
        return progress_toward(self, other);
    }

    void clean_up(Thinker& self) const { self.mind.faces.reset(); }

    static void describe(Fields<Face>& fields) {
        fields.call("face", "Turns on the spot to face something.");
        add_subject(fields);
    }
};

struct Perform {
    EffectId effect;
    std::optional<Act> act;
    float time = 1;

    void begin(Thinker& self) const {
        cue(self.world,
            {effect, centre_of(self.world, self.entity), forward(self.world.get<Transform>(self.entity).rotation)});
        if (act) {
            play_act(self.world, self.entity, *act, time);
        }
    }

    Progress attempt(Thinker& self) const {
        if (act) {
            return Progress::running;
        }
        begin(self);
        return Progress::success;
    }

    Progress work(Thinker& self, std::int32_t& until) const {
        if (until == 0) {
            until = self.deadline(time);
            begin(self);
        }
        return self.has_passed(until) ? Progress::success : Progress::running;
    }

    static void describe(Fields<Perform>& fields) {
        fields.call("play", "Sets off an effect at its middle, or plays an act to its end, or both.");
        fields.add("effect", &Perform::effect, "What is seen and heard.").shorthand();
        fields.add("act", &Perform::act, "What its body does.");
        fields.add("time", &Perform::time, "How long the act lasts.").unit(Quantity::time).range(0.02, 60);
    }
};

}  // namespace

void add_standing_tasks(Registry& registry) {
    add_task<Wait>(registry);
    add_task<Face>(registry);
    add_task<Perform>(registry);
}

}  // namespace enfilade
