#pragma once

#include "enfilade/world/world.hpp"
#include "render/scene.hpp"
#include "shell/captions.hpp"
#include "shell/phrase.hpp"
#include "shell/tutor.hpp"
#include "shell/ui/canvas.hpp"
#include "shell/view/shown.hpp"

namespace enfilade {

/// Announcements and tips at the top left of the picture, and notes and captions at its right.
class Subtitles {
public:
    /// Set it from `Renderer::text_width`. Until then, widths are guessed.
    ui::Measure measure = [](std::string_view text, Font) { return 0.45F * static_cast<float>(text.size()); };

    /// Starts the tips, which are only for a player at the controls. The list, which must outlive it, keeps the names
    /// of those acted on.
    void remember_in(std::vector<std::string>& learned) { tutor_.emplace(learned); }
    /// Call it when the world is replaced.
    void reset();
    /// As it is: braces are no prompts here.
    void show(std::string text, float seconds = 2.5F);
    /// A word on the game itself, such as that it was saved. It stands apart, and takes the place of the last one.
    void note(std::string text);
    /// Call it after each tick. Returns whether an objective has news, which deserves the notification sound.
    bool observe(const World& world, const Shown& shown);
    /// While the tablet is raised, only the newest line shows, below it, and none that tells how to raise it.
    void draw(float seconds, const Camera& camera, glm::ivec2 pixels, const Shown& shown, const Prompts& prompts,
              float device_raised, Overlay& overlay);

private:
    struct Line {
        std::string text;
        float seconds_left = 0;
        bool has_prompts = false;
        /// Set for news of an objective.
        std::optional<Color> color;
    };

    void add(Line line);

    /// The newest is last.
    std::vector<Line> lines_;
    Line note_;
    Captions captions_;
    std::optional<Tutor> tutor_;
    bool device_raised_ = false;
    bool lost_ = false;
};

}  // namespace enfilade
