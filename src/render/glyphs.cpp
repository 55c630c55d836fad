#include "render/glyphs.hpp"

#include <algorithm>
#include <bit>
#include <fstream>

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <imstb_truetype.h>

namespace enfilade {
namespace {

// The shaders' `glyph_cover` relies on these two.
constexpr int atlas_size = 2048;
constexpr int margin_texels = 8;

/// Takes one code point off the front of UTF-8 text.
int take_letter(std::string_view& text) {
    constexpr int replacement = 0xFFFD;
    const auto lead = static_cast<unsigned char>(text.front());
    const int length = std::countl_one(lead);
    text.remove_prefix(1);
    if (length == 0) {
        return lead < ' ' ? ' ' : lead;
    }
    if (length == 1 || length > 4) {
        return replacement;
    }
    int letter = lead & (0x7F >> length);
    for (int i = 1; i < length; ++i) {
        if (text.empty() || (text.front() & 0xC0) != 0x80) {
            return replacement;
        }
        letter = (letter << 6) | (text.front() & 0x3F);
        text.remove_prefix(1);
    }
    return letter;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return line;
}

}  // namespace

struct Glyphs::Face {
    std::vector<unsigned char> file;
    stbtt_fontinfo info{};
    /// Line heights for each of the font's units.
    float scale = 0;

    /// Calls `visit(letter, x)` along a line, and returns its width.
    float walk(std::string_view line, const auto& visit) const {
        float x = 0;
        int last = 0;
        while (!line.empty()) {
            const int letter = take_letter(line);
            x += scale * static_cast<float>(stbtt_GetCodepointKernAdvance(&info, last, letter));
            visit(letter, x);
            int advance = 0;
            stbtt_GetCodepointHMetrics(&info, letter, &advance, nullptr);
            x += scale * static_cast<float>(advance);
            last = letter;
        }
        return x;
    }
};

Glyphs::Glyphs() : atlas_(gl::make_texture(GL_R8, glm::ivec2(atlas_size))) {}
Glyphs::~Glyphs() = default;

Result<> Glyphs::load(const std::filesystem::path& folder) {
    for (const char* name : {"DejaVuSans.ttf", "DejaVuSansCondensed-Bold.ttf", "DejaVuSansMono-Bold.ttf"}) {
        Face& face = faces_.emplace_back();
        std::ifstream in(folder / name, std::ios::binary);
        face.file.assign(std::istreambuf_iterator<char>(in), {});
        if (face.file.size() < 1024 || stbtt_InitFont(&face.info, face.file.data(), 0) == 0) {
            return Error{"cannot read the font " + (folder / name).string() + "; the installation is incomplete"};
        }
        face.scale = stbtt_ScaleForPixelHeight(&face.info, 1);
    }
    return {};
}

void Glyphs::begin_frame() {
    gl::bind(gl::Unit::glyphs, atlas_);
    if (std::exchange(full_, false)) {
        known_.clear();
        cursor_ = {0, 0};
        row_height_ = 0;
    }
}

const GlyphQuad& Glyphs::glyph(Font font, int letter) {
    const auto [entry, added] = known_.try_emplace({font, letter});
    if (!added) {
        return entry->second;
    }
    const Face& face = faces_[static_cast<std::size_t>(font)];
    glm::ivec2 size{0};
    glm::ivec2 offset{0};
    unsigned char* field = stbtt_GetCodepointSDF(&face.info, face.scale * line_texels, letter, margin_texels, 128,
                                                 128.0F / margin_texels, &size.x, &size.y, &offset.x, &offset.y);
    if (cursor_.x + size.x > atlas_size) {
        cursor_ = {0, cursor_.y + std::exchange(row_height_, 0)};
    }
    full_ = full_ || cursor_.y + size.y > atlas_size;
    if (field != nullptr && !full_) {
        gl::bind(gl::Unit::glyphs, atlas_);
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        glTexSubImage2D(GL_TEXTURE_2D, 0, cursor_.x, cursor_.y, size.x, size.y, GL_RED, GL_UNSIGNED_BYTE, field);
        entry->second = {Vec2(offset) / line_texels, Vec2(offset + size) / line_texels,
                         Vec2(cursor_) / float{atlas_size}, Vec2(cursor_ + size) / float{atlas_size}};
        cursor_.x += size.x;
        row_height_ = std::max(row_height_, size.y);
    }
    stbtt_FreeSDF(field, nullptr);
    return entry->second;
}

std::span<const GlyphQuad> Glyphs::lay_out(std::string_view text, Font font, Align align) {
    // Half the height of a capital, so that capitals and digits look centred.
    constexpr float middle_to_baseline = 0.313F;
    quads_.clear();
    float baseline = middle_to_baseline - (static_cast<float>(std::ranges::count(text, '\n')) / 2);
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        const float start = align == Align::left ? 0 : -width(line, font) * (align == Align::center ? 0.5F : 1.0F);
        faces_[static_cast<std::size_t>(font)].walk(line, [&](int letter, float x) {
            const GlyphQuad& quad = glyph(font, letter);
            const Vec2 pen(start + x, baseline);
            if (quad.low != quad.high) {
                quads_.push_back({quad.low + pen, quad.high + pen, quad.uv_low, quad.uv_high});
            }
        });
        baseline += 1;
    }
    return quads_;
}

float Glyphs::width(std::string_view text, Font font) const {
    float widest = 0;
    while (!text.empty()) {
        widest = std::max(widest, faces_[static_cast<std::size_t>(font)].walk(take_line(text), [](int, float) {}));
    }
    return widest;
}

}  // namespace enfilade
