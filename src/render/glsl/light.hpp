#pragma once

/// What every shader starts with. Positions are relative to the eye.
namespace enfilade::glsl {

inline constexpr const char* frame = R"glsl(
layout(std140) uniform Frame {
    mat4 projection;
    mat4 to_sun;
    mat4 rays;
    vec3 eye; float seconds;
    float near; float pixel; float shadow_slack; float exposure;
    vec3 sun_direction; float moon;
    vec3 sun_light; float stars;
    vec3 sky_light; float sun_radius;
    vec3 ground_light;
    vec3 zenith;
    vec3 horizon; float fog_rate;
    vec3 cloud_color; float cloud_cover;
    vec4 cascades[MOST_CASCADES];
    vec4 light_places[MOST_LIGHTS];
    vec4 light_colors[MOST_LIGHTS];
    vec4 light_cones[MOST_LIGHTS];
};

#define saturate(x) clamp(x, 0.0, 1.0)
float peak_of(vec3 c) { return max(c.r, max(c.g, c.b)); }
float clarity(float distance) { return exp2(-distance * fog_rate); }

// The sky without sun or clouds. Fog takes this colour too, so far hills melt into what is behind them.
vec3 air(vec3 ray) {
    float low = 1.0 - saturate(ray.y);
    low *= low;
    low *= low;
    float sunward = saturate(dot(ray, sun_direction) * 0.5 + 0.5);
    sunward *= sunward;
    sunward *= sunward;
    return mix(zenith, horizon, low) + sun_light * (sunward * sunward * (0.06 + 0.12 * low));
}

// Tone mapping, done by each shader so that edges are blended as they are seen. It keeps hues, and leaves all but
// highlights as they are. On the high preset, what is too bright to show is kept above 1 for the bloom.
vec3 shown(vec3 light) {
    light *= exposure;
    float peak = max(peak_of(light), 1e-5);
    float over = max(peak - 0.7, 0.0);
    float fitted = min(peak, 0.7) + 0.3 * over / (over + 0.3);
    float wash = over * over / (over * over + 90.0);
    vec3 color = sqrt(max(mix(light / peak, vec3(1.0), wash) * fitted, 0.0));
#if HIGH
    color *= 1.0 + min(max(peak - 1.5, 0.0) * 0.5, 2.5);
#endif
    return color;
}
)glsl";

inline constexpr const char* light = R"glsl(
#ifdef FRAGMENT
uniform sampler2D picture;
uniform sampler2D noise;
uniform sampler2DArrayShadow shadows;
uniform uint light_mask;

void write_depth() {
#if !CLIP_CONTROL
    gl_FragDepth = gl_DepthRange.near + gl_DepthRange.diff * near * gl_FragCoord.w;
#endif
}

float shadow_in(vec4 cube, float layer, vec3 at, vec3 normal) {
    const float texel = 2.0 / float(SHADOW_SIZE);
    vec3 place = (at + cube.xyz) * cube.w + (normal * (HIGH == 1 ? 2.2 : 1.3) + vec3(0.0, 0.0, 0.7)) * texel;
    place = place * 0.5 + 0.5;
#if HIGH
    float sum = 0.0;
    for (int i = 0; i < 9; ++i) {
        vec2 off = vec2(i % 3 - 1, i / 3 - 1) * (0.5 * texel);
        sum += texture(shadows, vec4(place.xy + off, layer, place.z));
    }
    return sum / 9.0;
#else
    return texture(shadows, vec4(place.xy, layer, place.z));
#endif
}

// The share of the sun that reaches a point, from the smallest cascade that holds it.
float sunshine(vec3 position, vec3 normal) {
    vec3 at = mat3(to_sun) * position + vec3(0.0, 0.0, shadow_slack);
    normal = mat3(to_sun) * normal;
    vec4 cube = cascades[CASCADES - 1];
    vec4 next = cube;
    float layer = float(CASCADES - 1);
    float edge = peak_of(abs(at + cube.xyz)) * cube.w;
    for (int i = CASCADES - 2; i >= 0; --i) {
        float out_by = peak_of(abs(at + cascades[i].xyz)) * cascades[i].w;
        bool inside = out_by < 0.98;
        next = inside ? cascades[i + 1] : next;
        cube = inside ? cascades[i] : cube;
        layer = inside ? float(i) : layer;
        edge = inside ? out_by : edge;
    }
    float lit = shadow_in(cube, layer, at, normal);
    float leaving = saturate((edge - 0.85) / 0.13);
    if (layer == float(CASCADES - 1)) {
        return mix(lit, 1.0, leaving);
    }
#if HIGH
    if (leaving > 0.0 && peak_of(abs(at + next.xyz)) * next.w < 0.98) {
        lit = mix(lit, shadow_in(next, layer + 1.0, at, normal), leaving);
    }
#endif
    return lit;
}

float highlight(vec3 normal, vec3 to_light, vec3 ray, float roughness) {
    float a = max(roughness * roughness, 0.03);
    float facing = saturate(dot(normal, normalize(to_light - ray)));
    float d = facing * facing * (a * a - 1.0) + 1.0;
    return min(0.25 * a * a / (d * d), 12.0);
}

// `finish` is roughness, metal and glow.
vec3 lit_surface(vec3 position, vec3 normal, vec3 albedo, vec3 finish) {
    float distance = length(position);
    vec3 ray = position / distance;
    vec3 sun = sun_light * (saturate(dot(normal, sun_direction)) * sunshine(position, normal));
    // The side away from the sun is a little darker, so that shapes still read in the shade.
    vec3 diffuse = sun + mix(ground_light, sky_light, normal.y * 0.5 + 0.5) * (1.0 + 0.16 * dot(normal, sun_direction));
    vec3 gloss = sun * highlight(normal, sun_direction, ray, finish.x);
    for (uint left = light_mask; left != 0u; left &= left - 1u) {
        int i = findLSB(left);
        vec3 to_light = light_places[i].xyz - position;
        float squared = dot(to_light, to_light) + 1e-4;
        float fade = saturate(1.0 - squared * light_places[i].w);
        to_light *= inversesqrt(squared);
        fade *= saturate(light_cones[i].w - dot(light_cones[i].xyz, to_light));
        vec3 lamp = light_colors[i].rgb *
                    (saturate(dot(normal, to_light)) * fade * fade / (1.0 + light_colors[i].w * squared));
        diffuse += lamp;
#if HIGH
        gloss += lamp * highlight(normal, to_light, ray, finish.x);
#endif
    }
    float facing = dot(normal, ray);
    float grazing = saturate(1.0 + facing);
    grazing *= grazing;
    float polish = 1.0 - finish.x;
    float mirrored_up = ray.y - 2.0 * facing * normal.y;
    vec3 mirrored = mix(ground_light, sky_light * 1.7, saturate(0.5 + mirrored_up * (0.5 + 3.0 * polish * polish)));
    vec3 color = albedo * (diffuse * (1.0 - 0.6 * finish.y) + finish.z) +
                 (gloss + mirrored) * mix(vec3(0.04 * polish), albedo * 0.7 + 0.02, finish.y) +
                 mirrored * (grazing * grazing * polish * polish * 0.35);
    return mix(air(ray), color, clarity(distance));
}
#endif
)glsl";

}  // namespace enfilade::glsl
