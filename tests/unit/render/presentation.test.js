import { Euler, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { fittedLength, presentationOf } from '@/render/stages/fishing/presentation';

/** A direction of the fish's own, as the eye sees it: x runs across the screen, and z toward the eye. */
function seen(species, ...direction) {
  const { pitch, yaw, roll } = presentationOf(species);
  return new Vector3(...direction).applyEuler(new Euler(pitch, yaw, roll, 'YXZ'));
}

test.each(['giant-manta', 'spotted-eagle-ray', 'thornback-ray', 'european-plaice', 'monkfish'])(
  'a landed %s shows its back, and not its edge',
  (species) => expect(seen(species, 0, 1, 0).z).toBeGreaterThan(0.5),
);

test('an upright fish shows its flank', () => expect(presentationOf('european-perch').roll).toBe(0));

test.each(['giant-manta', 'spotted-eagle-ray'])('a landed %s spans the screen as a pike does', (species) => {
  for (const aspect of [16 / 9, 375 / 667]) {
    const span = fittedLength(presentationOf(species), aspect) * Math.abs(seen(species, 1, 0, 0).x);
    expect(span).toBeGreaterThan(0.9 * fittedLength(presentationOf('northern-pike'), aspect));
  }
});
