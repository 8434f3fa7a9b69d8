import { sampleState } from '../sampleSaves.js';
import { importSource } from '../source.js';
import { against, median, ratioOf } from './figures.js';

const CAMPAIGN_FISH = 300;
const TIMES = 10;
const RUNS = 21;

function msOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Opening is reading and checking the text. Saving a catch does that too, then records it and writes the text. */
export async function savingRows() {
  const { parseSave } = await importSource('save/parse.ts');
  const { recordCatch } = await importSource('save/operations.ts');
  const { formatSave } = await importSource('save/schema.ts');
  function save(text) {
    const { progress, envelope } = parseSave(text).save;
    return formatSave(recordCatch(progress.tank[0], 12)(progress), envelope);
  }

  const texts = [TIMES, 1].map((times) =>
    formatSave(sampleState({ fish: times * CAMPAIGN_FISH, species: 128 }), {}),
  );
  function rowOf(work) {
    const pairs = Array.from({ length: RUNS }, () => texts.map((text) => msOf(() => work(text))));
    return {
      ms: Number(median(pairs.map(([large]) => large)).toFixed(1)),
      [`times ${CAMPAIGN_FISH} fish`]: against(ratioOf(pairs), TIMES),
    };
  }
  const fish = TIMES * CAMPAIGN_FISH;
  return { [`open a save of ${fish} fish`]: rowOf(parseSave), [`save a catch among ${fish}`]: rowOf(save) };
}
