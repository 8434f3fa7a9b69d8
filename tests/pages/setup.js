import '@testing-library/jest-dom/vitest';
import { cleanup } from '@testing-library/react';
import { afterEach } from 'vitest';
import { startSave } from '@/save/start';

// jsdom has no layout, media queries, canvas or modal dialogs. The browser tests cover those.
window.matchMedia = (media) => ({ media, matches: false, addEventListener() {}, removeEventListener() {} });
window.ResizeObserver = window.IntersectionObserver = class {
  observe() {}
  unobserve() {}
  disconnect() {}
};
window.scrollTo = Element.prototype.scrollIntoView = () => {};
HTMLCanvasElement.prototype.getContext = () => null;
HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};
HTMLDialogElement.prototype.close = function () {
  this.open = false;
  this.dispatchEvent(new Event('close'));
};

// Unlike a browser, Testing Library drops the spaces at the ends of an inline element when it works out a name.
document.head.insertAdjacentHTML('beforeend', '<style>text-run { display: inline-block }</style>');

startSave();
(await import('@/play/startDevices')).startDevices();
afterEach(cleanup);
