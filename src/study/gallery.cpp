#include <algorithm>

#include "core/text.hpp"
#include "study/photograph.hpp"
#include "study/stimuli.hpp"

namespace enfilade {

Result<Likeness> Gallery::load_look(const Content& content, const std::string& look) {
    if (look.find('.') == std::string::npos) {
        const Result<ModelId> model = content.find<ModelId>(look);
        return model ? Result(Likeness{.model = content[*model].prepared<Model>()}) : model.error();
    }
    if (const auto known = files_.find(look); known != files_.end()) {
        return known->second;
    }
    if (const std::string name = lower_case(look); name.ends_with(".gltf") || name.ends_with(".glb")) {
        Result<Model> model = read_model(look);
        if (!model) {
            return model.error();
        }
        return files_[look] = {.model = models_.emplace_back(std::make_shared<const Model>(std::move(*model))).get(),
                               .is_gltf = true};
    }
    Result<Image> image = read_photograph(look);
    return image ? Result(files_[look] = {std::make_shared<const Image>(std::move(*image))}) : image.error();
}

Result<Likeness> Gallery::load_look(const Content& content, const Stimulus& stimulus, const std::string& look) {
    Result<Likeness> likeness = load_look(content, stimulus.figure.empty() ? look : stimulus.figure);
    if (!likeness) {
        return likeness;
    }
    likeness->height = stimulus.height;
    if (stimulus.figure.empty()) {
        return likeness;
    }
    const Result<Likeness> held = load_look(content, look);
    const std::uint32_t grip = likeness->model != nullptr ? likeness->model->find_node("right_grip") : no_index;
    if (!held || held->model == nullptr || grip == no_index) {
        return held ? Error{"a figure must be a model with a marker right_grip, and what it holds must be a model too"}
                    : held.error();
    }
    likeness->held = held->model;
    likeness->grip = likeness->model->nodes[grip].frame;
    return likeness;
}

Result<Gallery> Gallery::load(const Content& content, std::span<const Stimulus> stimuli) {
    Gallery gallery;
    std::string faults;
    for (const Stimulus& stimulus : stimuli) {
        for (const bool armed : {false, true}) {
            for (const std::string& look : armed ? stimulus.armed : stimulus.unarmed) {
                const Result<Likeness> likeness = gallery.load_look(content, stimulus, look);
                if (likeness) {
                    gallery.looks_[stimulus.id].at(armed ? 1 : 0).push_back(*likeness);
                } else {
                    faults += "\n" + in_quotes(stimulus.id) + ": " + likeness.error().message;
                }
            }
        }
    }
    return faults.empty() ? Result(std::move(gallery)) : Error{"not every stimulus can be loaded:" + faults};
}

const Likeness& Gallery::of(const PlannedTrial& trial) const {
    return looks_.at(trial.stimulus).at(trial.armed ? 1 : 0).at(trial.look);
}

}  // namespace enfilade
