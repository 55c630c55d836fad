#pragma once

#include "render/scene.hpp"

namespace enfilade {

enum class Quality {
    /// `low` on a software rasteriser, else `high`.
    automatic,
    low,
    high,
};

/// Draws scenes with the OpenGL 4.1 context that is current, which must outlive it.
class Renderer {
public:
    struct Statistics {
        std::size_t draw_calls = 0;
        std::size_t triangles = 0;
    };

    static Result<Renderer> create(Quality quality = Quality::automatic);

    Renderer(Renderer&&) noexcept;
    Renderer& operator=(Renderer&&) noexcept;
    ~Renderer();

    /// `low` or `high`.
    [[nodiscard]] Quality quality() const;
    /// The driver's name for the graphics card.
    [[nodiscard]] const std::string& device() const;

    /// Fills the window's back buffer, which is `pixels` large. All but the overlay is drawn at `scale` of the usual
    /// size, and stretched.
    void draw(const Scene& scene, glm::ivec2 pixels, float scale = 1);
    /// The last world and hands again, at no cost, under this scene's display and overlay.
    void draw_again(const Scene& scene);
    /// Of the last `draw`, with its shadows and overlay.
    [[nodiscard]] Statistics statistics() const;
    /// Waits until all is drawn. After a swap, it waits until the window has a buffer to draw in again.
    static void finish();
    /// What was last drawn. Call it before the window swaps.
    [[nodiscard]] Image read_frame() const;

    /// The width of the longest line, where a line is `size` high.
    [[nodiscard]] float text_width(std::string_view text, float size, Font font = Font::plain) const;

private:
    struct State;
    explicit Renderer(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace enfilade
