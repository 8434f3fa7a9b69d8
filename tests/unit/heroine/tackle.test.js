import { Line3, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { RODS } from '@/catalogue/rods';
import { WIDE } from '@/render/stages/fishing/camera/framings';
import { createCue } from '@/render/actors/heroine/cue';
import { Heroine } from '@/render/actors/heroine/Heroine';
import { Materials } from '@/render/actors/heroine/materials';
import { HERO } from '@/render/stages/landing/heroCue';
import { QUALITY } from '@/render/core/quality';
import { FishingLine } from '@/render/actors/rod/FishingLine';
import { BLANK_JOINTS, HANDLE } from '@/render/actors/rod/measures';
import { rehearse } from './rehearsal';

function underLoad(rod, tension) {
  const stage = rehearse();
  stage.rig.rod.model = rod;
  stage.play('cranking', 2, null, { tension, still: true });
  const { bones } = stage.rig.rod.skeleton;
  const butt = stage.inWorld(bones[0], new Vector3(0, 0, HANDLE.butt - HANDLE.end));
  return {
    ...stage,
    reach: butt.distanceTo(stage.rig.around.frame.localToWorld(stage.rig.rod.tip.clone())),
  };
}

describe('the rod', () => {
  it.each(RODS)('$name is as long as its spec sheet says, and bends further as tension rises', (rod) => {
    const [slack, half, full] = [0, 0.5, 1].map((tension) => underLoad(rod, tension).reach);
    expect(slack).toBeCloseTo(rod.look.lengthMm / 1000, 1);
    expect(half).toBeLessThan(slack - 0.02);
    expect(full).toBeLessThan(half - 0.02);
  });

  it.each(RODS)('$name shows its arch to the fight camera, with the fish straight ahead', (rod) => {
    const { rig, fish, play, inWorld } = underLoad(rod, 0.5);
    fish.set(0, -0.3, -5);
    play('cranking', 2, null, { tension: 0.5, still: true });
    const camera = new PerspectiveCamera();
    camera.position.set(WIDE.fighting.right, WIDE.fighting.height, WIDE.fighting.behind);
    camera.lookAt(fish);
    camera.updateMatrixWorld();
    const blank = rig.rod.skeleton.bones
      .slice(0, BLANK_JOINTS)
      .map((bone) => inWorld(bone).project(camera).setZ(0));
    const chord = new Line3(blank[0], blank.at(-1));
    const offChord = (joint) => chord.closestPointToPoint(joint, true, new Vector3()).distanceTo(joint);
    expect(Math.max(...blank.map(offChord)) / chord.distance()).toBeGreaterThan(0.2);
  });

  it('follows a line that rises to a leap, and is not dragged under it', () => {
    const { rig, fish, play } = underLoad(RODS[0], 0.7);
    const tipWithFishAt = (height) => {
      fish.set(0, height, -20);
      play('cranking', 2, null, { tension: 0.7, still: true });
      return rig.rod.tip.y;
    };
    expect(tipWithFishAt(2) - tipWithFishAt(0)).toBeGreaterThan(0.2);
  });

  // Landing's headline and its stills are laid out around this arc.
  it('holds its tip at the height of her head on Landing', () => {
    const { rig, play } = rehearse();
    play('hero', 3, null, { ...HERO, still: true });
    expect(rig.rod.tip.y).toBeCloseTo(1.8, 1);
  });

  it('reports its tip in the world, ahead of her', () => {
    const heroine = new Heroine(QUALITY.low);
    const cue = Object.assign(createCue(), { action: 'waiting', heading: Math.PI / 2 });
    cue.position.set(20, -0.6, 5);
    heroine.update(cue, new PerspectiveCamera(), 1 / 60);
    expect(heroine.rodTip.x).toBeGreaterThan(21.5);
    expect(heroine.rodTip.z).toBeCloseTo(5, 0);
    for (const leg of heroine.waterline) expect(leg.distanceTo(new Vector3(20, 0, 5))).toBeLessThan(0.35);
  });
});

describe('the line', () => {
  function sagAt(tension) {
    const { rig, cue, fish } = underLoad(RODS[0], tension);
    const line = new FishingLine(new Materials());
    line.update(rig.rod, rig.around.frame.matrix, cue, tension, 0, new PerspectiveCamera());
    expect(line.points.at(-1).distanceTo(fish)).toBeLessThan(0.001);
    const [far, near] = [line.points.at(-1), line.points.at(-41)];
    return (far.y + near.y) / 2 - line.points.at(-21).y;
  }

  it('ends at the fish, sags when slack, and is straight under load', () => {
    expect(sagAt(0)).toBeGreaterThan(0.2);
    expect(Math.abs(sagAt(0.7))).toBeLessThan(0.005);
  });
});
