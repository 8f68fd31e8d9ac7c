import { expect, test } from 'vitest';
import { forbiddenImports } from './layers.js';

test.each([
  ['levels/daily.ts', "import { x } from '../worker/client';"],
  ['cli/main.ts', "import type { X } from '../worker/questions';"],
  ['families/pour/rules.ts', "export { x } from '../leap/rules';"],
  ['families/pour/view/Scene.tsx', "import { x } from '../../leap/view';"],
  ['families/pour/rules.ts', "import { x } from './view/layout';"],
  ['screens/App.tsx', "const x = import('../families/pour/rules');"],
  ['screens/App.tsx', "import { x } from '../solver/solve';"],
  ['screens/App.tsx', 'const x = import(name);'],
  ['solver/solve.ts', "import { x } from 'react';"],
  ['core/game.ts', "type X = import('../i18n/language').Language;"],
  ['ui/Button.tsx', "import { x } from '../store/progress';"],
  ['store/progress.ts', "import { x } from '../../scripts/layers.js';"],
  ['unlisted/file.ts', "import { x } from '../core/game';"],
])('%s may not have: %s', (path, code) => {
  expect(forbiddenImports(path, code)).toHaveLength(1);
});

test('a screen may name the solver’s types, and a view its own family', () => {
  expect(forbiddenImports('screens/App.tsx', "import type { X } from '../solver/survey';")).toEqual([]);
  expect(forbiddenImports('families/pour/view/Scene.tsx', "import { x } from '../rules';")).toEqual([]);
});
