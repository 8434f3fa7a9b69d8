/** At an interval of one byte every allocation is listed, with its own size. */
const SAMPLING = {
  samplingInterval: 1,
  includeObjectsCollectedByMajorGC: true,
  includeObjectsCollectedByMinorGC: true,
};
/** What V8 takes for a fraction that it has to box. */
const BOXED_NUMBER_BYTES = 12;
/** The game's file of three holds React Three Fiber too. The baseline is built as one file, nearly all of it three. */
const THREE_SCRIPT = /\/(three|baseline)-/;

function ownerOf(url) {
  if (!url.includes('/assets/')) return 'bench';
  return THREE_SCRIPT.test(url) ? 'three' : 'game';
}

/** Says whose each node of the profile is. What a built-in allocates is its caller's. */
function noteOwners({ id, callFrame: { url, lineNumber }, children }, owners, caller) {
  const owner = lineNumber < 0 ? caller : ownerOf(url);
  owners.set(id, owner);
  for (const child of children) noteOwners(child, owners, owner);
  return owners;
}

/** The bytes allocated while `act` runs: by three, and by the game's code as boxed numbers and as anything else. */
export async function sampleAllocations(page, act) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.startSampling', SAMPLING);
  await act();
  const { profile } = await devtools.send('HeapProfiler.stopSampling');
  const owners = noteOwners(profile.head, new Map());
  const bytes = { three: 0, numbers: 0, objects: 0 };
  for (const { nodeId, size } of profile.samples) {
    const owner = owners.get(nodeId);
    if (owner === 'three') bytes.three += size;
    if (owner === 'game') bytes[size === BOXED_NUMBER_BYTES ? 'numbers' : 'objects'] += size;
  }
  return bytes;
}
