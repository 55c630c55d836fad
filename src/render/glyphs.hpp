#pragma once

#include <filesystem>
#include <map>

#include "enfilade/core/result.hpp"
#include "render/gl.hpp"
#include "render/overlay.hpp"

namespace enfilade {

/// A letter's rectangle, in line heights with Y down, and where its distance field lies in the atlas.
struct GlyphQuad {
    Vec2 low{0};
    Vec2 high{0};
    Vec2 uv_low{0};
    Vec2 uv_high{0};
};

/// The fonts, and an atlas of signed distance fields that fills as letters are first used.
class Glyphs {
public:
    /// The height of a line in the atlas.
    static constexpr float line_texels = 72;

    Glyphs();
    Glyphs(const Glyphs&) = delete;
    Glyphs& operator=(const Glyphs&) = delete;
    ~Glyphs();

    Result<> load(const std::filesystem::path& folder);
    /// Binds the atlas, and starts it afresh if the last frame filled it.
    void begin_frame();

    /// Centred on the origin from top to bottom. Bytes that are not UTF-8 show as U+FFFD. The span holds until the
    /// next call.
    std::span<const GlyphQuad> lay_out(std::string_view text, Font font, Align align);
    /// Of the longest line, in line heights.
    [[nodiscard]] float width(std::string_view text, Font font) const;

private:
    struct Face;
    const GlyphQuad& glyph(Font font, int letter);

    std::vector<Face> faces_;
    gl::Object atlas_;
    std::map<std::pair<Font, int>, GlyphQuad> known_;
    glm::ivec2 cursor_{0};
    int row_height_ = 0;
    bool full_ = false;
    std::vector<GlyphQuad> quads_;
};

}  // namespace enfilade
