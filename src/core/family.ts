/** Every registry is a record over these, so a family that one of them lacks does not compile. */
export const FAMILIES = ['pour', 'leap'] as const;

export type Family = (typeof FAMILIES)[number];

export function isFamily(name: string): name is Family {
  return FAMILIES.some((family) => family === name);
}
