export interface Graphics {
  /** The GPU, as the browser names it. */
  renderer: string;
  /** Drawn by the processor, at a few frames a second. */
  software: boolean;
  handheld: boolean;
  /** It can draw to buffers of half floats. */
  halfFloat: boolean;
}

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/** What this browser can draw with, or null if it has no WebGL 2. */
export function probeGraphics(): Graphics | null {
  const gl = document.createElement('canvas').getContext('webgl2');
  if (!gl) return null;
  const unmasked = gl.getExtension('WEBGL_debug_renderer_info');
  const renderer = String(gl.getParameter(unmasked?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  const halfFloat = ['float', 'half_float'].some((kind) => gl.getExtension(`EXT_color_buffer_${kind}`));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  const handheld = matchMedia('(pointer: coarse)').matches;
  return { renderer, software: SOFTWARE_RENDERERS.test(renderer), handheld, halfFloat };
}
