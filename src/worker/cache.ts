import { sum } from '../core/numbers';
import { hashOf } from '../solver/keySet';
import type { Winnable } from '../solver/wholeGraph';

/** Erase progress finds it by the game's name at its start. */
const CACHE = 'pour-and-leap-solved';
/** Part of each entry's checksum. Raise it when the keys or the pruning change, so that old entries are ignored. */
const FORMAT = 1;
const MOST_ENTRIES = 8;
export const MOST_ENTRY_BYTES = 2_000_000;

function addressOf(id: string): string {
  return `solved/${id}`;
}

function checksum(id: string, body: Int32Array): number {
  return hashOf(Int32Array.of(FORMAT, hashOf(Int32Array.from(id, (letter) => letter.charCodeAt(0))), hashOf(body)));
}

/** A checksum, and then each layer after its length. */
function encode(id: string, winnable: Winnable): Int32Array<ArrayBuffer> {
  const words = new Int32Array(1 + sum(winnable.map((layer) => 1 + layer.length)));
  let at = 1;
  for (const layer of winnable) {
    words[at] = layer.length;
    words.set(layer, at + 1);
    at += 1 + layer.length;
  }
  words[0] = checksum(id, words.subarray(1));
  return words;
}

function decode(id: string, words: Int32Array): Winnable | null {
  if (words[0] !== checksum(id, words.subarray(1))) return null;
  const winnable = [];
  for (let at = 1; at < words.length; at += 1 + words[at]) winnable.push(words.subarray(at + 1, at + 1 + words[at]));
  return winnable;
}

/** Null if nothing sound is kept, or the browser has no cache to offer, as on a plain http address. */
export async function loadWinnable(id: string): Promise<Winnable | null> {
  try {
    const entry = await (await caches.open(CACHE)).match(addressOf(id));
    return entry ? decode(id, new Int32Array(await entry.arrayBuffer())) : null;
  } catch {
    return null;
  }
}

/** Stores a search for later visits, and deletes the oldest entries beyond the limit. */
export async function keepWinnable(id: string, winnable: Winnable): Promise<void> {
  try {
    const cache = await caches.open(CACHE);
    await cache.put(addressOf(id), new Response(encode(id, winnable)));
    for (const oldest of (await cache.keys()).slice(0, -MOST_ENTRIES)) await cache.delete(oldest);
  } catch {
    // The next visit will search again.
  }
}
