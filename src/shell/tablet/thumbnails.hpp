#pragma once

#include <future>

#include "enfilade/world/playthrough.hpp"
#include "features/assignments/assignments.hpp"
#include "shell/theatre.hpp"

namespace enfilade {

/// Pictures of assignments and of models, taken when they are first wanted.
class Thumbnails {
public:
    Thumbnails(std::shared_ptr<const Game> game, Theatre& theatre) : game_(std::move(game)), theatre_(theatre) {}

    /// Forgets all that it has taken.
    void take_up(std::shared_ptr<const Game> game);

    /// Null until it is ready: ask again. Levels are made one at a time, off this thread.
    std::shared_ptr<const Image> of(AssignmentId assignment);
    /// From the side, on a plain ground. Null for no model.
    std::shared_ptr<const Image> of(ModelId model);

private:
    Image take(const World& world, const Thumbnail& thumbnail);

    std::shared_ptr<const Game> game_;
    Theatre& theatre_;
    std::map<AssignmentId, std::shared_ptr<const Image>> taken_;
    std::map<ModelId, std::shared_ptr<const Image>> portraits_;
    AssignmentId wanted_;
    std::future<Playthrough> level_;
};

}  // namespace enfilade
