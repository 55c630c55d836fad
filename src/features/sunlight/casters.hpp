#pragma once

#include <deque>
#include <unordered_map>

#include "core/grid.hpp"
#include "enfilade/world/solids.hpp"
#include "features/sunlight/screen.hpp"
#include "features/sunlight/shade.hpp"

namespace enfilade {

/// All that casts a shadow. Bounds are found for each moment, and an entity is posed only once a ray reaches its bound.
class Shade::Casters {
public:
    /// Begins another moment.
    void forget(Vec3 toward_sun);
    [[nodiscard]] bool cover(const World& world, Vec3 point, EntityId ignored);

    [[nodiscard]] Vec3 toward_sun() const { return sun_; }

    /// Working memory for `exposure_of`.
    std::vector<Vec3> points;

private:
    struct BlockScreen {
        Shape shape;
        Model::Piece piece;
        Extent extent;
        std::optional<SunScreen> screen;
        bool used = false;
    };
    struct ModelScreens {
        Extent extent;
        std::vector<std::optional<SunScreen>> pieces;
    };
    struct Part {
        const SunScreen* screen;
        glm::dmat4 from_world;
    };
    struct Caster {
        EntityId entity = EntityId::none;
        /// Null for a model.
        BlockScreen* block = nullptr;
        /// Its run of `parts_`, once it is posed.
        std::uint32_t first = no_index;
        std::uint32_t end = 0;
    };

    void gather(const World& world);
    void add(const Caster& caster, const Extent& own, const glm::mat4& matrix);
    BlockScreen& screen_of(EntityId entity, const Shape& shape);
    ModelScreens& screens_of(const Model& model);
    Extent reach_of(const World& world, EntityId entity, const Model& model);

    void pose(const World& world, Caster& caster);
    void add_part(const SunScreen& screen, const glm::mat4& matrix);
    /// With no appearance, it is whole.
    void add_parts(const Model& model, const Appearance* appearance, const glm::mat4& matrix,
                   std::span<const glm::mat4> bones);

    Vec3 sun_{0, 1, 0};
    /// To axes whose Y points at the sun, so that a shadow falls straight down on the grid's ground plan.
    glm::mat3 to_sun_{1};
    bool gathered_ = false;
    std::vector<Caster> casters_;
    std::vector<Extent> extents_;
    Grid grid_;
    std::vector<Part> parts_;
    std::deque<SunScreen> bent_;
    std::vector<glm::mat4> bones_;
    std::unordered_map<EntityId, BlockScreen> blocks_;
    std::unordered_map<const Model*, ModelScreens> models_;
};

}  // namespace enfilade
