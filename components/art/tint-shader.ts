import { GlProgram } from 'pixi.js';

const vertex = /* glsl */ `
  in vec2 aPosition;
  in vec2 aUV;
  in vec4 aForeground;
  in vec4 aBackground;
  out vec2 vUV;
  out vec4 vForeground;
  out vec4 vBackground;
  uniform mat3 uProjectionMatrix;
  uniform mat3 uWorldTransformMatrix;
  uniform mat3 uTransformMatrix;
  uniform vec4 uWorldColorAlpha;
  uniform vec4 uColor;

  void main() {
    vec3 place = uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0);
    gl_Position = vec4(place.xy, 0.0, 1.0);
    vUV = aUV;
    vForeground = aForeground;
    vBackground = vec4(aBackground.rgb, aBackground.a * uColor.a * uWorldColorAlpha.a);
  }
`;

/**
 * The twin of `tinted` in `pipeline/assets/image/tint.ts` (MOD-420). Both textures are premultiplied by the picture's
 * alpha. The foreground's alpha says whether to tint at all, and the background's is the sprite's opacity.
 */
const fragment = /* glsl */ `
  in vec2 vUV;
  in vec4 vForeground;
  in vec4 vBackground;
  uniform sampler2D uPicture;
  uniform sampler2D uMask;

  vec3 shade(vec3 colour, float lightness) {
    return lightness < 0.5 ? colour * 2.0 * lightness : mix(colour, vec3(1.0), 2.0 * lightness - 1.0);
  }

  void main() {
    vec4 picture = texture(uPicture, vUV);
    vec2 weights = texture(uMask, vUV).rg * vForeground.a;
    float whole = max(max(picture.a, weights.r + weights.g), 0.001);
    vec2 shares = weights / whole;
    vec3 own = picture.rgb / max(picture.a, 0.001);
    float lightness = dot(own, vec3(0.299, 0.587, 0.114));
    vec3 colour = own * (1.0 - shares.r - shares.g)
      + shade(vForeground.rgb, lightness) * shares.r
      + shade(vBackground.rgb, lightness) * shares.g;
    gl_FragColor = vec4(colour, 1.0) * picture.a * vBackground.a;
  }
`;

export const tintProgram = () =>
  GlProgram.from({ name: 'seat-tint', vertex, fragment, preferredFragmentPrecision: 'highp' });
