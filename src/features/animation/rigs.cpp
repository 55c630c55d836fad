#include "features/animation/rigs.hpp"

#include <mutex>

#include "core/text.hpp"
#include "enfilade/features/presentation/presentation.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"

namespace enfilade {
namespace {

/// A system may give any entity any model, so a rig has a place for each. It is fitted to a model when that is first
/// asked for, on whichever thread: at load, for the pairs that content names.
struct Fittings {
    struct Fitting {
        mutable std::once_flag tried;
        mutable std::unique_ptr<const Result<Puppet>> puppet;
    };

    std::vector<Fitting> by_model;
};

void make_fittings(Preparation& preparation) {
    preparation.keep(Fittings{std::vector<Fittings::Fitting>(preparation.content().all(ModelId::kind).size())});
}

const Result<Puppet>& fitted(const Content& content, RigId rig, ModelId model_id) {
    const Fittings::Fitting& fitting = content[rig].prepared<Fittings>()->by_model[model_id.index];
    std::call_once(fitting.tried, [&] {
        const auto* model = content[model_id].prepared<Model>();
        fitting.puppet = std::make_unique<const Result<Puppet>>(
            model != nullptr ? Puppet::from(content[rig].get<RigPlan>(), model->nodes, model->clips)
                             : Error{"the model has problems of its own"});
    });
    return *fitting.puppet;
}

void check_animation(Preparation& preparation) {
    const Definition& prefab = preparation.definition();
    const auto* animation = prefab.find<Animation>();
    if (animation == nullptr || !animation->rig) {
        return;
    }
    const Definition& rig = preparation.content()[animation->rig];
    const ModelId model = prefab.get<Appearance>().model;
    if (!model) {
        preparation.refuse("animation", "there is no model to animate");
    } else if (prefab.find<Pose>() != nullptr) {
        preparation.refuse("pose", "what has an animation is posed by its rig alone");
    } else if (rig.prepared<Fittings>() != nullptr && !fitted(preparation.content(), animation->rig, model)) {
        preparation.refuse("animation", "the rig " + in_quotes(rig.name()) + " does not fit the model " +
                                            in_quotes(preparation.content()[model].name()) + ": " +
                                            fitted(preparation.content(), animation->rig, model).error().message);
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
    registry.prepare("rig", make_fittings);
    registry.prepare("prefab", check_animation);
    registry.prepare("prefab", check_attachments);
}

const Puppet* puppet_of(const World& world, EntityId entity, RigId rig) {
    const auto* appearance = world.find<Appearance>(entity);
    if (!rig || appearance == nullptr || !appearance->model) {
        return nullptr;
    }
    const Result<Puppet>& puppet = fitted(world.content(), rig, appearance->model);
    return puppet ? &*puppet : nullptr;
}

}  // namespace enfilade
