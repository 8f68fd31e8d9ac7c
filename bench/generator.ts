import { DIFFICULTIES } from '../src/core/recipe';
import { FAMILIES } from '../src/families';
import { generate } from '../src/generator/generator';
import { finish } from '../src/solver/search';
import { check, checkAtMost, median } from './report';

const WANTED = { pour: 100, leap: 25 };

/** As a player would ask for them, each one passing over all those before it. `unit` is the solver's T. */
export async function benchGenerator(unit: number): Promise<void> {
  for (const { name: family, methods } of FAMILIES.filter(({ recipes }) => recipes)) {
    const byHand = (await methods?.())?.default;
    for (const difficulty of DIFFICULTIES) {
      const known: string[] = [];
      const times: number[] = [];
      while (known.length < WANTED[family]) {
        const start = performance.now();
        const order = { wish: { family, difficulty }, seed: String(known.length), known, last: known.at(-1) };
        known.push(finish(generate(order, byHand)).id);
        times.push(performance.now() - start);
      }
      const different = new Set(known).size;
      const name = `${known.length} ${difficulty} ${family} puzzles`;
      check(`${name} all differ`, String(different), different === known.length);
      checkAtMost('      the slowest, in T', Math.max(...times) / unit, 2.5, `median ${median(times).toFixed(0)} ms`);
    }
  }
}
