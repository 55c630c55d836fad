#include "enfilade/features/minds/tasks.hpp"

#include "enfilade/features/walkers/walkers.hpp"
#include "enfilade/world/world.hpp"
#include "features/sunlight/parts.hpp"

namespace enfilade {
namespace {

struct IsBurning {
    Whom whom = Whom::self;
    Subject subject;

    Progress attempt(Thinker& self) const {
        const std::optional<Located> other = locate(self, whom, subject);
        return success_if(other && burns(self.world, other->entity));
    }

    static void describe(Fields<IsBurning>& fields) {
        fields.call("in_sun", "Whether the sun is harming something.");
        add_subject(fields);
    }
};

struct SeekShade {
    float within = 8;

    Progress attempt(Thinker& self) const {
        if (!burns(self.world, self.entity)) {
            return Progress::success;
        }
        return self.world.find<Walker>(self.entity) != nullptr ? Progress::running : Progress::failure;
    }

    /// It goes on to the place that it chose, which is a little way in, and does not stop on the very edge.
    Progress work(Thinker& self, std::int32_t& started) const {
        if (std::exchange(started, 1) != 0 && walking_of(self.world, self.entity) == Walking::moving) {
            return Progress::running;
        }
        if (!burns(self.world, self.entity)) {
            return Progress::success;
        }
        const std::optional<Vec3> move = nearest_ground(self.world, Shade(self.world), self.entity, within,
                                                        [](float danger) { return danger == 0; });
        if (move) {
            constexpr float way_in = 0.4F;
            walk_to(self.world, self.entity, self.position() + *move + glm::normalize(*move) * way_in, on_the_spot,
                    true);
        }
        return move ? Progress::running : Progress::failure;
    }

    void clean_up(Thinker& self) const { stop_walking(self.world, self.entity); }

    static void describe(Fields<SeekShade>& fields) {
        fields.call("seek_shade", "Runs out of the sun. It fails if there is no shade near and in plain view.");
        fields.add("within", &SeekShade::within, "How far it looks.").unit(Quantity::length).range(1, 100).shorthand();
    }
};

}  // namespace

void add_shade_tasks(Registry& registry) {
    add_task<IsBurning>(registry);
    add_task<SeekShade>(registry);
}

}  // namespace enfilade
