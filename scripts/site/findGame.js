// Inlined at the end of every built page. A host may send a page for an address at any depth, where its relative
// links lead nowhere, so this finds the game's folder and loads the game from there.
const template = document.querySelector('template');
const tags = [...(template?.content ?? document.head).querySelectorAll('link, script')];
const entry = tags.find((tag) => tag.matches('script'));
const styles = tags.find((tag) => tag.rel === 'stylesheet');
const linkOf = (tag) => (tag === entry ? 'src' : 'href');
const within = (folder, tag) => new URL(tag.getAttribute(linkOf(tag)), location.origin + folder).href;

function follow(folder, tag, handlers) {
  // A script that has failed never runs again, and nor does its clone.
  const copy = document.createElement(tag.localName);
  for (const { name, value } of tag.attributes) copy.setAttribute(name, value);
  copy[linkOf(tag)] = within(folder, tag);
  tag.remove();
  document.head.append(Object.assign(copy, handlers));
}

function load(folder, onerror) {
  // A style sheet that a script adds holds nothing back, so the game is made to wait for it.
  follow(folder, styles, { onerror, onload: () => follow(folder, entry, { onerror }) });
  for (const tag of tags) if (tag !== styles && tag !== entry) follow(folder, tag);
}

function giveUp() {
  document.getElementById('root').textContent =
    'Cast Into the Deep could not be loaded. Check your connection, then reload the page: your catches are safe.';
}

async function search() {
  let folder = '';
  for (const name of location.pathname.split('/')) {
    folder += `${name}/`;
    const response = await fetch(within(folder, styles)).catch(() => null);
    // Some hosts answer every address with a page.
    if (response?.ok && response.headers.get('content-type')?.includes('css')) return load(folder, giveUp);
  }
  giveUp();
}

if (!template) entry.onerror = search;
else if (template.id === 'route') load(location.pathname.replace(/[^/]+\/?(index\.html)?$/, ''), search);
else search();
