#include "features/first_person/first_person.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "enfilade/rules/weapons/melee.hpp"
#include "features/each_feature.hpp"

namespace enfilade {
namespace {

void check_motion(Preparation& preparation, const Model& model, const PartMotions& motion, std::string_view path) {
    for (const auto& [part, keys] : motion) {
        if (part != whole_weapon && model.find_node(part) == no_index) {
            preparation.refuse(join_path(path, part), "the model has no part " + in_quotes(part));
        }
        if (std::ranges::adjacent_find(keys, std::greater_equal(), &Keyframe::at) != keys.end()) {
            preparation.refuse(join_path(path, part), "each keyframe must be later than the one before");
        }
    }
}

void check_view(Preparation& preparation) {
    const auto* view = preparation.definition().find<WeaponView>();
    const Model* model =
        view != nullptr && view->model ? preparation.content()[view->model].prepared<Model>() : nullptr;
    if (model == nullptr) {
        return;
    }
    for (const std::string_view marker : {"muzzle", "sight"}) {
        if (model->find_node(marker) == no_index && preparation.definition().find<Melee>() == nullptr) {
            preparation.refuse("view.model", "needs a marker called " + in_quotes(marker));
        }
    }
    check_motion(preparation, *model, view->cycle, "view.cycle");
    check_motion(preparation, *model, view->reload, "view.reload");
    check_motion(preparation, *model, view->wind_up, "view.wind_up");
    check_motion(preparation, *model, view->swing, "view.swing");
    for (const std::string& part : view->rounds) {
        if (model->find_node(part) == no_index) {
            preparation.refuse("view.rounds", "the model has no part " + in_quotes(part));
        }
    }
}

}  // namespace

void first_person_feature(Registry& registry) {
    registry.part<WeaponView>("weapon");
    registry.component<Avatar>();
    registry.kind(RingMaterialId::kind, "A material that the player may choose for their ring.");
    registry.part<RingMaterial>(RingMaterialId::kind).inlined();
    registry.kind(RingColorsId::kind, "Colours that the player may choose for their ring.");
    registry.part<RingColors>(RingColorsId::kind).inlined();
    registry.prepare("weapon", check_view);
}

}  // namespace enfilade
