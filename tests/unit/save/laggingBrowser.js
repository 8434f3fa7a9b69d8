import { vi } from 'vitest';
import { SAVE_KEY } from '@/save/storage';
import { SaveSync } from '@/save/SaveSync';

/**
 * A tab in a process of its own, with `localStorage` as Chromium keeps it: the process reads and writes a copy, each
 * write travels to the browser and on to every process, and an event follows. The test decides when each leg ends.
 */
class Process {
  outbox = [];
  inbox = [];
  events = [];
  /** How many of the next tries at storage will fail, and whether reads fail too. */
  fault = { tries: 0, blocked: false };

  constructor(browser, id) {
    this.browser = browser;
    this.copy = new Map(browser.disk);
    this.tab = new SaveSync(id);
    this.sync();
  }

  sync() {
    const failing = this.fault.tries-- > 0;
    vi.stubGlobal('localStorage', {
      getItem: (key) => {
        if (failing && this.fault.blocked) throw new DOMException('', 'SecurityError');
        return this.copy.get(key) ?? null;
      },
      setItem: (key, text) => {
        if (failing) throw new DOMException('', 'QuotaExceededError');
        if (this.copy.get(key) !== text) this.outbox.push({ key, text, from: this });
        this.copy.set(key, text);
      },
      removeItem: (key) => {
        if (this.copy.get(key)) this.outbox.push({ key, text: null, from: this });
        this.copy.delete(key);
      },
    });
    this.shown = this.tab.sync();
    if (this.shown.damage)
      throw new Error(`Crossed writes were taken for damage: ${this.shown.damage.cause}`);
  }

  commit(operation) {
    this.tab.change(operation);
    this.sync();
  }

  send() {
    for (const write of this.outbox.splice(0)) {
      this.browser.disk.set(write.key, write.text);
      for (const { inbox } of this.browser.tabs) inbox.push(write);
    }
  }

  receive() {
    while (this.inbox.length > 0) {
      const { key, text, from } = this.inbox.shift();
      if (from === this) continue;
      const overtaken = [...this.inbox, ...this.outbox].some((own) => own.from === this && own.key === key);
      if (!overtaken) this.copy.set(key, text);
      if (key === SAVE_KEY) return void this.events.push(text);
    }
  }

  hear() {
    if (this.events.length === 0) return;
    this.tab.hear(SAVE_KEY, this.events.shift());
    this.sync();
  }

  retry() {
    if (this.shown.trouble) this.sync();
  }

  get busy() {
    return this.outbox.length + this.inbox.length + this.events.length > 0 || this.shown.trouble;
  }
}

const MOST_ROUNDS = 500;

export class LaggingBrowser {
  tabs = [];
  opened = 0;

  constructor(saveText) {
    this.disk = new Map([[SAVE_KEY, saveText]]);
  }

  open() {
    const tab = new Process(this, `tab-${++this.opened}`);
    this.tabs.push(tab);
    return tab;
  }

  /** What it has written still arrives, but it hears nothing more. */
  close(tab) {
    tab.retry();
    tab.send();
    this.tabs = this.tabs.filter((each) => each !== tab);
  }

  /** Lets everything arrive, and returns the state that is then stored. */
  settle() {
    for (let round = 0; this.tabs.some(({ busy }) => busy); round++) {
      if (round === MOST_ROUNDS) throw new Error('The tabs never stop answering each other.');
      for (const leg of ['send', 'receive', 'hear', 'retry']) this.tabs.forEach((tab) => tab[leg]());
    }
    return JSON.parse(this.disk.get(SAVE_KEY)).state;
  }
}
