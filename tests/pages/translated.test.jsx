import { act, fireEvent, render, screen } from '@testing-library/react';
import { Suspense } from 'react';
import { Link, MemoryRouter } from 'react-router-dom';
import { expect, test } from 'vitest';
import { TypedName } from '@/pages/fishing/catch/TypedName';
import { hook, land, openLake, region, until } from './lake.jsx';

/** Does what Chrome's translator does: each text node, even a lone space, is swapped for a new element. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ parentElement }) => !parentElement.closest('font, [translate=no]')))
    text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
}

const spread = { id: 'spread' };

// prettier-ignore
test.each([
  ['words beside a figure', (n) => <p>{n} fish</p>],
  ['words beside an element', (n) => <p><b>Kept:</b> {n}</p>],
  ['words that come and go', (n) => <p><i />{n === 1 && 'new'}</p>],
  ['an element put before words', (n) => <p>{n === 1 && <b>New</b>}perch</p>],
  ['an element put before a space', (n) => <p>{n === 1 && <b>New</b>} <b>perch</b></p>],
  ['words that give way to an element', (n) => <p>{n === 1 ? <b>one</b> : 'none'}</p>],
  ['a fragment', (n) => <p>{n === 1 ? <b>one</b> : <>{n}</>}</p>],
  ['a suspense boundary', (n) => <p><Suspense>{n}</Suspense></p>],
  ['a list of words', (n) => <p><i />{['a', 'b', 'c'].slice(n)}</p>],
  ["a library's component", (n) => <Link to="/">Tier {n}<i /></Link>],
  ['a key after a spread', (n) => <p {...spread} key="a">{n} fish</p>],
  ['drawn words', (n) => <svg><text><tspan>Tier</tspan> {n}</text></svg>],
])('translated, %s read as they would untranslated', (_, view) => {
  const show = (n) => render(view(n), { wrapper: MemoryRouter });
  const translated = show(0);
  for (const n of [1, 2, 0]) {
    translate();
    translated.rerender(view(n));
    expect(translated.container.textContent).toBe(show(n).container.textContent);
  }
});

test('a sentence reaches the translator whole', () => {
  const { container } = render(
    <p>
      {3} of {16} caught{false}
    </p>,
  );
  expect([...container.firstChild.childNodes].map(({ data }) => data)).toEqual(['3 of 16 caught']);
});

test('a control keeps the focus while the words around it change', () => {
  const view = (words) => (
    <p>
      {words}
      {words}
      <button />
      {words}
    </p>
  );
  const { rerender } = render(view(null));
  act(() => screen.getByRole('button').focus());
  rerender(view('now'));
  expect(screen.getByRole('button')).toHaveFocus();
});

test("a catch's name is offered as one text once it has been typed", () => {
  render(<TypedName name="Brown trout" />);
  // jsdom has no AnimationEvent, so React listens for the prefixed name.
  fireEvent(screen.getByRole('heading').lastChild, new Event('webkitAnimationEnd', { bubbles: true }));
  translate();
  expect(screen.getByText('Brown trout').tagName).toBe('FONT');
});

test('a translated fight gives each cue, and is won by them', () => {
  openLake();
  translate();
  hook();
  translate();
  until(({ hooked }) => hooked.cue === 'release');
  until(() => /release/.test(region('Fight').textContent));
  translate();
  land();
});
