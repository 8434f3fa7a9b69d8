import { Color } from 'three';
import { hasForm } from '@/anatomy/form';
import { clamp, damp, lerp } from '@/maths/scalar';
import type { Point } from '../swim/clearance';
import type { TankFish } from '../TankFish';
import { MOST_LIGHTS, tankUniforms } from '../tankMaterial';
import { type Shine, shineOf } from './shineOf';
import type { Sparks } from './Sparks';

interface Bearer extends Shine {
  place: Point;
  /** Units: how far it lights other things, and the radius of its glow in the water. */
  reach: number;
  aura: number;
}

export const MOST_AURAS = 40;
const REACH = { least: 6.5, perLength: 0.8 };
const AURA = { least: 1.1, perLength: 0.45, opacity: 0.3 };
/** The Leviathan lights the water from its head, and from these shares of its length. */
const LEVIATHAN = { at: [0, 0.3, 0.6], colors: ['#ffd48a', '#58a0ff', '#48d8e0'], reach: 13, aura: 5.5 };
/** With fewer shining fish than this the lamp is turned down less, so that a first catch from the deep can be seen. */
const ENOUGH = { bearers: 4, darkWithNone: 0.45 };
const BRIGHTNESS = 2.6;
const EASING = 4;

/** In a dark gallery, makes lamps of the fish that shine. */
export class LivingLights {
  private bearers: Bearer[] = [];
  private darkness = 0;

  choose({ entries, leviathan }: TankFish, darkness: number): void {
    const [first, rest]: Bearer[][] = [[], []];
    const lit = new Set<unknown>();
    for (const { resident, swimmer, body } of darkness > 0 ? entries : []) {
      const shine = body !== leviathan && hasForm(resident.species.id) && shineOf(resident);
      if (!shine) continue;
      const reach = REACH.least + REACH.perLength * swimmer.length;
      const aura = AURA.least + AURA.perLength * swimmer.length;
      // One lamp to a shoal comes first, so that the light is spread through the tank.
      (lit.has(swimmer.route) ? rest : first).push({ ...shine, place: swimmer, reach, aura });
      lit.add(swimmer.route);
    }
    first.sort((one, other) => other.strength - one.strength || other.place.z - one.place.z);
    if (darkness > 0 && entries.some(({ body }) => body === leviathan)) {
      const { joints } = leviathan.spine;
      const { at, colors, reach, aura } = LEVIATHAN;
      const places = at.map((share) => joints[Math.floor(share * joints.length)]);
      first.unshift(
        ...places.map((place, index) => ({
          place,
          color: new Color(colors[index]),
          strength: 0.7,
          reach,
          aura,
        })),
      );
    }
    this.bearers = [...first, ...rest].slice(0, MOST_AURAS);
    this.darkness = darkness * lerp(ENOUGH.darkWithNone, 1, clamp(this.bearers.length / ENOUGH.bearers));
  }

  /** With `seconds` of Infinity the lamp is turned down at once. */
  shine(sparks: Sparks, seconds: number): void {
    const { uDark, uLightCount, uLights, uLightColors, uTankTime } = tankUniforms;
    uDark.value = damp(uDark.value, this.darkness, EASING, seconds);
    uLightCount.value = Math.min(this.bearers.length, MOST_LIGHTS);
    this.bearers.forEach(({ place, color, strength, reach, aura }, index) => {
      const pulse = strength * (0.85 + 0.15 * Math.sin(uTankTime.value * 0.8 + index * 2.4));
      sparks.add(place, aura, color, AURA.opacity * pulse, 0);
      if (index >= MOST_LIGHTS) return;
      uLights.value[index].set(place.x, place.y, place.z, reach);
      uLightColors.value[index].copy(color).multiplyScalar(BRIGHTNESS * pulse);
    });
  }
}
