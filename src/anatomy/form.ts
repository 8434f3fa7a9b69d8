import { PLANS } from './plans';
import { FORMS } from './species';
import type { Entry, Form, Plan } from './types';

type Tree = Record<string, unknown>;

const DEFAULTS: Plan = {
  section: { back: 1.9, belly: 2.1, pear: 0.05 },
  mouth: { gape: 1.2, jut: 0, lip: 0.42, maxilla: 0.9 },
  gill: { cover: true },
  eye: { iris: '#c9a24a' },
  skin: { metal: 0.55, roughness: 0.36, lateralLine: [0.35, 0.15, 0.02, 0] },
  swim: { amplitude: 0.7, wavelength: 0.95, beats: 1 },
  marks: [],
  fins: {},
  attachments: [],
};

const REQUIRED = ['profile', 'mouth.corner', 'eye.x', 'eye.y', 'eye.radius', 'gill.x', 'skin.shading'];
const REQUIRED_OF_FINS = ['level', 'length', 'angle', 'rays'];

const isTree = (value: unknown): value is Tree =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function merge(base: Tree, override: Tree): Tree {
  const merged = { ...base };
  for (const [key, value] of Object.entries(override)) {
    const inherited = base[key];
    merged[key] = isTree(value) ? merge(isTree(inherited) ? inherited : {}, value) : value;
  }
  return Object.fromEntries(Object.entries(merged).filter(([, value]) => value !== null));
}

const valueAt = (tree: Tree, path: string): unknown =>
  path.split('.').reduce<unknown>((branch, key) => (isTree(branch) ? branch[key] : undefined), tree);

/** The defaults, then the plan, then the entry. Throws if they leave out something that every fish needs. */
export function resolveForm(id: string, plan: Plan, entry: Entry): Form {
  const { all, ...ownFins } = entry.fins ?? {};
  const base = merge(DEFAULTS, plan);
  const slots = Object.keys({ ...(base.fins as Tree), ...ownFins });
  const styled = merge(base, { fins: Object.fromEntries(slots.map((slot) => [slot, all ?? {}])) });
  const form = merge(styled, { ...entry, fins: ownFins, id });
  const finPaths = Object.keys(form.fins as Tree).flatMap((slot) =>
    REQUIRED_OF_FINS.map((key) => `fins.${slot}.${key}`),
  );
  const missing = [...REQUIRED, ...finPaths].filter((path) => valueAt(form, path) === undefined);
  if (missing.length > 0) throw new Error(`The anatomy of "${id}" lacks ${missing.join(', ')}`);
  return form as unknown as Form;
}

export const hasForm = (id: string): boolean => Object.hasOwn(FORMS, id);

export function formOf(id: string): Form {
  if (!hasForm(id)) throw new Error(`No anatomy is described for the species "${id}"`);
  const entry = FORMS[id];
  if (!Object.hasOwn(PLANS, entry.plan))
    throw new Error(`"${id}" names an unknown body plan, "${entry.plan}"`);
  return resolveForm(id, (PLANS as Record<string, Plan>)[entry.plan], entry);
}
