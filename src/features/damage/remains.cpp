#include "features/damage/remains.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "enfilade/features/animation/animation.hpp"
#include "enfilade/features/explosions/explosions.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"
#include "features/animation/drawing.hpp"
#include "features/litter/litter.hpp"

namespace enfilade {
namespace {

/// So that a row of barrels goes off one after another.
constexpr float chain_delay = 0.12F;

struct Corpse {
    static void describe(Fields<Corpse>& fields) { fields.call("corpse", "Its death has had its effects."); }
};

/// Makes loose bodies of parts of an entity's model, each where it is now.
class Thrower {
public:
    Thrower(World& world, EntityId entity, Vec3 direction)
        : world_(world), entity_(entity), appearance_(world.find<Appearance>(entity)), direction_(direction) {
        pose_of(world, entity, pose_);
    }

    /// `others` are thrown too, and so are no part of this one. Returns where it starts, if it has anything to see.
    std::optional<Vec3> throw_part(const std::string& part, std::span<const std::string> others, bool gore) {
        const Model* model = pose_.empty() ? nullptr : world_.content()[appearance_->model].prepared<Model>();
        const std::uint32_t node = model != nullptr ? model->find_node(part) : no_index;
        if (node == no_index || !appearance_->shows(*model, node)) {
            return std::nullopt;
        }
        Appearance look = *appearance_;
        look.only = {part};
        look.gore = gore;
        std::ranges::copy_if(others, std::back_inserter(look.without), [&](const std::string& other) {
            return other != part && model->is_under(model->find_node(other), look.only);
        });
        if (std::ranges::none_of(model->pieces,
                                 [&](const Model::Piece& piece) { return look.shows(*model, piece.node); })) {
            return std::nullopt;
        }
        const Transform place = placed(pose_[node]);
        const Vec3 joint = place.apply(model->nodes[node].frame[3]);
        const Vec3 outward = joint - centre_of(world_, entity_);
        Random random = world_.random(entity_, "flying parts").fork(part);
        const EntityId flying = world_.spawn({}, place);
        world_.set(flying, look);
        world_.set(flying, Collider{.friction = 0.9F, .stops_rays = false, .stops_walkers = false});
        world_.set(flying, Body{.mass = 2,
                                .bounce = 0.25F,
                                .velocity = direction_ * random.between(1.5F, 3.5F) +
                                            outward * (1.5F / std::max(glm::length(outward), 0.3F)) +
                                            random.in_cone({0, 1, 0}, 35 * degree) * random.between(1.5F, 3),
                                .spin = random.in_cone({0, 1, 0}, pi) * random.between(4, 12)});
        world_.set(flying, Litter{LitterKind::part, world_.tick()});
        return joint;
    }

    void hide(std::span<const std::string> parts) const {
        if (appearance_ != nullptr && !parts.empty()) {
            // In place too, for whatever else is lost in this phase.
            appearance_->without.insert(appearance_->without.end(), parts.begin(), parts.end());
            world_.set(entity_, *appearance_);
        }
    }

private:
    [[nodiscard]] Transform placed(const glm::mat4& pose) const {
        const auto& whole = world_.get<Transform>(entity_);
        const glm::mat3 axes(glm::normalize(Vec3(pose[0])), glm::normalize(Vec3(pose[1])),
                             glm::normalize(Vec3(pose[2])));
        // Seen through a mirroring scale, the same turn goes the other way.
        const glm::mat3 mirror(glm::mat3(Transform{.scale = glm::sign(whole.scale)}.matrix()));
        const Quat turn = glm::determinant(axes) > 0.5F ? glm::quat_cast(mirror * axes * mirror) : unrotated;
        return {whole.apply(pose[3]), glm::normalize(whole.rotation * turn), whole.scale};
    }

    World& world_;
    EntityId entity_;
    Appearance* appearance_;
    Vec3 direction_;
    std::vector<glm::mat4> pose_;
};

void leave_corpse(World& world, EntityId entity) {
    world.set(entity, Corpse{});
    if (world.find<Player>(entity) != nullptr || !is_animated(world, entity)) {
        return;
    }
    world.set(entity, Litter{LitterKind::corpse, world.tick()});
    // It lies down, so what it stood as must no longer block the way.
    if (const auto* body = world.find<Body>(entity); body == nullptr || body->motion != Motion::loose) {
        world.remove<Body>(entity);
        world.remove<Collider>(entity);
    }
}

void bury(World& world, EntityId entity, EntityId killer) {
    const Death usual;
    const auto* given = world.find<Death>(entity);
    const Death& death = given != nullptr ? *given : usual;
    const auto& transform = world.get<Transform>(entity);
    if (death.cue || death.explosion) {
        const Vec3 centre = centre_of(world, entity);
        cue(world, {death.cue, centre});
        explode(world, {death.explosion, centre, killer}, chain_delay);
    }
    if (!death.parts.empty()) {
        const auto events = world.events<Died>();
        const auto cause = std::ranges::find(events, entity, &Died::entity);
        Thrower thrower(world, entity, cause != events.end() ? cause->direction : Vec3(0));
        for (const std::string& part : death.parts) {
            thrower.throw_part(part, death.parts, false);
        }
        thrower.hide(death.parts);
    }
    if (death.leaves) {
        Transform place = transform;
        place.scale *= world.content()[death.leaves].get<Transform>().scale;
        world.spawn(death.leaves, find_faults(place).empty() ? place : transform);
    }
    if (death.corpse.value_or(is_animated(world, entity)) || world.find<Player>(entity) != nullptr) {
        leave_corpse(world, entity);
    } else {
        world.destroy(entity);
    }
}

void bury_the_dead(World& world) {
    for (const auto [entity, stats] : world.each<Stats>()) {
        if (stats.died_at && world.find<Corpse>(entity) == nullptr) {
            bury(world, entity, stats.killer);
        }
    }
}

void check_death(Preparation& preparation) {
    const Definition& prefab = preparation.definition();
    require_parts(preparation, "death.parts", prefab.get<Appearance>().model, prefab.get<Death>().parts);
    // A wreck that came back as what it was would drop its contents again and again.
    const Content& content = preparation.content();
    std::string chain = in_quotes(prefab.name());
    PrefabId next = prefab.get<Death>().leaves;
    for (std::size_t steps = content.all(PrefabId::kind).size(); next && steps > 0; --steps) {
        chain.append(" -> ").append(in_quotes(content[next].name()));
        if (&content[next] == &prefab) {
            preparation.refuse("death.leaves", "what it leaves comes back to it in a cycle: " + chain);
            return;
        }
        next = content[next].get<Death>().leaves;
    }
}

}  // namespace

void show_losses(World& world, EntityId entity, const Few<std::uint32_t>& lost, const Damage& cause) {
    const Anatomy& anatomy = *anatomy_of(world, entity);
    const bool gore = world.content()[world.get<Limbs>(entity).anatomy].get<BodyPlan>().gore;
    std::vector<std::string> parts;
    for (const std::uint32_t index : lost) {
        std::ranges::copy(anatomy.limbs()[index].limb.parts, std::back_inserter(parts));
    }
    Thrower thrower(world, entity, cause.direction);
    for (const std::uint32_t index : lost) {
        const auto& [name, limb, parent] = anatomy.limbs()[index];
        std::optional<Vec3> joint;
        for (const std::string& part : limb.parts) {
            const std::optional<Vec3> start = thrower.throw_part(part, parts, gore);
            joint = joint ? joint : start;
        }
        cue(world, {limb.effects.lost, joint.value_or(cause.point),
                    cause.direction == Vec3(0) ? Vec3(0, 1, 0) : cause.direction});
        world.emit(LimbLost{entity, EntityId{cause.source}, name});
    }
    thrower.hide(parts);
}

void add_remains(Registry& registry) {
    registry.component<Death>();
    registry.state<Corpse>();
    registry.prepare("prefab", check_death);
    registry.system(Phase::clean_up, "bury the dead", bury_the_dead);
}

}  // namespace enfilade
