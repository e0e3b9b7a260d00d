import { ATTRIBUTES } from "./mesh.js";

const inputs = Object.entries(ATTRIBUTES)
  .map(
    ([name, size], place) => `layout(location = ${place}) in ${size > 1 ? `vec${size}` : "float"} ${name};`,
  )
  .join("\n");

const DEPTH = [
  `${inputs}
  uniform mat4 placement, sunView;
  void main() { gl_Position = sunView * placement * vec4(position, 1); }`,
  "void main() {}",
];

// Light is worked out at the vertices, which leaves little for each pixel to do.
const SHADED = [
  `${inputs}
  uniform mat4 placement, camera, sunView;
  uniform vec3 sun, eye;
  uniform float texel, glow;
  out vec4 inShade, toEdges;
  out vec3 sunlight, fromSun;
  out vec2 onGrid;
  flat out float painted;
  void main() {
    vec3 at = (placement * vec4(position, 1)).xyz, n = normalize(mat3(placement) * normal);
    vec3 toEye = normalize(eye - at);
    // Dark colours are lifted, so that shading and seams have room to show.
    float value = max(max(color.r, color.g), max(color.b, 0.01));
    vec3 paint = 0.06 + 0.94 * color.rgb * pow(value, -0.25);
    float shine = pow(max(dot(n, normalize(sun + toEye)), 0.0), 24.0);
    inShade = vec4(paint * (0.6 + 0.12 * n.z + 0.16 * max(dot(n, toEye), 0.0)) + 0.16 * glow, color.a);
    sunlight = paint * 0.32 * max(dot(n, sun), 0.0) + 0.16 * shine;
    fromSun = (sunView * vec4(at + 2.5 * texel * n, 1)).xyz * 0.5 + 0.5;
    toEdges = edges;
    onGrid = position.xy;
    painted = studded;
    gl_Position = camera * vec4(at, 1);
  }`,
  `uniform highp sampler2DShadow shadows;
  uniform float glow;
  in vec4 inShade, toEdges;
  in vec3 sunlight, fromSun;
  in vec2 onGrid;
  flat in float painted;
  out vec4 pixel;
  void main() {
    vec3 rgb = inShade.rgb + sunlight * texture(shadows, fromSun - vec3(0, 0, 0.0005));
    vec2 span = fwidth(onGrid) + 1e-5;
    if (painted > 0.0) {
      vec2 spot = fract(onGrid) - 0.5;
      float blur = max(span.x, span.y), fade = clamp(1.6 - 2.5 * blur, 0.0, 1.0);
      float lid = clamp((0.29 - length(spot)) / blur + 0.5, 0.0, 1.0);
      float foot = clamp((0.33 - length(spot - vec2(0.07, -0.1))) / blur + 0.5, 0.0, 1.0);
      rgb *= 1.0 + fade * mix(-0.4 * foot, 0.07, lid);
    }
    vec4 seams = clamp((0.025 + 0.07 * glow - toEdges) / (fwidth(toEdges) + 1e-5) + 0.6, 0.0, 1.0);
    vec3 ink = glow > 0.0 ? vec3(1.0, 0.9, 0.2) : 0.5 * rgb;
    rgb = mix(rgb, ink, max(max(seams.x, seams.y), max(seams.z, seams.w)));
    pixel = vec4(min(rgb, 1.0) * inShade.a, inShade.a);
  }`,
];

function program(gl, sources) {
  const linked = gl.createProgram();
  [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].forEach((type, index) => {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, `#version 300 es\nprecision highp float;\n${sources[index]}`);
    gl.compileShader(shader);
    gl.attachShader(linked, shader);
  });
  gl.linkProgram(linked);
  if (!gl.getProgramParameter(linked, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(linked));
  const places = {};
  return {
    use: () => gl.useProgram(linked),
    /** Set uniforms: numbers, vectors or matrices. Those that the program lacks are passed over. */
    set(values) {
      for (const [name, value] of Object.entries(values)) {
        const place = (places[name] ??= gl.getUniformLocation(linked, name));
        if (value.length === 16) gl.uniformMatrix4fv(place, false, value);
        else if (value.length === 3) gl.uniform3fv(place, value);
        else gl.uniform1f(place, value);
      }
    },
  };
}

export const compile = (gl) => ({ depth: program(gl, DEPTH), shaded: program(gl, SHADED) });
