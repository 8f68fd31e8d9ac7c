import { expect, test } from 'vitest';
import { linesOf } from './lines';

async function read(bytes, chunkLength, longest = 100) {
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += chunkLength) yield bytes.subarray(at, at + chunkLength);
  }
  const lines = [];
  for await (const line of linesOf(chunks(), longest)) lines.push(line);
  return lines;
}

test.each(['utf8', 'utf16le'])('lines in %s are whole wherever the chunks end', async (encoding) => {
  const bytes = Buffer.from('\ufeff油分け\r\n \r\none\rtwo\nlast', encoding);
  for (const chunkLength of [1, 2, 3, 7, 1000]) {
    expect(await read(bytes, chunkLength)).toEqual(['油分け', 'one', 'two', 'last']);
  }
});

test('a line too long is cut off, and the next is read', async () => {
  expect(await read(Buffer.from(`${'a'.repeat(50)}\nb`), 4, 10)).toEqual(['a'.repeat(10), 'b']);
});
