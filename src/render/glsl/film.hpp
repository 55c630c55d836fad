#pragma once

/// The shaders that cover the whole picture.
namespace enfilade::glsl {

inline constexpr const char* whole_screen = R"glsl(
PASS vec2 uv;

#ifdef VERTEX
void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
#else
out vec4 result;

// Noise from 0 to 1 whose neighbours differ as much as they can.
float speckle() { return fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))); }
#endif
)glsl";

inline constexpr const char* sky = R"glsl(
#ifdef FRAGMENT
// One star in some of the cells of a cube around the eye. A star stays a point, however the view is magnified.
vec3 starlight(vec3 ray) {
    const float cells = 46.0;
    vec3 cell = floor(ray / peak_of(abs(ray)) * (cells - 0.5));
    uvec3 bits = uvec3(cell + 64.0) * 1664525u + 1013904223u;
    bits += bits.yzx * bits.zxy;
    bits ^= bits >> 16u;
    bits += bits.yzx * bits.zxy;
    vec3 dice = vec3(bits >> 8u) / 16777216.0;
    float off = distance(ray, normalize(cell + 0.25 + 0.5 * fract(dice * 61.0))) / max(pixel, 0.0002);
    float bright = pow(dice.x, 26.0) * step(dice.y, 0.5) * (0.85 + 0.15 * sin(seconds * 3.0 + dice.z * 90.0));
    return mix(vec3(0.65, 0.78, 1.0), vec3(1.0, 0.88, 0.72), dice.z) * (bright * exp2(-4.0 * off * off));
}

// The moon's face, with its seas, and how much it covers.
vec4 moon_face(vec3 ray, float off) {
    vec2 at = (mat3(to_sun) * ray).xy / 0.028;
    float seas = smoothstep(0.42, 0.6, textureLod(noise, at * 0.09 + 0.3, 0.0).x);
    float lit = smoothstep(1.32, 1.05, distance(at, vec2(0.42, -0.12)));
    return vec4(vec3(0.86, 0.9, 1.0) * (1.0 - 0.42 * seas) * (0.03 + lit), saturate((0.028 - off) / pixel) * moon);
}

// A sun that is large enough to look at boils, and reddens toward its edge.
vec3 sun_face(vec3 ray, float off, float swollen) {
    float middle = sqrt(saturate(1.0 - off * off / (sun_radius * sun_radius)));
    vec2 at = (mat3(to_sun) * ray).xy / sun_radius / (1.0 + middle);
    vec4 cells = textureLod(noise, at * 0.5 + seconds * 0.002, 0.0) - 0.5;
    float hot = saturate(middle + cells.g * 0.5 + cells.b * 0.45);
    vec3 large = mix(vec3(1.0, 0.12, 0.02), vec3(3.2, 3.6, 3.0), hot * hot * hot) / max(peak_of(sun_light), 1.0);
    return sun_light * mix(vec3(9.0), large, swollen);
}

void main() {
#if !CLIP_CONTROL
    gl_FragDepth = 0.0;
#endif
    vec3 ray = normalize(mat3(rays) * vec3(uv * 2.0 - 1.0, 1.0));
    vec3 color = air(ray);
    float off = distance(ray, sun_direction);
    float disc = moon > 0.0 ? 0.0 : saturate((sun_radius - off) / pixel);
    if (stars > 0.0) {
        color += starlight(ray) * (stars * smoothstep(0.0, 0.2, ray.y));
    }
    if (moon > 0.0 && off < 0.03) {
        vec4 face = moon_face(ray, off);
        color = mix(color, air(ray) + face.rgb, face.a * saturate(ray.y * 60.0));
    }
    // The glow keeps to the rim, however large the disc.
    float rim = moon > 0.0 ? off : max(off - max(sun_radius - 0.02, 0.0), 0.0);
    float swollen = smoothstep(0.03, 0.1, sun_radius);
    float risen = saturate(ray.y * 60.0);
    color += sun_light * mix(vec3(1.0), vec3(0.3, 0.12, 0.08), swollen) * (0.0011 / (rim * rim + 0.0016) * risen);
    if (disc > 0.0) {
        color = mix(color, color * (1.0 - swollen) + sun_face(ray, off, swollen), disc * risen);
    }

    vec2 overhead = ray.xz / (max(ray.y, 0.0) + 0.32) * 0.2;
    vec2 at = overhead + seconds * vec2(0.0006, 0.0003) + 0.37;
    const vec4 mixture = vec4(0.42, 0.52, 0.06, 0.0);
    float threshold = mix(0.7, 0.33, cloud_cover);
    float thickness = dot(textureLod(noise, at, 1.0), mixture) - threshold;
    // Where there is more cloud higher in the picture, this is its underside.
    float above = dot(textureLod(noise, at - overhead * 0.03, 1.0), mixture) - threshold;
    float shade = smoothstep(-0.01, 0.11, above * 1.2 - thickness * 0.45);
    vec3 cloud = cloud_color * mix(horizon * 0.85 + sun_light * 0.6, mix(horizon, zenith, 0.2) * 1.05, shade);
    color = mix(color, cloud, smoothstep(0.0, 0.028, thickness) * smoothstep(0.02, 0.2, ray.y) * saturate(cloud_cover * 20.0));
    // Fog thick enough to hide the hills hides the sky too.
    color = mix(air(ray), color, clarity(150.0));
    result = vec4(shown(color) + (speckle() - 0.5) / 255.0, 1.0);
}
#endif
)glsl";

inline constexpr const char* film = R"glsl(
#ifdef FRAGMENT
uniform sampler2D bloom;
uniform sampler2D shade;

vec3 tap(vec2 at) { return textureLod(picture, at, 0.0).rgb; }
vec2 texel() { return 1.0 / vec2(textureSize(picture, 0)); }
float vignette() {
    vec2 off = uv - 0.5;
    return 1.0 - 0.55 * dot(off, off) * dot(off, off);
}

#if defined(SMOOTH)
// Blurs along an edge and not across it, and furthest where the edge is nearly level or upright and its steps are long.
void main() {
    vec3 middle = tap(uv);
    vec4 near_by = textureGather(picture, uv + texel() * 0.25, 1);
    vec2 slope = vec2(near_by.y + near_by.z - near_by.x - near_by.w, near_by.x + near_by.y - near_by.z - near_by.w);
    float most = max(abs(slope.x), abs(slope.y)) + 0.06;
    vec2 along = vec2(-slope.y, slope.x) / most * texel() * (1.5 - 0.9 * min(abs(slope.x), abs(slope.y)) / most);
    result = vec4((middle * 0.3 + (tap(uv + along) + tap(uv - along)) * 0.35) * vignette(), 1.0);
}
#elif defined(EXTRACT)
void main() {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; ++i) {
        vec3 color = tap(uv + (vec2(i & 1, i >> 1) - 0.5) * texel());
        float peak = max(peak_of(color), 1.0);
        sum += color * color * ((peak - 1.0) / (peak * peak));
    }
    result = vec4(min(sum / 4.0, 4.0), 1.0);
}
#elif defined(BLUR)
void main() {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 9; ++i) {
        vec2 off = vec2(i % 3 - 1, i / 3 - 1);
        sum += tap(uv + off * 1.4 * texel()) * (2.0 - abs(off.x)) * (2.0 - abs(off.y));
    }
    result = vec4(sum / 16.0, 1.0);
}
#elif defined(CREASES)
// In the camera's space, with Z ahead. The world has the lower half of the depth range.
vec3 seen_at(ivec2 at) {
    at = clamp(at, ivec2(0), textureSize(picture, 0) - 1);
    float ahead = 0.5 * near / max(texelFetch(picture, at, 0).r, 1e-9);
    return vec3((vec2(at) + 0.5 - 0.5 / texel()) * pixel, 1.0) * ahead;
}

vec3 gentler(vec3 a, vec3 b) { return abs(a.z) < abs(b.z) ? a : b; }

void main() {
    const float reach = 0.7;
    ivec2 here = ivec2(gl_FragCoord.xy);
    vec3 at = seen_at(here);
    float pixels = min(reach / (at.z * pixel), 0.09 / texel().y);
    result = vec4(1.0);
    if (at.z <= near || pixels < 2.0 || min(here.x, here.y) < 1 || peak_of(vec3(uv + texel(), 0.0)) > 1.0) return;
    vec3 normal = normalize(cross(gentler(seen_at(here + ivec2(0, 1)) - at, at - seen_at(here - ivec2(0, 1))),
                                  gentler(seen_at(here + ivec2(1, 0)) - at, at - seen_at(here - ivec2(1, 0)))) - vec3(0, 0, 1e-20));
    float hidden = 0.0;
    for (int i = 0; i < 12; ++i) {
        float angle = float(i) * 2.39996 + speckle() * 6.28318;
        vec3 to = seen_at(here + ivec2(vec2(cos(angle), sin(angle)) * (1.5 + pixels * (float(i) + 0.5) / 12.0))) - at;
        float apart = length(to) + 1e-4;
        hidden += saturate(dot(to, normal) / apart - 0.15) * saturate(2.0 - apart / (0.7 * reach));
    }
    result = vec4(1.0 - saturate(hidden / 12.0 * 1.1) * clarity(at.z * 2.0) * saturate(pixels / 4.0 - 0.5));
}
#else
void main() {
    vec3 color = tap(uv);
    float peak = max(peak_of(color), 1.0);
    color *= mix(textureLod(shade, uv, 0.0).r, 1.0, saturate(peak * 4.0 - 4.0)) / peak;
    color = sqrt(color * color + textureLod(bloom, uv, 0.0).rgb * 0.8 * (1.0 - 0.85 * peak_of(color * color)));
    result = vec4(color * vignette() + (speckle() - 0.5) / 255.0, 1.0);
}
#endif
#endif
)glsl";

}  // namespace enfilade::glsl
