/**
 * A key's name in lower case. Where a layout has no Latin letter or no digit on it (Russian, Greek, AZERTY's top
 * row, an input method), it is named for its place on the keyboard.
 */
export function keyMeant({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  if (/^([a-z\d?]|Escape)$/i.test(key)) return key.toLowerCase();
  const isLetter = /^(\p{L}|Process)$/u.test(key);
  const [, place] = (isLetter && /^Key(\w)$/.exec(code)) || /^Digit(\d)$/.exec(code) || [];
  return (place ?? key).toLowerCase();
}
