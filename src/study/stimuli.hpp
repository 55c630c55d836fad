#pragma once

#include "enfilade/content/model.hpp"
#include "features/trials/trials.hpp"

namespace enfilade {

/// Whether a study's `stimuli` is the path of a proctor's file, and not the name of the game's.
[[nodiscard]] bool is_stimulus_list(std::string_view stimuli);

/// The paths among their looks are absolute.
Result<std::vector<Stimulus>> list_stimuli(const Content& content, const Study& study);
Result<std::vector<PlannedTrial>> plan_for(const Study& study, std::span<const Stimulus> stimuli,
                                           std::string_view participant);

/// The name or the path of what a trial shows. Its stimulus must be among these.
[[nodiscard]] const std::string& look_of(std::span<const Stimulus> stimuli, const PlannedTrial& trial);

/// What a trial shows: a photograph, or a model that perhaps holds another.
struct Likeness {
    std::shared_ptr<const Image> photograph;
    float height = 0;
    const Model* model = nullptr;
    const Model* held = nullptr;
    glm::mat4 grip{1};
    /// It then faces +Z.
    bool is_gltf = false;
};

/// Every look of every stimulus, in memory.
class Gallery {
public:
    /// The error lists all that cannot be loaded. The content must outlive it.
    static Result<Gallery> load(const Content& content, std::span<const Stimulus> stimuli);

    /// Its stimulus must be among those that were loaded.
    [[nodiscard]] const Likeness& of(const PlannedTrial& trial) const;

private:
    Result<Likeness> load_look(const Content& content, const std::string& look);
    Result<Likeness> load_look(const Content& content, const Stimulus& stimulus, const std::string& look);

    std::map<std::string, Likeness> files_;
    std::vector<std::shared_ptr<const Model>> models_;
    /// By id: unarmed, and armed.
    std::map<std::string, std::array<std::vector<Likeness>, 2>> looks_;
};

}  // namespace enfilade
