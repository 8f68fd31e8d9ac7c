/** A link's whole address, for someone else to open. */
export function absolute(link: string): string {
  return location.href.split(/[?#]/)[0] + link;
}

/** Whether a host name, as `location` gives it, leads every device to itself. A file's is empty. */
export function isLocalOnly(hostname: string): boolean {
  return /^(|(.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}
