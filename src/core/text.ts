export const LONGEST_FIELD = 500;
export const LONGEST_ROUTE = 200_000;
export const LONGEST_LINK = 200_000;

/** Turns full-width and other look-alike characters into plain ones, and drops the invisible. */
export function plainText(text: string): string {
  return text
    .replace(/[¼-¾⅐-⅞]/g, '\u2064$&') // Or "2½" would come out as "21⁄2".
    .normalize('NFKC')
    .replace(/(?!\u2064)[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replace(/[‐-―−ー](?<![ァ-ヶ]ー)/g, '-')
    .replace(/\r\n?/g, '\n');
}

/** Windows editors and shells may save as UTF-16. A byte-order mark or a zero byte gives it away. */
export function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if (bytes[0] === 0xff || bytes[1] === 0) return 'utf-16le';
  return bytes[0] === 0xfe || bytes[0] === 0 ? 'utf-16be' : 'utf-8';
}
