uniform float seconds;

in vec3 spot;
in vec3 colour;
in float rim;
in float haze;
flat in int finish;

layout(location = 0) out vec4 pixel;

const int WATER = 2;
const int GRASS = 3;
const int SAND = 4;
const int SNOW = 5;
const int MIST = 6;
const vec3 HAZE = vec3(0.55, 0.4, 0.62);

// Smooth, from -1 to 1, and without any lines that the eye would follow.
float swirl(vec3 at) {
    vec3 waves = sin(at + 1.7 * sin(at.yzx * 0.73 + at.zxy * 0.41));
    return (waves.x + waves.y + waves.z) / 3.0;
}

void main() {
    vec3 lit = colour;
    if (finish >= WATER) {
        float drift = finish == WATER ? seconds * 0.9 : 0.0;
        float broad = swirl(spot * (finish == MIST ? 0.2 : 0.55) + drift);
        float fine = swirl(spot * 2.9 + broad * 2.0 - drift);
        if (finish == WATER) lit *= 1.0 + 0.08 * broad + 0.3 * smoothstep(0.5, 0.62, fine);
        if (finish == GRASS) lit *= 1.0 + 0.09 * broad + 0.1 * smoothstep(0.2, 0.4, fine) - 0.03;
        if (finish == SAND) lit *= 1.0 + 0.06 * sin(spot.x * 2.0 + spot.y * 3.0 + broad * 7.0);
        if (finish == SNOW) lit *= 0.96 + 0.04 * broad + 0.08 * smoothstep(0.6, 0.7, fine);
        if (finish == MIST) lit *= 1.0 + 0.22 * broad;
        lit *= 1.0 - (finish == WATER ? 0.1 : 0.26) * smoothstep(0.93, 0.98, rim);
    }
    pixel = vec4(mix(lit, HAZE, haze * 0.6), 1.0);
}
