import { DIFFICULTIES } from '../src/core/recipe';
import { FAMILIES } from '../src/families';
import { generate } from '../src/generator/generator';
import { finish } from '../src/solver/search';
import { check, median } from './report';

const WANTED = { pour: 100, leap: 25 };

/** As a player would ask for them, each one passing over all those before it. */
export async function benchGenerator(): Promise<void> {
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
      check(
        `${known.length} different ${difficulty} ${family} puzzles, each in under a second`,
        `${different} differ; median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)}`,
        different === known.length && Math.max(...times) < 1000,
      );
    }
  }
}
