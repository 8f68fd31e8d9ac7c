import { expect, test } from 'vitest';
import { engines } from '../package.json';
import { meets } from './nodeVersion.js';

test('Node is admitted only where the build and the tests run on it', () => {
  const versions = ['18.20.0', '20.18.3', '20.19.0', '21.7.0', '22.11.0', '22.12.0', '23.5.0', '24.0.0', '26.1.0'];
  expect(versions.filter((version) => meets(version, engines.node))).toEqual([
    '20.19.0',
    '22.12.0',
    '24.0.0',
    '26.1.0',
  ]);
});
