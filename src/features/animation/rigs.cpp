#include "features/animation/rigs.hpp"

#include "core/text.hpp"
#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"

namespace enfilade {
namespace {

/// A rig is fitted at load to every model that it suits, since a system may give any entity any model, and posing can
/// fill no cache.
struct Fittings {
    /// By model.
    std::vector<Result<Puppet>> puppets;
};

void fit_rig(Preparation& preparation) {
    const auto& plan = preparation.definition().get<RigPlan>();
    Fittings fittings;
    for (const Definition& definition : preparation.content().all(ModelId::kind)) {
        const auto* model = definition.prepared<Model>();
        fittings.puppets.push_back(model != nullptr ? Puppet::from(plan, model->nodes, model->clips)
                                                    : Error{"the model has problems of its own"});
    }
    preparation.keep(std::move(fittings));
}

void check_animation(Preparation& preparation) {
    const Definition& prefab = preparation.definition();
    const auto* animation = prefab.find<Animation>();
    if (animation == nullptr || !animation->rig) {
        return;
    }
    const Definition& rig = preparation.content()[animation->rig];
    const auto* fittings = rig.prepared<Fittings>();
    const ModelId model = prefab.get<Appearance>().model;
    if (!model) {
        preparation.refuse("animation", "there is no model to animate");
    } else if (prefab.find<Pose>() != nullptr) {
        preparation.refuse("pose", "what has an animation is posed by its rig alone");
    } else if (fittings != nullptr && !fittings->puppets[model.index]) {
        preparation.refuse("animation", "the rig " + in_quotes(rig.name()) + " does not fit the model " +
                                            in_quotes(preparation.content()[model].name()) + ": " +
                                            fittings->puppets[model.index].error().message);
    }
}

void check_attachments(Preparation& preparation) {
    const Definition& prefab = preparation.definition();
    for (const auto& [name, attachment] : prefab.get<Attachments>().all) {
        require_part(preparation, "attachments." + name + ".bone", prefab.get<Appearance>().model, attachment.bone);
    }
}

}  // namespace

void add_rigs(Registry& registry) {
    registry.kind("rig", "How a kind of body walks, aims, strikes and falls.");
    registry.part<RigPlan>("rig").inlined();
    registry.prepare("rig", fit_rig);
    registry.prepare("prefab", check_animation);
    registry.prepare("prefab", check_attachments);
}

const Puppet* puppet_of(const World& world, EntityId entity, RigId rig) {
    const auto* appearance = world.find<Appearance>(entity);
    if (!rig || appearance == nullptr || !appearance->model) {
        return nullptr;
    }
    const Result<Puppet>& puppet = world.content()[rig].prepared<Fittings>()->puppets[appearance->model.index];
    return puppet ? &*puppet : nullptr;
}

}  // namespace enfilade
