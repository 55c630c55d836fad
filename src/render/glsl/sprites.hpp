#pragma once

/// The shaders of `Quads`. All write premultiplied alpha.
namespace enfilade::glsl {

inline constexpr const char* quad = R"glsl(
PASS vec2 uv;
PASS vec4 color;
flat PASS vec4 detail;

#ifdef VERTEX
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec2 in_uv;
layout(location = 2) in vec4 in_color;
layout(location = 3) in vec4 in_detail;

void pass_corner() {
    uv = in_uv;
    color = in_color;
    detail = in_detail;
}
#else
out vec4 result;
uniform sampler2D glyphs;

// The share of this pixel that the letter covers, once swollen by that many texels of the atlas.
float glyph_cover(float swell) {
    vec2 x = dFdx(uv), y = dFdy(uv);
    float blur = clamp(0.4 * (length(x) + length(y)) * 2048.0, 0.01, 7.0);
    vec4 field = vec4(textureLod(glyphs, uv + 0.125 * x + 0.3 * y, 0.0).r, textureLod(glyphs, uv - 0.125 * x - 0.3 * y, 0.0).r,
                      textureLod(glyphs, uv + 0.3 * x - 0.125 * y, 0.0).r, textureLod(glyphs, uv - 0.3 * x + 0.125 * y, 0.0).r);
    return dot(saturate(((field - 0.502) * 16.0 + swell) / blur + 0.5), vec4(0.25));
}
#endif
)glsl";

/// `detail` is the normal, then a mark's shape or a letter's glow.
inline constexpr const char* paint = R"glsl(
PASS vec3 position;

#ifdef VERTEX
void main() {
    pass_corner();
    position = in_position;
    // Nearer along the line of sight, by a little more than rounding can move the surface beneath.
    gl_Position = projection * vec4(in_position * (1.0 - 3e-6 - pixel * (CLIP_CONTROL == 1 ? 0.15 : 1.0)), 1.0);
}
#else
void main() {
    write_depth();
    vec3 albedo = color.rgb;
#ifdef LETTER
    float cover = glyph_cover(0.0);
    float glow = detail.w;
#else
    vec4 n = textureLod(noise, uv * 0.11 + detail.xy, 0.0) - 0.5;
    float radius = length(uv);
    float ragged = radius + n.b * 0.9 * radius;
    float blur = fwidth(radius);
    float core = saturate((0.34 - radius - n.b * 0.15) / blur + 0.5);
    float cover = saturate((0.72 - ragged) / max(blur, 0.12) + 0.5);
    if (detail.w == 0.0) {
        albedo *= 1.0 - 0.97 * core;
    } else if (detail.w == 1.0) {
        albedo *= mix(1.0, 0.3 + radius, core);
    } else {
        cover = 1.0 - smoothstep(0.2, 0.9, ragged);
    }
    cover *= saturate((1.0 - radius) * 8.0);
    float glow = 0.0;
#endif
    result = vec4(shown(lit_surface(position, detail.xyz, albedo, vec3(0.9, 0.0, glow))), 1.0) * (cover * color.a);
}
#endif
)glsl";

/// `detail` is the cosine and sine of a particle's angle, the glow, and its sprite.
inline constexpr const char* airborne = R"glsl(
PASS vec4 haze;

#ifdef VERTEX
void main() {
    pass_corner();
    haze = vec4(air(normalize(in_position)), clarity(length(in_position)));
    gl_Position = projection * vec4(in_position, 1.0);
}
#else
void main() {
    write_depth();
    float radius = length(uv);
    float fall = saturate(1.0 - radius);
    float cover = fall * fall * (3.0 - 2.0 * fall);
    float heat = fall * fall;
    float core = heat * heat * 0.06;
#ifdef PARTICLE
    if (detail.w == 0.0) {
        float lumps = textureLod(noise, uv * 0.17 + detail.xy * 0.02, 0.0).g - 0.5;
        cover = smoothstep(0.0, 0.6, fall * (1.0 + lumps * 2.6) + lumps * 0.4 * saturate(fall * 6.0) - 0.08);
    } else if (detail.w == 2.0) {
        cover = saturate((0.7 - max(abs(uv.x) + 0.4 * uv.y, abs(uv.y - 0.3 * uv.x) * 1.2)) * 8.0);
    } else if (detail.w == 3.0) {
        vec2 outward = uv / max(radius, 1e-4);
        float tongues = textureLod(noise, outward * 0.035 + detail.xy * 0.3, 0.0).b;
        float spike = abs(fract(atan(uv.y, uv.x + 1e-6) * 0.95493) - 0.5) * 2.0;
        heat = saturate(1.0 - radius / min(0.3 + (0.2 + spike * spike * spike) * saturate(tongues * 2.4 - 0.6), 1.0));
        cover = heat * 1.7 + fall * fall * 0.4;
        core = heat * heat * 0.9;
    }
#endif
    cover = saturate(cover) * saturate(color.a);
    if (detail.z > 0.0) {
        // What shines adds its light and hides only part of what is behind, so it keeps its colour against a bright sky.
        vec3 glare = (color.rgb * (0.6 + heat) + core) * detail.z;
        result = vec4(shown(glare), 0.7) * (cover * haze.a);
    } else {
        float top = dot(uv, detail.yx) * 0.35 + 0.62;
        vec3 light = mix(ground_light, sky_light, top) + sun_light * (top * 0.75);
        result = vec4(shown(mix(haze.rgb, color.rgb * light, haze.a)), 1.0) * cover;
    }
}
#endif
)glsl";

/// `detail` is a box's half size and rounding, or a ring's two radii, nothing and its feather, or a letter's swell.
inline constexpr const char* overlay = R"glsl(
#ifdef VERTEX
uniform vec2 size;

void main() {
    pass_corner();
    gl_Position = vec4((in_position.xy / size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.5, 1.0);
}
#else
void main() {
#ifdef LETTER
    float cover = glyph_cover(detail.x);
#elif defined(PICTURE)
    vec4 texel = texture(picture, uv);
    float cover = texel.a;
#else
    vec2 beyond = abs(uv) - detail.xy + detail.z;
    float box = saturate(0.5 - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0) + detail.z);
    float radius = length(uv);
    float inside = saturate((radius - detail.x - 0.5) / max(detail.w, 1.0) + 1.0);
    float ring = (detail.w > 1.0 ? inside * inside : inside) - saturate(radius - detail.y + 0.5);
    float cover = detail.w > 0.0 ? saturate(ring) : box;
#endif
    result = vec4(color.rgb, 1.0) * (cover * color.a);
#ifdef PICTURE
    result.rgb *= texel.rgb;
#endif
}
#endif
)glsl";

/// A corner's position is X, Y and W in clip space.
inline constexpr const char* display = R"glsl(
#ifdef VERTEX
void main() {
    pass_corner();
    gl_Position = vec4(in_position.xy, 0.5 * in_position.z, in_position.z);
}
#else
void main() {
    float sheen = saturate((uv.y * 0.45 - uv.x - 0.06) * 60.0) * 0.016 + 0.012 * uv.y;
    result = vec4(textureLod(picture, uv, 0.0).rgb * color.rgb + sheen, 1.0);
}
#endif
)glsl";

}  // namespace enfilade::glsl
