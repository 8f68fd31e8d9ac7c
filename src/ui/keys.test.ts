import { expect, test } from 'vitest';
import { keyMeant } from './keys';

test.each([
  ['Russian Z', 'я', 'KeyZ', 'z'],
  ['Russian H', 'р', 'KeyH', 'h'],
  ['Russian ?', '?', 'Digit7', '?'],
  ['AZERTY 1', '&', 'Digit1', '1'],
  ['AZERTY 2', 'é', 'Digit2', '2'],
  ['AZERTY Z', 'z', 'KeyW', 'z'],
  ['Dvorak ;', ';', 'KeyZ', ';'],
])('%s', (_, key, code, meant) => {
  expect(keyMeant({ key, code })).toBe(meant);
});
