#pragma once

#include "content/catalogue.hpp"
#include "editor/scene/projector.hpp"
#include "enfilade/features/limbs/limbs.hpp"
#include "enfilade/world/game.hpp"
#include "render/props.hpp"

namespace enfilade::editor {

/// One definition shown by itself, with no world: a model, a prefab, a body on a model that has it, or a run of halls.
class Exhibit {
public:
    /// Nothing if the definition has nothing to show. Halls are laid from the seed.
    static std::optional<Exhibit> of(const std::shared_ptr<const Game>& game, const KeyPath& address,
                                     std::uint64_t seed);

    [[nodiscard]] const Extent& extent() const { return extent_; }
    /// From where halls are best seen. Unset for anything else.
    [[nodiscard]] const std::optional<Ray>& entrance() const { return entrance_; }
    /// What it is shown on, in words, if that is not plain.
    [[nodiscard]] const std::string& note() const { return note_; }
    /// With no camera.
    [[nodiscard]] const Scene& scene() const { return scene_; }

    /// With the boxes that limbs without shapes are given. Empty if it has no limbs.
    [[nodiscard]] const BodyPlan& body() const { return body_; }
    /// The middle of a limb's shapes.
    [[nodiscard]] std::optional<Vec3> middle_of(const std::string& limb) const;

private:
    void add(const Placement& placement, Props& props);
    void add_thing(const Definition& prefab, Props& props);
    void add_body(AnatomyId anatomy, Props& props);
    void add_halls(const std::string& kind, std::uint32_t index, std::uint64_t seed, Props& props);
    void add_plinth();

    std::shared_ptr<const Game> game_;
    Scene scene_;
    Extent extent_;
    BodyPlan body_;
    std::string note_;
    std::optional<Ray> entrance_;
};

}  // namespace enfilade::editor
