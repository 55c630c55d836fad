#pragma once

#include <deque>

#include "enfilade/core/random.hpp"
#include "render/audience.hpp"
#include "render/tweens.hpp"

namespace enfilade {

/// The marks that cues leave. Past `most`, the oldest go.
class Marks {
public:
    static constexpr std::size_t most = 400;

    void observe(const World& world);
    void compose(const World& world, const Tweens& tweens, float blend, const Viewer& viewer, Layer& layer) const;

private:
    struct Stuck {
        /// In the space of `on`, if there is one.
        Mark mark;
        EntityId on = EntityId::none;
        Tick until = 0;
        Audience audience = Audience::all;
    };

    std::deque<Stuck> marks_;
    Random random_;
};

}  // namespace enfilade
