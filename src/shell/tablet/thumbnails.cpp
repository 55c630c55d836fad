#include "shell/tablet/thumbnails.hpp"

namespace enfilade {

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
