#include "features/limbs/fitting.hpp"

#include <algorithm>
#include <mutex>
#include <set>

#include "core/text.hpp"
#include "enfilade/core/problem.hpp"
#include "enfilade/features/animation/animation.hpp"
#include "enfilade/features/player/player.hpp"
#include "enfilade/features/stats/stats.hpp"
#include "enfilade/physics/physics.hpp"
#include "enfilade/world/solids.hpp"
#include "enfilade/world/world.hpp"

namespace enfilade {
namespace {

/// A system may give any entity any model, so an anatomy has a place for each, and a last one for none. It is fitted
/// when that is first asked for, on whichever thread.
struct FittingsByModel {
    struct Place {
        mutable std::once_flag tried;
        mutable std::unique_ptr<const Fitting> fitting;
    };

    std::vector<Place> places;
};

/// Round what a node carries, down to where the parts of other limbs begin. Nothing if that has no triangles.
std::optional<HitBox> box_round(const Model& model, std::uint32_t node, const std::set<std::string>& claimed) {
    const glm::mat4 to_node = glm::inverse(model.nodes[node].frame);
    std::optional<Extent> extent;
    for (const Model::Piece& piece : model.pieces) {
        std::uint32_t owner = piece.node;
        while (owner != no_index && !claimed.contains(model.nodes[owner].name)) {
            owner = model.nodes[owner].parent;
        }
        for (std::size_t i = 0; owner == node && i < piece.mesh.indices.size(); ++i) {
            const Vec3 point = to_node * glm::vec4(piece.mesh.vertices[piece.mesh.indices[i]].position, 1);
            extent = extent ? Extent{glm::min(extent->min, point), glm::max(extent->max, point)} : Extent{point, point};
        }
    }
    if (!extent) {
        return std::nullopt;
    }
    const glm::mat4& frame = model.nodes[node].frame;
    return HitBox{glm::clamp(Vec3(frame * glm::vec4(extent->centre(), 1)), -1000.0F, 1000.0F),
                  glm::clamp(extent->max - extent->min, 0.002F, 1000.0F), glm::normalize(glm::quat_cast(frame))};
}

/// The length of the chain from the origin, through each joint, to the far side of a piece.
float reach_of(const Anatomy::Piece& piece, const Model* model, std::uint32_t node) {
    const Extent extent = extent_of(piece.form);
    float reach = glm::distance(extent.min, extent.max) / 2;
    Vec3 point = extent.centre();
    for (; node != no_index; node = model->nodes[node].parent) {
        const Vec3 joint = model->nodes[node].frame[3];
        reach += glm::distance(std::exchange(point, joint), joint);
    }
    return reach + glm::length(point);
}

Fitting fit(const BodyPlan& plan, const Model* model) {
    Fitting fitting{*Anatomy::from(with_boxes(plan, model))};
    for (const std::string& bone : fitting.anatomy.bones()) {
        fitting.nodes.push_back(model != nullptr ? model->find_node(bone) : no_index);
    }
    for (const Anatomy::Piece& piece : fitting.anatomy.pieces()) {
        const std::uint32_t node = piece.bone != no_index ? fitting.nodes[piece.bone] : no_index;
        fitting.reach = std::max(fitting.reach, reach_of(piece, model, node));
    }
    return fitting;
}

bool hides_limbs(const Definition& prefab, const Anatomy& anatomy) {
    const auto& collider = prefab.get<Collider>();
    if (!collider.stops_rays || anatomy.pieces().empty()) {
        return false;
    }
    if (prefab.find<Player>() != nullptr ||
        (prefab.find<Collider>() != nullptr && prefab.get<Body>().motion == Motion::walking)) {
        return true;
    }
    if (!collider.shape) {
        return collider.fit == Fit::box;
    }
    const Extent bounds = extent_of(Model{.pieces = {{make_mesh(*collider.shape)}}});
    return std::ranges::all_of(anatomy.pieces(), [&](const Anatomy::Piece& piece) {
        return Extent{bounds.min, bounds.max}.contains(extent_of(piece.form).centre() - collider.offset);
    });
}

std::string missing_part(const Model& model, const std::string& part) {
    std::vector<std::string_view> known;
    std::ranges::transform(model.nodes, std::back_inserter(known),
                           [](const auto& node) -> std::string_view { return node.name; });
    return "it has no part " + in_quotes(part) + suggest(part, known);
}

const Model* model_in(const Content& content, ModelId model) {
    return model ? content[model].prepared<Model>() : nullptr;
}

}  // namespace

BodyPlan with_boxes(BodyPlan plan, const Model* model) {
    std::set<std::string> claimed;
    for (auto& [name, limb] : plan.limbs) {
        if (limb.parts.empty()) {
            limb.parts = {name};
        }
        claimed.insert(limb.parts.begin(), limb.parts.end());
    }
    for (auto& [name, limb] : plan.limbs) {
        if (model == nullptr || !limb.shapes.empty()) {
            continue;
        }
        for (const std::string& part : limb.parts) {
            const std::uint32_t node = model->find_node(part);
            if (const auto box = node != no_index ? box_round(*model, node, claimed) : std::nullopt) {
                limb.shapes.push_back({*box, part});
            }
        }
    }
    return plan;
}

const Fitting* fitting_of(const World& world, EntityId entity) {
    const auto* limbs = world.find<Limbs>(entity);
    if (limbs == nullptr || !limbs->anatomy) {
        return nullptr;
    }
    const auto* appearance = world.find<Appearance>(entity);
    const ModelId model = appearance != nullptr ? appearance->model : ModelId{};
    const Definition& anatomy = world.content()[limbs->anatomy];
    const auto& places = anatomy.prepared<FittingsByModel>()->places;
    const FittingsByModel::Place& place = model ? places[model.index] : places.back();
    std::call_once(place.tried, [&] {
        place.fitting = std::make_unique<const Fitting>(fit(anatomy.get<BodyPlan>(), model_in(world.content(), model)));
    });
    return place.fitting.get();
}

void make_room_for_fittings(Preparation& preparation) {
    const std::size_t models = preparation.content().all(ModelId::kind).size();
    preparation.keep(FittingsByModel{std::vector<FittingsByModel::Place>(models + 1)});
}

void add_bones(const World& world, EntityId entity, const Fitting& fitting, std::vector<glm::mat4>& bones) {
    // Kept so that a steady tick allocates nothing. It is written before it is read.
    thread_local std::vector<glm::mat4> pose;
    pose_of(world, entity, pose);
    for (const std::uint32_t node : fitting.nodes) {
        bones.push_back(node < pose.size() ? pose[node] : glm::mat4(1));
    }
}

PosedBody posed_body_of(const World& world, EntityId entity, const Fitting& fitting) {
    thread_local std::vector<glm::mat4> bones;
    bones.clear();
    add_bones(world, entity, fitting, bones);
    return {fitting.anatomy, world.get<Limbs>(entity).injuries, handle_of(entity),
            world.get<Transform>(entity).matrix(), bones};
}

void check_fitting(Preparation& preparation) {
    const Definition& prefab = preparation.definition();
    const auto* limbs = prefab.find<Limbs>();
    if (limbs == nullptr) {
        return;
    }
    const ModelId model = prefab.get<Appearance>().model;
    const Definition& plan = preparation.content()[limbs->anatomy];
    const Fitting fitting = fit(plan.get<BodyPlan>(), model_in(preparation.content(), model));
    // With no model there is nothing to pose or to throw, and the shapes stay at rest.
    const auto is_missing = [&](const std::string& part) {
        if (!model || model_in(preparation.content(), model)->find_node(part) != no_index) {
            return false;
        }
        preparation.refuse("anatomy", "the anatomy " + in_quotes(plan.name()) + " does not fit the model " +
                                          in_quotes(preparation.content()[model].name()) + ": " +
                                          missing_part(*model_in(preparation.content(), model), part));
        return true;
    };
    for (const auto& [name, limb, parent] : fitting.anatomy.limbs()) {
        if (std::ranges::none_of(limb.parts, is_missing) && limb.shapes.empty() && limb.armour.empty()) {
            preparation.refuse("anatomy", "the limb " + in_quotes(name) + " of " + in_quotes(plan.name()) +
                                              " cannot be hit: give it shapes, or parts of a model to put a box round");
        }
        if (!limb.stats.empty() && prefab.find<Stats>() == nullptr) {
            preparation.refuse("anatomy",
                               "its limbs have stats, but nothing without stats of its own is hurt; add stats.health");
        }
    }
    std::ranges::for_each(fitting.anatomy.bones(), is_missing);
    if (hides_limbs(prefab, fitting.anatomy)) {
        preparation.refuse("anatomy", "its collider would hide its limbs; set collider.stops_rays = false");
    }
}

}  // namespace enfilade
