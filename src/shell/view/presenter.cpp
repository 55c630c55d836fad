#include "shell/view/presenter.hpp"

#include "enfilade/features/player/player.hpp"

namespace enfilade {

void Presenter::reset() {
    stage_.reset();
}

void Presenter::observe(const World& world) {
    stage_.viewer.entity = find_player(world);
    stage_.observe(world);
}

Scene& Presenter::compose(const World& world, const ViewFrame& frame) {
    scene_.clear();
    stage_.viewer.entity = find_player(world);
    if (stage_.viewer.entity != EntityId::none) {
        const Eye eye = eye_of(world, stage_.viewer.entity);
        const Vec2 turn = frame.pending_turn.value_or(Vec2(0));
        scene_.camera.position = eye.position;
        scene_.camera.rotation = facing(eye.yaw + turn.x, eye.pitch + turn.y);
    }
    stage_.compose(world, frame.blend, frame.seconds, scene_);
    return scene_;
}

}  // namespace enfilade
