import { Vector3 } from 'three';
import { expect, it } from 'vitest';
import { ALTAR_TIERS } from '@/catalogue/altars';
import { midnightOf } from '@/game/leviathan/Midnight';
import { catchOf } from '@/game/line/state';
import { LakeView } from '@/play/view/LakeView';
import { Boat } from '@/render/stages/fishing/Boat';
import { HeroineCues } from '@/render/stages/fishing/HeroineCues';
import { HeroineRig } from '@/render/actors/heroine/HeroineRig';
import { TRUNK } from '@/render/actors/heroine/rig/joints';
import { kitFor, startGame } from '../game/play';
import { FRAME } from './rehearsal';

it('she watches the Leviathan come, and once it is landed she bows and stands again', () => {
  const { world, kit, command, play, tap } = startGame({
    tier: 6,
    kit: kitFor(8, { altars: new Set(ALTAR_TIERS), assist: true }),
  });
  const [boat, cues, rig] = [new Boat(), new HeroineCues(), new HeroineRig()];
  function showFor(seconds) {
    const view = new LakeView({ world, kit, blend: 1, time: world.time });
    boat.float(view, false);
    cues.update(view, boat, new Vector3(), 0, false);
    for (let left = seconds; left > 0; left -= FRAME) rig.update(cues.cue, FRAME);
    return { action: cues.cue.action, head: rig.skeleton.bones[TRUNK.head].position.y };
  }

  command('bell');
  const awed = showFor(1);
  play(20, {}, () => midnightOf(world).stage === 'waiting');
  play(1);
  tap();
  play(420, {}, () => catchOf(world));
  const [bowed, risen] = [showFor(3), showFor(3)];

  expect([awed.action, catchOf(world).species.id, bowed.action]).toEqual([
    'watching',
    'leviathan',
    'revering',
  ]);
  expect(risen.head - bowed.head).toBeGreaterThan(0.12);
});
