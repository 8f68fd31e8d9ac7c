// JSON, deflated, checksummed and written in base 32: letters and digits survive any mail, chat or form.
import { base32nopad } from '@scure/base';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { fail, ok, type Result } from '../../../core/result';

export const LONGEST_CODE = 30_000;
export const MOST_UNPACKED = 100_000;

const CHECK_BYTES = 4;
/** Inflating makes data at most about a thousand times larger, so in slices this small it passes the limit by little. */
const SLICE_BYTES = 128;

export type EnvelopeFault = 'damaged' | 'tooLarge';

/** FNV-1a. It catches accidents, not forgers. */
function checksum(bytes: Uint8Array): Uint8Array {
  const hash = bytes.reduce((sofar, byte) => Math.imul(sofar ^ byte, 0x01000193), 0x811c9dc5);
  return Uint8Array.of(hash >>> 24, hash >>> 16, hash >>> 8, hash);
}

/** A short name that depends on the value alone. */
export function fingerprint(value: unknown): string {
  return base32nopad.encode(checksum(strToU8(JSON.stringify(value))));
}

/** Writes any text in the letters and digits of base 32. */
export function spell(text: string): string {
  return base32nopad.encode(strToU8(text));
}

/** Null for letters that `spell` cannot have written. */
export function unspell(letters: string): string | null {
  try {
    return strFromU8(base32nopad.decode(letters));
  } catch {
    return null;
  }
}

export function pack(value: unknown): string {
  const deflated = deflateSync(strToU8(JSON.stringify(value)), { level: 9 });
  return base32nopad.encode(Uint8Array.from([...checksum(deflated), ...deflated]));
}

/** Null as soon as it has grown past the limit. */
function inflate(deflated: Uint8Array): string | null {
  const whole = new Uint8Array(MOST_UNPACKED);
  let length = 0;
  const stream = new Inflate((part) => {
    if (length + part.length <= MOST_UNPACKED) whole.set(part, length);
    length += part.length;
  });
  for (let at = 0; at < deflated.length; at += SLICE_BYTES) {
    stream.push(deflated.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= deflated.length);
    if (length > MOST_UNPACKED) return null;
  }
  return strFromU8(whole.subarray(0, length));
}

export function unpack(letters: string): Result<unknown, EnvelopeFault> {
  if (letters.length > LONGEST_CODE) return fail('tooLarge');
  try {
    const bytes = base32nopad.decode(letters.toUpperCase());
    const deflated = bytes.subarray(CHECK_BYTES);
    if (checksum(deflated).some((byte, index) => byte !== bytes[index])) return fail('damaged');
    const json = inflate(deflated);
    return json === null ? fail('tooLarge') : ok(JSON.parse(json));
  } catch {
    return fail('damaged');
  }
}
