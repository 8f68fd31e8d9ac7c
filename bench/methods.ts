import { familyOf, puzzleOf } from '../src/families';
import { LEVELS } from '../src/levels';
import DAILIES from '../src/levels/dailies.json';
import { solve } from '../src/library';
import { check, median } from './report';

/** Counts the puzzles that a method wins, and compares each method's lengths with the best. */
async function compare(name: string, puzzles: readonly { id: string; best: number }[], least: number): Promise<void> {
  const ratios = new Map<string, number[]>();
  for (const { id, best } of puzzles) {
    const puzzle = puzzleOf(id);
    const way = (await familyOf(puzzle).methods?.())?.default.waysOf(puzzle).at(0);
    if (way) ratios.set(way.method, [...(ratios.get(way.method) ?? []), way.turns.length / best]);
  }
  const won = [...ratios.values()].flat().length;
  check(`a method wins at least ${least} of the ${puzzles.length} ${name}`, String(won), won >= least);
  for (const [method, all] of ratios) {
    const shortest = all.filter((ratio) => ratio === 1).length;
    const lengths = `median ${median(all).toFixed(2)} × the best, at worst ${Math.max(...all).toFixed(2)}`;
    console.log(`        ${method}: ${all.length} won, ${shortest} in the fewest moves; ${lengths}`);
  }
}

export async function benchMethods(): Promise<void> {
  const dailies = DAILIES.map((id) => {
    const solved = solve(id);
    return { id, best: ('optimal' in solved && solved.optimal) || Number.NaN };
  });
  await compare('levels', LEVELS, 50);
  await compare('dailies', dailies, Math.ceil(0.85 * dailies.length));
}
