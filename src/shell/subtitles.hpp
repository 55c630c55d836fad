#pragma once

#include "enfilade/world/world.hpp"
#include "render/scene.hpp"
#include "shell/ui/canvas.hpp"
#include "shell/view/shown.hpp"

namespace enfilade {

/// Announcements, tips and captions, at the foot of the picture.
class Subtitles {
public:
    using Prompts = std::function<std::string(std::string_view)>;

    /// Set it from `Renderer::text_width`. Until then, widths are guessed.
    ui::Measure measure = [](std::string_view text, Font) { return 0.45F * static_cast<float>(text.size()); };

    /// Keeps the names of the tips that the player has acted on in this list, which must outlive it.
    void remember_in(std::vector<std::string>& learned) { learned_ = &learned; }
    /// Call it when the world is replaced.
    void reset();
    /// As it is: braces are no prompts here.
    void show(std::string text, float seconds = 2.5F);
    /// Call it after each tick. Returns whether there is news that deserves the notification sound.
    bool observe(const World& world, const Shown& shown);
    /// While the tablet is raised, only the newest line shows, below it.
    void draw(float seconds, const Camera& camera, glm::ivec2 pixels, const Shown& shown, const Prompts& prompts,
              float device_raised, Overlay& overlay);

private:
    struct Line {
        std::string text;
        float seconds_left = 0;
        bool has_prompts = false;
    };

    void add(Line line);

    /// The newest is last.
    std::vector<Line> lines_;
    std::vector<std::string>* learned_ = nullptr;
};

}  // namespace enfilade
