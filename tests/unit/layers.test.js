import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function refusals(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.filter(({ ruleId }) => ruleId?.startsWith('no-restricted-'));
}

test.each([
  ['src/game/a.ts', "import '@/save/progress';"],
  ['src/game/a.ts', "import '../play/loop';"],
  ['src/game/a.ts', "await import('@/ui/format');"],
  ['src/game/a.ts', "import 'react';"],
  ['src/game/a.ts', 'Math.random();'],
  ['src/game/a.ts', 'Date.now();'],
  ['src/anatomy/a.ts', "import 'three';"],
  ['src/pages/rods/a.ts', "import '@/render/core/quality';"],
  ['src/chart/a.ts', "import '@/render/core/quality';"],
  ['src/chart/a.ts', "import '@/pages/fishing/Deck';"],
  ['src/app/a.ts', "import '@/scenes/SceneCanvas';"],
  ['src/pages/a.tsx', 'function Cue(): string { return cue; }'],
  ['src/pages/a.ts', 'figure.firstChild.nodeValue = depth;'],
  ['src/scenes/a.ts', "import { Environment } from '@react-three/drei';"],
])('the linter refuses, in %s, %s', async (file, code) => {
  expect(await refusals(file, code)).toHaveLength(1);
});

test('the linter refuses an import that closes a circle', async () => {
  const code = "import { step } from '@/game/step';\nexport const STEP = step.length;\n";
  const [{ messages }] = await eslint.lintText(code, { filePath: 'src/game/clock.ts' });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(['import-x/no-cycle']);
});

test.each([
  ['src/play/a.ts', "import '@/game/step';"],
  ['src/render/a.ts', "import 'three';"],
  ['src/app/a.ts', "await import('@/scenes/SceneCanvas');"],
])('the linter allows, in %s, %s', async (file, code) => {
  expect(await refusals(file, code)).toEqual([]);
});
