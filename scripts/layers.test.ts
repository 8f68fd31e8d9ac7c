import { expect, test } from 'vitest';
import { ALLOWED, filesImportedBy, findCircle, forbiddenImports } from './layers.js';

test.each([
  ['levels/daily.ts', "import { x } from '../worker/client';"],
  ['cli/main.ts', "import type { X } from '../worker/questions';"],
  ['families/pour/rules.ts', "export { x } from '../leap/rules';"],
  ['families/pour/board/Scene.tsx', "import { x } from '../../leap/board';"],
  ['families/pour/rules.ts', "import { x } from './board/layout';"],
  ['app/App.tsx', "const x = import('../families/pour/rules');"],
  ['app/App.tsx', "import { x } from '../solver/solve';"],
  ['app/App.tsx', 'const x = import(name);'],
  ['solver/solve.ts', "import { x } from 'react';"],
  ['core/game.ts', "type X = import('../i18n/dictionary').Language;"],
  ['ui/Button.tsx', "import { x } from '../save/progress';"],
  ['save/progress.ts', "import { x } from '../../scripts/layers.js';"],
  ['features/share/ShareDialog.tsx', "import { x } from '../play/words';"],
  ['features/classroom/model/set.ts', "import { x } from 'react';"],
  ['shell/Header.tsx', "import { x } from '../families/pour';"],
  ['unlisted/file.ts', "import { x } from '../core/game';"],
])('%s may not have: %s', (path, code) => {
  expect(forbiddenImports(path, code)).toHaveLength(1);
});

test('a screen may name the solver’s types, and a view its own family', () => {
  expect(forbiddenImports('features/search/Graph.tsx', "import type { X } from '../../solver/survey';")).toEqual([]);
  expect(forbiddenImports('families/pour/board/Scene.tsx', "import { x } from '../rules';")).toEqual([]);
});

test('a circle of types is found', () => {
  const sources = new Map([
    ['core/one.ts', "import type { X } from '../ui';"],
    ['ui/index.ts', "export type { Y } from '../core/one';"],
  ]);
  const circle = findCircle([...sources.keys()], (path) => filesImportedBy(path, sources));
  expect(circle).toEqual(['core/one.ts', 'ui/index.ts', 'core/one.ts']);
});

test('the layers themselves make no circle', () => {
  const below = (layer) => (ALLOWED[layer] ?? []).map((name) => name.replace('type ', ''));
  expect(findCircle(Object.keys(ALLOWED), below)).toBeNull();
});
