/** A link's whole address, for someone else to open. */
export function absolute(link: string): string {
  return location.href.split(/[?#]/)[0] + link;
}
