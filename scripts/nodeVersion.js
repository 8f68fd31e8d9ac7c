/** Whether a version meets a range made of `^A.B.C` and `>=A.B.C` joined by `||`. It runs before any package is installed. */
export function meets(version, range) {
  const [major, minor] = version.split('.').map(Number);
  return range.split('||').some((part) => {
    const [leastMajor, leastMinor] = part.match(/\d+/g).map(Number);
    return major === leastMajor ? minor >= leastMinor : major > leastMajor && part.includes('>=');
  });
}
