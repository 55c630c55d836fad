#include "shell/tablet/thumbnails.hpp"

#include "shell/view/rig.hpp"

namespace enfilade {

std::shared_ptr<const Image> Thumbnails::of(ModelId model) {
    const Model* subject = model_of(*game_->content, model);
    std::shared_ptr<const Image>& portrait = portraits_[model];
    if (subject == nullptr || portrait) {
        return portrait;
    }
    constexpr Color ground{0.3F, 0.37F, 0.4F};
    constexpr float distance = 4;
    const auto [low, high] = extent_of(*subject);
    const Vec3 size = glm::max(high - low, 0.001F);
    Scene scene{.camera = {.rotation = facing(size.z > 1.5F * size.x ? 80 * degree : 25 * degree, -24 * degree),
                           .field_of_view = 26 * degree},
                .environment = {.sun_direction = {0.6F, 0.7F, 0.5F},
                                .sky_color = {0.6F, 0.7F, 0.8F},
                                .horizon_color = ground,
                                .ground_color = ground,
                                .clouds = 0}};
    scene.camera.position = -forward(scene.camera.rotation) * distance;
    const glm::mat3 axes = glm::mat3_cast(scene.camera.rotation);
    const float scale = std::min(3.1F / glm::dot(glm::abs(axes[0]), size), 1.55F / glm::dot(glm::abs(axes[1]), size));
    Stage stage;
    stage.add_model(*subject, {Transform{-scale * (low + high) / 2.0F, unrotated, Vec3(scale)}.matrix()}, scene.world);
    return portrait = std::make_shared<const Image>(theatre_.photograph(scene, {512, 256}));
}

void Thumbnails::take_up(std::shared_ptr<const Game> game) {
    game_ = std::move(game);
    taken_.clear();
    portraits_.clear();
    wanted_ = {};
    level_ = {};
}

Image Thumbnails::take(const World& world, const Thumbnail& thumbnail) {
    constexpr glm::ivec2 size{512, 288};
    if (!thumbnail.position) {
        Presenter presenter;
        return theatre_.photograph(presenter.compose(world, {.pixels = size}), size);
    }
    Stage stage;
    Scene scene{.camera = {*thumbnail.position, thumbnail.rotation, thumbnail.field_of_view}};
    stage.observe(world);
    stage.compose(world, 1, 0, scene);
    return theatre_.photograph(scene, size);
}

std::shared_ptr<const Image> Thumbnails::of(AssignmentId assignment) {
    if (level_.valid() && level_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        const Playthrough level = level_.get();
        taken_[wanted_] =
            std::make_shared<const Image>(take(level.world(), (*game_->content)[wanted_].get<Assignment>().thumbnail));
    }
    const auto found = taken_.find(assignment);
    if (found == taken_.end() && !level_.valid()) {
        wanted_ = assignment;
        level_ = std::async(std::launch::async, [game = game_, assignment] {
            Playthrough level(game, (*game->content)[assignment].get<Assignment>().level, 1);
            // Long enough for spawners to begin, and for bodies to settle into their poses.
            for (Tick tick = 0; tick < ticks_per_second / 2; ++tick) {
                level.step({});
            }
            return level;
        });
    }
    return found != taken_.end() ? found->second : nullptr;
}

}  // namespace enfilade
