import type { Measures } from './measures';
import { quantile } from './trial';

type Columns<Row> = Record<string, (row: Row) => string | number>;

const percent = (rate: number): string => `${Math.round(100 * rate)}%`;
const spreadOf = (values: number[]): string =>
  [0, 0.5, 1].map((share) => Math.round(quantile(values, share))).join(' / ');

/** In Markdown, so that docs/balance.md can quote it. `columns` maps each heading to its cell. */
function printTable<Row>(title: string, rows: Row[], columns: Columns<Row>): void {
  const lines = [
    Object.keys(columns),
    ...rows.map((row) => Object.values(columns).map((cellOf) => String(cellOf(row)))),
  ];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const rule = widths.map((width) => '-'.repeat(width));
  console.log(`\n${title}\n`);
  for (const cells of lines.toSpliced(1, 0, rule))
    console.log(`| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
}

const rates = <Name extends string>(...names: Name[]): Columns<Record<Name, number>> =>
  Object.fromEntries(names.map((name) => [name, (row) => percent(row[name])]));

export function printTables(measures: Measures): void {
  const { tiers, sizes, descents, night, campaigns, longGames, leviathan, extras } = measures;
  printTable('Fish landed', tiers, {
    tier: (row) => row.tier,
    'reader: ordinary / prize': (row) => `${percent(row.reader)} / ${percent(row.prize.reader)}`,
    'angler: ordinary / prize': (row) => `${percent(row.angler)} / ${percent(row.prize.angler)}`,
    'seconds: reader / angler': ({ seconds }) =>
      `${seconds.reader.toFixed(1)} / ${seconds.angler.toFixed(1)}`,
    ...rates('newcomer', 'assist'),
  });
  printTable('Fish landed without reading them', tiers, {
    tier: (row) => row.tier,
    'one direction held, against none': (row) => percent(row.leaning),
    threshold: (row) => percent(row.threshold.rate),
    blind: (row) => percent(row.blind.rate),
    'best threshold': (row) => row.threshold.setting,
    'best rhythm': (row) => row.blind.setting,
  });
  printTable('Size', [sizes], {
    'under 150 g, seconds': (row) => row.minnowSeconds.toFixed(1),
    'over 150 kg, seconds': (row) => row.giantSeconds.toFixed(1),
    'its longest run, metres': (row) => row.run.toFixed(1),
  });
  printTable('Fish hooked', descents, {
    tier: (row) => row.tier,
    newcomer: (row) => percent(row.newcomer),
    'seconds to a bite': (row) => row.biteSeconds.toFixed(1),
    'angler, any fish': (row) => percent(row.angler),
    'angler, a picky one': (row) => percent(row.anglerPicky),
    'waiting, a rare one': (row) => percent(row.idleRare),
  });
  printTable('The night', night, {
    tier: (row) => row.tier,
    'angler, points a minute: fresh / in dread': ({ pay }) =>
      `${Math.round(pay.fresh)} / ${Math.round(pay.dread)}`,
    gain: ({ pay }) => percent(pay.dread / pay.fresh - 1),
    'beats the shadow: angler': ({ beats }) => percent(beats.angler),
    reader: ({ beats }) => percent(beats.reader),
    erring: ({ beats }) => percent(beats.erring),
  });
  printTable('Campaigns', campaigns, {
    'buying order': (row) => row.order,
    species: (row) => row.species,
    catches: (row) => row.catches.length,
    hours: (row) => row.hours.toFixed(1),
    'first upgrade': (row) => `catch ${row.firstUpgrade}`,
    'tier 2 open': (row) => `${(row.opened[2] / 60).toFixed(1)} min`,
    'seconds to a bite: least / median / most': (row) =>
      spreadOf(row.catches.flatMap(({ waited }) => waited ?? [])),
  });
  printTable('The long game', longGames, {
    after: (row) => row.order,
    dread: (row) => (row.keepsSane ? 'kept out of' : 'fished through'),
    'least sanity': (row) => row.leastSanity,
    'marks at 128': (row) => row.held,
    'marks left': (row) => row.left,
    catches: (row) => row.catches,
    hours: (row) => row.hours.toFixed(1),
    'most catches without a mark': (row) => row.longestDrought,
  });
  printTable('The Leviathan', leviathan, {
    rod: (row) => row.rod,
    way: (row) => row.way,
    ...rates('angler', 'reader', 'blind'),
    'seconds: least / median / most': (row) => spreadOf(row.seconds),
    'waters won in': (row) => row.waters,
    'deepest, m': (row) => Math.round(row.deepestM),
  });
  if (!extras) return;
  const { people, rods, anchor } = extras;
  printTable('Fish landed by imperfect players', people, {
    tier: (row) => row.tier,
    ...rates('late', 'slow', 'erring'),
  });
  printTable('The late rods in tier 8', rods, {
    rod: (row) => row.rod,
    'median seconds': (row) => row.seconds.toFixed(1),
    ...rates('erring', 'slow'),
  });
  printTable('A bluefin tuna in tier 6', anchor, {
    anchor: (row) => (row.anchor ? 'down' : 'up'),
    'median seconds': (row) => row.seconds.toFixed(1),
    'metres towed': (row) => row.towed.toFixed(1),
    ...rates('erring'),
  });
}
