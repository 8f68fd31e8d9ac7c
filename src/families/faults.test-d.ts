// Checked by `npm run types`, and never run.
import type { Fault, Obstacle } from '../core/result';
import { tell } from '../i18n/dictionary';

export const sound: Fault = ['textTooLong', 500];
// @ts-expect-error A misspelt key.
export const misspelt: Fault = ['textToLong', 500];
// @ts-expect-error Wrong facts.
export const wrongFacts: Fault = ['textTooLong', 'many'];
// @ts-expect-error A fault is no obstacle.
export const misplaced: Obstacle = ['noStart'];
// @ts-expect-error These words need a fact.
tell({ moves: (count: number) => `${count}` }, ['moves']);
