#include "enfilade/rules/limbs/anatomy.hpp"

namespace enfilade {

BodyPlan humanoid(StatId health, SurfaceId flesh) {
    constexpr float fatal = 4;
    constexpr float medium = 1;
    constexpr float graze = 0.5F;
    BodyPlan plan{.surface = flesh};
    const auto add = [&](const std::string& name, std::string parent, float multiplier, float limb_health,
                         const HitForm& form) -> Limb& {
        Limb& limb = plan.limbs[name];
        limb = {.parent = std::move(parent), .multiplier = multiplier, .vital = multiplier > graze, .shapes = {{form}}};
        if (limb_health > 0) {
            limb.stats[health].max = limb_health;
        }
        return limb;
    };
    add("hips", "", graze, 0, HitBox{{0, 0.93F, 0}, {0.36F, 0.18F, 0.22F}});
    add("belly", "hips", medium, 0, HitBox{{0, 1.12F, 0}, {0.33F, 0.2F, 0.21F}});
    add("chest", "belly", medium, 0, HitBox{{0, 1.36F, 0}, {0.4F, 0.28F, 0.24F}});
    add("neck", "chest", fatal, 15, HitBox{{0, 1.535F, 0}, {0.11F, 0.07F, 0.11F}});
    add("head", "neck", fatal, 15, HitSphere{{0, 1.68F, 0}, 0.12F});
    for (const auto& [side, x] :
         {std::pair<std::string, float>("left_", -1), std::pair<std::string, float>("right_", 1)}) {
        add(side + "upper_arm", "chest", graze, 30, HitCapsule{{0.26F * x, 1.44F, 0}, {0.27F * x, 1.19F, 0}, 0.058F});
        add(side + "forearm", side + "upper_arm", graze, 25,
            HitCapsule{{0.27F * x, 1.11F, 0}, {0.27F * x, 0.86F, 0}, 0.05F})
            .loss.disarm = x > 0;
        add(side + "thigh", "hips", graze, 40, HitCapsule{{0.1F * x, 0.8F, 0}, {0.1F * x, 0.54F, 0}, 0.08F});
        Limb& shin =
            add(side + "shin", side + "thigh", graze, 30, HitCapsule{{0.1F * x, 0.45F, 0}, {0.1F * x, 0.1F, 0}, 0.06F});
        shin.shapes.push_back({HitBox{{0.1F * x, 0.04F, -0.05F}, {0.11F, 0.08F, 0.26F}}, side + "foot"});
        shin.loss = {.pace = 0.3F, .crawl = true};
    }
    return plan;
}

}  // namespace enfilade
