uniform mat4 lens;
uniform vec3 eye;
uniform vec3 sun;
uniform float grain;

in vec3 place;
in vec4 paint;
in vec4 slope;

out vec3 spot;
out vec3 colour;
out float rim;
out float haze;
flat out int finish;

const int GLOW = 1;
const vec3 DUSK = vec3(0.46, 0.42, 0.58);
const vec3 LAST_LIGHT = vec3(0.68, 0.64, 0.48);

void main() {
    finish = int(paint.a + 0.5);
    colour = paint.rgb * (finish == GLOW ? vec3(1.0) : DUSK + LAST_LIGHT * max(dot(slope.xyz, sun), 0.0));
    haze = pow(1.0 - clamp(dot(normalize(place), normalize(eye - place)), 0.0, 1.0), 3.0);
    spot = place / grain;
    rim = slope.w;
    gl_Position = lens * vec4(place, 1.0);
}
