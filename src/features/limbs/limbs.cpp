#include "enfilade/features/limbs/limbs.hpp"

#include "enfilade/features/stats/stats.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/world.hpp"
#include "features/each_feature.hpp"
#include "features/limbs/fitting.hpp"
#include "features/limbs/overlay.hpp"
#include "world/parallel.hpp"

namespace enfilade {
namespace {

/// The mean of the middles of the pieces that are there and are wanted.
std::optional<Vec3> middle_of(const World& world, EntityId entity, auto wanted) {
    const Fitting* fitting = fitting_of(world, entity);
    if (fitting == nullptr) {
        return std::nullopt;
    }
    const PosedBody body = posed_body_of(world, entity, *fitting);
    Vec3 sum(0);
    float count = 0;
    for (const Anatomy::Piece& piece : body.anatomy.pieces()) {
        if (wanted(body.anatomy, piece) && !is_lost(body.anatomy, body.injuries, piece.limb)) {
            sum += body.centre_of(piece);
            ++count;
        }
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

void regenerate_limbs(World& world) {
    each_in_parallel<Limbs>(world, [&](EntityId entity, Limbs& limbs) {
        if (limbs.injuries.empty() || is_dead(world, entity)) {
            return;
        }
        for (auto& [name, injury] : limbs.injuries) {
            for (auto& [id, stat] : injury.stats) {
                advance(stat, tick_seconds);
            }
        }
    });
}

/// A limb has state only once it is hurt, so nothing about it may change before then.
void check_plan(Preparation& preparation) {
    for (const auto& [name, limb] : preparation.definition().get<BodyPlan>().limbs) {
        for (const auto& [id, stat] : limb.stats) {
            const std::string path = "limbs." + name + ".stats." + preparation.content()[id].name();
            if (stat.regen < 0 || !stat.modifiers.empty()) {
                preparation.refuse(path, "a limb's stat cannot drain by itself, or start with modifiers");
            } else if (stat.kills) {
                preparation.refuse(path + ".kills", "a limb's stat does not kill; make the limb vital");
            }
        }
    }
}

}  // namespace

void Limbs::describe(Fields<Limbs>& fields) {
    fields.call("anatomy", "Gives it limbs, which bullets and blows find as its model is posed.");
    fields.add("name", &Limbs::anatomy, "The anatomy's definition.").required().shorthand();
    fields.add("injuries", &Limbs::injuries, "The limbs that have been hurt.").state();
}

void LimbLost::describe(Fields<LimbLost>& fields) {
    fields.call("limb_lost", "A limb is destroyed.");
    fields.add("entity", &LimbLost::entity, "Whose.");
    fields.add("source", &LimbLost::source, "Who has the credit.");
    fields.add("limb", &LimbLost::limb, "Which.");
}

const Anatomy* anatomy_of(const World& world, EntityId entity) {
    const Fitting* fitting = fitting_of(world, entity);
    return fitting != nullptr ? &fitting->anatomy : nullptr;
}

Impairment impairment_of(const World& world, EntityId entity) {
    const auto* limbs = world.find<Limbs>(entity);
    if (limbs == nullptr || limbs->injuries.empty() || !limbs->anatomy) {
        return {};
    }
    return impairment_of(*world.content()[limbs->anatomy].prepared<Anatomy>(), limbs->injuries);
}

std::optional<Vec3> position_of(const World& world, EntityId entity, std::string_view limb) {
    return middle_of(world, entity, [&](const Anatomy& anatomy, const Anatomy::Piece& piece) {
        return piece.limb != no_index && anatomy.limbs()[piece.limb].name == limb &&
               (!piece.thickness || anatomy.limbs()[piece.limb].limb.shapes.empty());
    });
}

Vec3 centre_of(const World& world, EntityId entity) {
    const auto is_flesh = [](const Anatomy& /*anatomy*/, const Anatomy::Piece& piece) { return !piece.thickness; };
    if (const std::optional<Vec3> middle = middle_of(world, entity, is_flesh)) {
        return *middle;
    }
    const std::optional<Extent> extent = world.physics().extent_of(entity);
    return extent ? extent->centre() : world.get<Transform>(entity).position;
}

void limbs_feature(Registry& registry) {
    registry.kind(AnatomyId::kind, "A kind of body: its limbs, and where they are hit.");
    registry.part<BodyPlan>(AnatomyId::kind).inlined();
    registry.prepare(AnatomyId::kind, [](Preparation& preparation) {
        check_plan(preparation);
        make_room_for_fittings(preparation);
        preparation.keep(*Anatomy::from(preparation.definition().get<BodyPlan>()));
    });
    registry.component<Limbs>();
    registry.event<LimbLost>();
    registry.prepare("prefab", check_fitting);
    registry.system(Phase::hurt, "regenerate limbs", regenerate_limbs);
    add_limb_overlay(registry);
}

}  // namespace enfilade
