import {
  type BufferGeometry,
  CylinderGeometry,
  DoubleSide,
  Group,
  Mesh,
  PlaneGeometry,
  type ShaderMaterialParameters,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { replaceGeometry } from '@/render/core/dispose';
import { lakeMaterial, RENDER_ORDER } from '@/render/environment/lake/lakeMaterial';
import type { WaterLook } from '@/render/environment/lake/looks/types';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import { createFalls } from './falls';
import domeFragment from './glsl/dome.frag.glsl?raw';
import domeVertex from './glsl/dome.vert.glsl?raw';
import fallsFragment from './glsl/falls.frag.glsl?raw';
import fallsVertex from './glsl/falls.vert.glsl?raw';
import mistFragment from './glsl/mist.frag.glsl?raw';
import mistVertex from './glsl/mist.vert.glsl?raw';
import moonFragment from './glsl/moon.frag.glsl?raw';
import moonVertex from './glsl/moon.vert.glsl?raw';
import { Stars } from './Stars';

/** After everything else that is opaque, so that only the pixels left over are shaded. */
const BACKDROP_ORDER = 100;
const BACKDROP = { depthWrite: false, side: DoubleSide } as const;
/** Degrees under the horizon at which the dome gives way to the depths. */
const HEM = -0.3;
/** In moon radii: room for its glow. */
const MOON_QUAD = 5.6;

/** Rings of mist round the camera, outermost first, in metres. They cover few pixels, so the overdraw is small. */
const MIST_BANKS = [
  { radius: 150, height: 8 },
  { radius: 70, height: 3.4 },
  { radius: 36, height: 1.5 },
] as const;

/** A grid in degrees, all the way round and from the hem to the zenith, with its rows closest at the hem. */
function createDome(columns: number, rows: number): BufferGeometry {
  const shell = new PlaneGeometry(360, 1, columns, rows);
  const { position, uv } = shell.attributes;
  for (let i = 0; i < position.count; i++) position.setY(i, HEM + (90 - HEM) * uv.getY(i) ** 2);
  return shell;
}

const createMist = (): BufferGeometry =>
  mergeGeometries(
    MIST_BANKS.map(({ radius, height }) =>
      new CylinderGeometry(radius, radius, height, 64, 1, true).translate(0, height / 2, 0),
    ),
  );

/** The baked panorama on a dome, with what must move or stay sharp drawn live over it: moon, stars, falls and mist. */
export class Sky {
  /** The dome and the moon. */
  readonly root = new Group();
  /** The stars, falls and mist. */
  readonly details = new Group();
  private readonly uniforms = { uMoonRadius: { value: 0 }, uEclipse: { value: 0 }, uBanks: { value: 0 } };
  private readonly stars = new Stars();
  private readonly falls = this.createLayer(undefined, fallsVertex, fallsFragment, RENDER_ORDER.sky, OVERLAY);
  readonly mist = this.createLayer(
    createMist(),
    mistVertex,
    mistFragment,
    RENDER_ORDER.onSurface + 1,
    OVERLAY,
  );

  constructor() {
    const moon = new PlaneGeometry(MOON_QUAD, MOON_QUAD);
    this.root.add(
      this.createLayer(createDome(72, 22), domeVertex, domeFragment, BACKDROP_ORDER, BACKDROP),
      this.createLayer(moon, moonVertex, moonFragment, RENDER_ORDER.sky - 1, OVERLAY),
    );
    this.details.add(this.falls, this.mist, this.stars.root);
  }

  show(look: WaterLook): void {
    this.uniforms.uMoonRadius.value = look.moon.radius;
    this.uniforms.uEclipse.value = look.moon.eclipsed ? 1 : 0;
    this.uniforms.uBanks.value = look.air.banks;
    replaceGeometry(this.falls, createFalls(look.shore));
    this.falls.visible = this.falls.geometry.attributes.position.count > 0;
  }

  /** Scattering them can wait until the bare lake has been seen. */
  showStars(look: WaterLook): void {
    this.stars.show(look);
  }

  private createLayer(
    geometry: BufferGeometry | undefined,
    vertex: string,
    fragment: string,
    order: number,
    options: ShaderMaterialParameters,
  ): Mesh {
    const material = lakeMaterial({
      vertex,
      fragment,
      uniforms: this.uniforms,
      ...options,
    });
    return placedByShader(new Mesh(geometry, material), order);
  }
}
