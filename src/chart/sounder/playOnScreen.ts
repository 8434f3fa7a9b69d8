import { fightOf } from '@/game/line/state';
import { boxInView, type PlayOnScreen, type ScreenBox, xInView } from '@/play/view/focusOnScreen';
import { feetOf } from './angler';
import type { Sheet } from './sheet';
import type { Echo } from './Shoal';

/** Metres. */
const ANGLER = { tall: 1.8, round: 0.55 };

function boxOf({ middle, length, height, pitch }: Echo): ScreenBox {
  const [cos, sin] = [Math.abs(Math.cos(pitch)), Math.abs(Math.sin(pitch))];
  const [wide, tall] = [(length * cos + height * sin) / 2, (length * sin + height * cos) / 2];
  return { left: middle.x - wide, top: middle.y - tall, right: middle.x + wide, bottom: middle.y + tall };
}

export function playOnScreen(sheet: Sheet, echoes: readonly Echo[]): PlayOnScreen {
  const { view, frame, section } = sheet;
  const fight = fightOf(view.world);
  const hooked = echoes.find(({ shown }) => shown.fish === fight?.fish);
  const { x, y } = feetOf(sheet);
  const round = ANGLER.round * frame.size;
  const angler = { left: x - round, top: y - ANGLER.tall * frame.size, right: x + round, bottom: y };
  return {
    fish: hooked ? boxInView(boxOf(hooked), frame.width, frame.height) : null,
    angler: boxInView(angler, frame.width, frame.height),
    coverX: fight?.course ? xInView(frame.xOf(section.along(fight.course.cover)), frame.width) : null,
  };
}
