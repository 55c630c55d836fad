#pragma once

/// The shaders of meshes.
namespace enfilade::glsl {

inline constexpr const char* instance = R"glsl(
#ifdef VERTEX
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec2 in_uv;
layout(location = 3) in vec4 in_color;
layout(location = 4) in mat3x4 in_rows;
layout(location = 7) in vec4 in_tint;
layout(location = 8) in vec4 in_finish;
layout(location = 9) in vec4 in_pattern;
#ifdef SKINNED
layout(location = 10) in float in_first_bone;
layout(location = 11) in vec4 in_nodes;
layout(location = 12) in vec4 in_shares;
uniform samplerBuffer bones;

// The first of them all moves nothing.
mat3x4 bone(float node) {
    int at = node < 0.0 ? 0 : 3 * int(in_first_bone + node);
    return mat3x4(texelFetch(bones, at), texelFetch(bones, at + 1), texelFetch(bones, at + 2));
}

mat3x4 skin() {
    mat3x4 rows = bone(in_nodes.x) * in_shares.x;
    for (int i = 1; i < 4 && in_shares[i] > 0.0; ++i) {
        rows += bone(in_nodes[i]) * in_shares[i];
    }
    return rows;
}

mat3x4 placed_rows() {
    mat3x4 rows = skin();
    return mat4(rows[0], rows[1], rows[2], vec4(0.0, 0.0, 0.0, 1.0)) * in_rows;
}
#else
mat3x4 placed_rows() {
    return in_rows;
}
#endif
#endif
#ifdef TEXTURED
PASS vec2 uv;
#endif
)glsl";

inline constexpr const char* caster = R"glsl(
#ifdef VERTEX
void main() {
    gl_Position = projection * vec4(vec4(in_position, 1.0) * placed_rows(), 1.0);
#ifdef TEXTURED
    uv = in_uv;
#endif
}
#else
void main() {
#ifdef TEXTURED
    if (texture(picture, uv).a < 0.5) discard;
#endif
}
#endif
)glsl";

/// Patterns read the mipmapped noise, or fade by their own derivatives, so that none shimmers.
inline constexpr const char* patterns = R"glsl(
#if defined(GRAIN) || defined(PLANKS) || defined(CONCRETE) || defined(WEAVE)
#define ON_OBJECT
// In metres on the object, with X along its longest side.
PASS vec3 local;
flat PASS vec3 local_normal;
#endif

#ifdef FRAGMENT
#ifdef ON_OBJECT
vec2 on_face() {
    vec3 n = abs(local_normal);
    return n.x > max(n.y, n.z) ? local.zy : (n.y > n.z ? local.xz : local.xy);
}
#endif

// The share of a pixel that lines of this width cover, at each whole number.
float seams(float at, float width) {
    float blur = max(fwidth(at), 1e-5);
    float away = abs(fract(at + 0.5) - 0.5);
    float line = saturate((0.5 * width - away) / blur + 0.5) - saturate((-0.5 * width - away) / blur + 0.5);
    return mix(line, width, saturate(blur * 2.0 - 0.5));
}

vec3 patterned(vec3 albedo, vec3 position, vec3 normal) {
#if defined(GRAIN)
    vec4 n = texture(noise, on_face() * vec2(0.09, 1.3)) - 0.5;
    return albedo * (1.0 + n.g * vec3(0.5, 0.6, 0.7) + n.b * 0.55);
#elif defined(PLANKS)
    vec2 at = on_face();
    float across = at.y / 0.2;
    float board = fract(floor(across) * 0.618) - 0.5;
    vec2 scaled = at * vec2(0.07, 0.9);
    vec4 n = textureGrad(noise, scaled + board * 7.0, dFdx(scaled), dFdy(scaled)) - 0.5;
    float tone = board * 0.3 * saturate(1.5 - 2.0 * fwidth(across));
    return albedo * (1.0 + tone + n.g * 0.35 + n.b * 0.4) * (1.0 - 0.65 * seams(across, 0.05));
#elif defined(CONCRETE)
    vec2 at = on_face();
    vec4 n = texture(noise, at * 0.17) - 0.5;
    float tone = n.r * 0.3 + n.b * 0.12 + n.a * 0.1;
#if HIGH
    tone += (texture(noise, at * 1.3).a - 0.5) * 0.2;
#endif
    return albedo * (1.0 + tone) * (1.0 - 0.3 * max(seams(at.x / 3.0 + 0.5, 0.006), seams(at.y / 3.0 + 0.5, 0.006)));
#elif defined(WEAVE)
    vec2 at = on_face();
    vec2 thread = at * 110.0;
    vec2 wave = abs(fract(thread) - 0.5) * 4.0 - 1.0;
    float sharp = saturate(1.0 - 2.5 * max(fwidth(thread.x), fwidth(thread.y)));
    vec4 n = texture(noise, at * 0.6) - 0.5;
    return albedo * (1.0 + wave.x * wave.y * 0.22 * sharp + n.g * 0.3 + n.a * 0.2);
#elif defined(GROUND)
    vec3 world = position + eye;
    // Cliffs take the pattern from the side, in strata, where from above it would be streaked.
    vec2 at = normal.y > 0.66 ? world.xz : vec2(abs(normal.x) > abs(normal.z) ? world.z : world.x, world.y * 2.5);
    vec4 broad = texture(noise, at / 610.0, -1.0) - 0.5;
    vec4 close = texture(noise, mat2(0.8, 0.6, -0.6, 0.8) * at / 23.0, -0.5) - 0.5;
    float dry = smoothstep(-0.12, 0.2, broad.g + broad.a * 0.45 + close.r * 0.4);
    float tone = broad.r * 0.4 + broad.b * 0.25 + close.g * 0.22 + close.a * 0.22;
#if HIGH
    vec4 fine = texture(noise, at / 2.9, -0.5) - 0.5;
    tone += fine.b * 0.16 + fine.a * 0.25;
#endif
    vec3 soil = albedo * mix(vec3(0.8, 0.92, 0.88), vec3(1.3, 1.1, 0.95), dry);
    vec3 rock = mix(vec3(0.2, 0.185, 0.17), albedo.rrb * vec3(1.0, 0.9, 1.3), 0.35) * (1.0 + broad.a * 0.5 + close.r * 0.5);
    float steep = 1.0 - smoothstep(0.72, 0.8, normal.y + broad.b * 0.22 + close.g * 0.12);
    return mix(soil, rock, steep) * (1.0 + tone);
#else
    return albedo;
#endif
}
#endif
)glsl";

inline constexpr const char* surface = R"glsl(
// Centroids keep the samples of a sliver, seen edge-on, from being read far outside it.
#if HIGH
#define WITHIN centroid
#else
#define WITHIN
#endif
PASS vec3 position;
WITHIN PASS vec3 normal;
WITHIN PASS vec3 color;
flat PASS vec4 finish;

#ifdef VERTEX
void main() {
    mat3x4 rows = placed_rows();
    position = vec4(in_position, 1.0) * rows;
    gl_Position = projection * vec4(position, 1.0);
    vec3 x = rows[0].xyz, y = rows[1].xyz, z = rows[2].xyz;
    normal = normalize(in_normal * mat3(cross(y, z), cross(z, x), cross(x, y))) * in_finish.w;
    color = in_color.rgb * in_color.rgb * in_tint.rgb;
    finish = vec4(in_finish.xyz, in_tint.a);
#ifdef TEXTURED
    uv = in_uv;
#endif
#ifdef ON_OBJECT
    local = in_position * in_pattern.xyz;
    local_normal = in_normal;
    if (in_pattern.w == 1.0) {
        local = local.yxz;
        local_normal = local_normal.yxz;
    } else if (in_pattern.w == 2.0) {
        local = local.zyx;
        local_normal = local_normal.zyx;
    }
#endif
}
#else
out vec4 result;

void main() {
    write_depth();
    vec3 n = normalize(gl_FrontFacing ? normal : -normal);
    vec3 albedo = patterned(color, position, n);
#ifdef TEXTURED
    vec4 texel = texture(picture, uv);
    if (texel.a < 0.5) discard;
    albedo *= texel.rgb * texel.rgb;
#endif
    result = vec4(shown(lit_surface(position, n, albedo, finish.xyz)), 1.0) * finish.w;
}
#endif
)glsl";

}  // namespace enfilade::glsl
