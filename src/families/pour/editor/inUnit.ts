import type { Narrator } from '../../../core/narrator';

/** Japanese and Chinese sentences give every amount in 升. The editor's give it in the unit that was typed. */
export function inUnit(narrator: Narrator, unit = '升'): Narrator {
  return {
    ...narrator,
    obstacle: narrator.obstacle?.replaceAll('升', unit) ?? null,
    spot: (position, spot) => narrator.spot(position, spot).replaceAll('升', unit),
  };
}
