import { Group, Mesh, Vector3, type Vector4 } from 'three';
import type { Act } from '@/game/leviathan/types';
import { damp } from '@/maths/scalar';
import { quads, seededQuads } from '@/render/core/quads';
import { lakeMaterial, RENDER_ORDER } from '@/render/environment/lake/lakeMaterial';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import dropFragment from '@/render/environment/surface/glsl/spray.frag.glsl?raw';
import type { Marks } from '@/render/environment/surface/Marks';
import type { Water, Wave } from '@/waters/types';
import { type LeviathanMesh, SPINE_DEFINES } from '../LeviathanMesh';
import sprayVertex from './glsl/spindrift.vert.glsl?raw';
import foamFragment from './glsl/whitewater.frag.glsl?raw';
import foamVertex from './glsl/whitewater.vert.glsl?raw';
import { SURF_SLOTS } from './TowRocks';
import type { Track } from './Track';

/** They come at her from either bow, and take the place of a water's two least waves. */
const SWELLS: readonly Wave[] = [
  { heading: 2.75, wavelength: 27, amplitude: 0.85 },
  { heading: -2.55, wavelength: 15, amplitude: 0.42 },
];
const OWN_WAVES = 3;
/** The share of them that runs in each act, and with reduced motion. */
const RUNNING: Partial<Record<Act, number>> = { tow: 1, down: 0.4, up: 0.3, waterline: 0.3 };
const CALMED = 0.2;
const DROPS = 900;
/** Metres a second at which the bow throws all its spray. */
const FLYING = 9;

/** The sea that the Leviathan raises: its swell, the white water, and the spray off the bow and off its own breast. */
export class HighSea {
  readonly root = new Group();
  /** From 0 to 1. */
  surge = 0;
  private readonly swells = SWELLS.map((wave) => ({ ...wave }));
  private readonly uniforms = { uSurge: { value: 0 }, uSpeed: { value: 0 }, uBow: { value: new Vector3() } };
  private raised?: { calm: Water; water: Water };

  /** `surf` is in the track's frame, which is that of `root`. */
  constructor(body: LeviathanMesh, marks: Marks, surf: readonly Vector4[]) {
    const shared = {
      uniforms: {
        ...body.spine.uniforms,
        ...body.uniforms,
        ...this.uniforms,
        uFoam: marks.foam,
        uSurf: { value: surf },
      },
      defines: { ...SPINE_DEFINES, SURF_SLOTS },
      ...OVERLAY,
    };
    const foam = lakeMaterial({ ...shared, vertex: foamVertex, fragment: foamFragment });
    const spray = lakeMaterial({ ...shared, vertex: sprayVertex, fragment: dropFragment });
    this.root.add(
      placedByShader(new Mesh(quads(1, 48, 72), foam), RENDER_ORDER.onSurface),
      placedByShader(new Mesh(seededQuads(DROPS, 3), spray), 2),
    );
  }

  /** The same water, with this sea running on it. */
  over(calm: Water): Water {
    if (this.surge === 0) return calm;
    if (this.raised?.calm !== calm)
      this.raised = { calm, water: { ...calm, waves: [...calm.waves.slice(0, OWN_WAVES), ...this.swells] } };
    return this.raised.water;
  }

  update(track: Track, seconds: number, still: boolean): void {
    const wanted = track.bout ? (RUNNING[track.bout.act] ?? 0) : 0;
    const surge = damp(this.surge, wanted * (still ? CALMED : 1), 1, still ? Infinity : seconds);
    this.surge = track.isOn ? surge : Math.min(this.surge, wanted * track.share);
    this.swells.forEach((wave, index) => (wave.amplitude = SWELLS[index].amplitude * this.surge));
    this.root.visible = track.bout?.act === 'tow' || track.bout?.act === 'down';
    this.uniforms.uSurge.value = this.surge;
    this.uniforms.uSpeed.value = still ? 0 : track.speed / FLYING;
    this.uniforms.uBow.value.set(track.aside, 0, 0);
  }
}
