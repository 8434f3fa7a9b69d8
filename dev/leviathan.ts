/**
 * A sheet of moments from one midnight, played by the assist. Only the frames asked for are drawn.
 * ?at=shadow:3,rising:4,waiting:1,tow:8,tell-run:0.5,down:20,dark:3,up:30,waterline:4,jump:0.6,landed:3,leaving:2
 * (each is a stage, an act, a tell or a move, and seconds into it; in the order of play)
 * &tier=6 &quality=low &columns=3 &seed=1 &still
 */
import { ALTAR_TIERS } from '@/catalogue/altars';
import { ROD_BY_ID } from '@/catalogue/rods';
import { midnightOf } from '@/game/leviathan/Midnight';
import { catchOf, fightOf, phaseOf } from '@/game/line/state';
import type { PlainCommand } from '@/game/world';
import { Session } from '@/play/Session';
import { FishingStage } from '@/render/stages/fishing/FishingStage';
import { Heroine } from '@/render/actors/heroine/Heroine';
import { Lake } from '@/render/environment/lake/Lake';
import { qualityOr, query, Sheet } from './Sheet';

const FRAME_SECONDS = 1 / 15;
const LONGEST_WAIT = 400;
/** Seconds that she lingers over a cast, a catch or the Knife. */
const PAUSE = 5;

const moments = (
  query.get('at') ?? 'shadow:4,rising:2,rising:5,tow:8,down:20,dark:2,waterline:3,landed:4,leaving:3'
).split(',');
const quality = qualityOr('low');
const columns = Number(query.get('columns') ?? 3);
const still = query.has('still');
const cutsFree = moments.some((moment) => moment.startsWith('guardians'));

const sheet = new Sheet(moments.length, columns, quality);
const { renderer, scene, camera, height } = sheet;
renderer.info.autoReset = false;
const kit = {
  rod: ROD_BY_ID.moonthread.levels[3],
  caughtSpecies: new Set<string>(),
  catches: 0,
  altars: new Set(ALTAR_TIERS),
  assist: true,
};
const session = new Session(Number(query.get('tier') ?? 6), Number(query.get('seed') ?? 1), kit);
const lake = new Lake(renderer, quality);
scene.background = lake.depths;
const stage = new FishingStage(session.view, lake, new Heroine(quality), quality);
scene.add(stage.root);
sheet.compose();
const renderMirror = lake.renderMirror.bind(lake);
lake.renderMirror = () => undefined;

const order = (kind: PlainCommand): void => session.queue.push({ kind: 'command', command: { kind } }, 0);

function play(): void {
  const { angler } = session.world;
  const midnight = midnightOf(session.world);
  const phase = phaseOf(session.world);
  const fight = fightOf(session.world);
  const lingered = midnight !== null && midnight.time > PAUSE;
  if (angler.stance === 'wading') order('context');
  else if (!midnight && catchOf(session.world) === null && kit.catches === 0) order('bell');
  else if (lingered && cutsFree && midnight.stage === 'sounding' && midnight.round === 2) order('cut');
  else if (lingered && !fight && (phase === 'idle' || phase === 'landed'))
    for (const down of [true, false]) session.queue.push({ kind: 'button', down }, 0);
  if (midnight) kit.catches = 1;
  session.advance(FRAME_SECONDS, Infinity);
  stage.update(camera, FRAME_SECONDS, { rod: 'moonthread', height, pixelRatio: 1, still, dread: 1 });
}

/** Seconds into the named moment, or -1 at any other. */
function timeIn(name: string): number {
  const midnight = midnightOf(session.world);
  const fight = fightOf(session.world);
  if (midnight?.stage === name) return midnight.time;
  if (midnight?.bout?.act === name) return midnight.bout.time;
  if (midnight?.stage !== 'hooked' || !fight) return -1;
  const beat = { rest: 'rest', tell: `tell-${fight.move}`, move: fight.move }[fight.beat];
  return beat === name ? fight.beatTime : -1;
}

session.showThrough(still ? 'fixedFrame' : 'movingCamera');
session.onEvent((event) => stage.react(event));
await stage.prepare({
  signal: new AbortController().signal,
  report: () => undefined,
  glimpse: () => undefined,
});
for (const moment of moments) {
  const [name, seconds] = moment.split(':');
  for (let waited = 0; timeIn(name) < Number(seconds); waited += FRAME_SECONDS) {
    if (waited > LONGEST_WAIT)
      throw new Error(`The moment "${moment}" never came. Is the list in the order of play?`);
    play();
  }
  renderer.info.reset();
  renderMirror(stage.root, camera);
  const drawn = renderer.info.render;
  sheet.draw(() => `${moment} · ${drawn.calls} calls · ${drawn.triangles} triangles`);
}
sheet.show();
