// A player who cannot see: she acts on what the live regions say, and presses controls by their names.
import { act, fireEvent, render, screen } from '@testing-library/react';
import { Link, MemoryRouter, Route, Routes } from 'react-router-dom';
import { vi } from 'vitest';
import RodsPage from '@/pages/rods/RodsPage';
import { useStage } from '@/play/stores/stage';
import { pass } from './lake.jsx';
import { FishingPage } from './game.js';

/** Long, for speed, but shorter than the assist takes to strike, so that no bite falls between two. She acts at most once in each. */
const FRAME_MS = 250;
const FRAMES_PER_HOUR = 3_600_000 / FRAME_MS;

// Testing Library's role queries are too slow for hours of play.
const nameOf = (control) => control.getAttribute('aria-label') ?? control.textContent;
const controls = () => [...(document.querySelector('dialog') ?? document).querySelectorAll('a, button')];
const find = (name) => controls().find((control) => nameOf(control).match(name));
const listen = () =>
  [...document.querySelectorAll('[role=status], [role=log] p')].map(({ textContent }) => textContent);

function choose(name) {
  const control = find(name);
  if (!control) throw new Error(`Nothing is called ${name}, after: ${listen().join(' ')}`);
  const click = new MouseEvent('click', { bubbles: true, cancelable: true });
  fireEvent(control, Object.defineProperty(click, 'timeStamp', { value: performance.now() }));
}

/** Touches each carving where the verse first says the last word of its name. */
function answerScroll(dialog) {
  const verse = dialog.querySelector('blockquote').textContent.toLowerCase();
  const placeOf = (name) => verse.indexOf(name.toLowerCase().split(' ').at(-1));
  const names = [...dialog.querySelectorAll('[aria-label=Carvings] button')].map(nameOf);
  for (const name of names.sort((one, other) => placeOf(one) - placeOf(other))) choose(name);
}

function goToWater(name) {
  choose(name);
  choose(/^Fish /);
}

/** With nothing left here, she tries a water that is unfinished, or else fishes on for points. */
function moveOn() {
  choose(/^Water:/);
  const unfinished = /^Tier [1-7].*, (\d|1[0-5]) of 16 caught|^Tier 8.*, (\d|1[0-4]) of 16 caught/;
  if (find(unfinished)) return goToWater(unfinished);
  choose('Close');
  choose('Ask the Wisp');
}

function visitRods([, rod], heard) {
  choose('Upgrade');
  choose(new RegExp(`^(Buy|Upgrade) ${rod}`));
  listen().forEach((words) => heard.add(words));
  choose('Fishing');
  act(() => useStage.setState({ drawn: 'lake' }));
}

function tryNextRod() {
  choose('Change rod');
  const rods = screen.getAllByRole('radio');
  fireEvent.click(rods[(rods.findIndex(({ checked }) => checked) + 1) % rods.length]);
  choose('Done');
}

const REPLIES = [
  [/^(Caught|Cursed):/, () => choose('Keep')],
  [/You can afford (\w+)/, visitRods],
  [/([A-Z][\w ]+) is open\. Choose Go deeper/, ([, water]) => (choose('Go deeper'), goToWater(water))],
  [/in the ([\w ]+)\. Choose Waters/, ([, water]) => (choose('Waters'), goToWater(water))],
  [/Choose Change rod/, tryNextRod],
  [/An altar sleeps|sanity is failing|to aim a longer cast/, () => choose('Ask the Wisp')],
  [/Choose (Follow the Wisp|Go there)/, ([, name]) => choose(name)],
  [/to climb\./, () => choose('Climb to the altar')],
  [/Climb down when/, () => choose('Climb down')],
  [/When you are ready, ring the Bell/, () => choose('Ring the Bell')],
  [/Abyss\. Choose Upgrade|Nothing new is left here/, moveOn],
  [/to cast( again)?\./, () => choose(/^CAST/)],
];

/** Plays until the ending opens, and returns everything that she was told. */
export function playByEar(mostHours) {
  vi.stubGlobal('requestAnimationFrame', (frame) => setTimeout(frame, FRAME_MS));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
  render(
    <MemoryRouter initialEntries={['/fishing']}>
      <Link to="/fishing">Fishing</Link>
      <Routes>
        <Route path="/fishing" element={<FishingPage />} />
        <Route path="/rods" element={<RodsPage />} />
      </Routes>
    </MemoryRouter>,
  );
  act(() => useStage.setState({ drawn: 'lake' }));

  const heard = new Set();
  for (let frame = 0; frame < mostHours * FRAMES_PER_HOUR; frame++) {
    pass(FRAME_MS);
    listen().forEach((words) => heard.add(words));
    const [said] = listen();
    const dialog = document.querySelector('dialog');
    if (dialog && find('One more cast')) return [...heard];
    const [words, reply] = REPLIES.find(([words]) => words.test(said)) ?? [];
    if (dialog) answerScroll(dialog);
    else reply?.(said.match(words), heard);
  }
  throw new Error(`After ${mostHours} hours she still hears: ${screen.getByRole('status').textContent}`);
}
