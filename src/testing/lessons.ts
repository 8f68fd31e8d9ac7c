import { narratorFor, puzzleOf } from '../families';
import { FAMILY_UI } from '../families/ui';
import { lessonFor } from '../features/learn/lessonFor';
import { LEVELS } from '../levels';
import { Tutor } from '../ui/lesson/tutor';
import { Questions } from '../worker/questions';

// The lessons' buttons listen to the page as soon as they load.
globalThis.addEventListener ??= () => {};

const questions = new Questions();
const known = new Map();

/** A method's lesson needs the solver only for a short cut, which is not worth the wait in a large pond. */
function needsSolver({ id, start }, [way]) {
  return !way || (start.length < 16 && way.turns.length !== LEVELS.find((level) => level.id === id)?.best);
}

/** A puzzle, what its lesson is made from, and `start`, which gives the lesson's steps. */
export async function lessonOf(id) {
  if (known.has(id)) return known.get(id);
  const puzzle = puzzleOf(id);
  const lessons = await FAMILY_UI[puzzle.family].lessons();
  const material = { lessons, ways: puzzle.isGoal(puzzle.start) ? [] : lessons.waysOf(puzzle) };
  if (needsSolver(puzzle, material.ways)) {
    material.answer = await questions.answer(id);
    if (material.answer.kind === 'solvable') material.best = (await questions.solution(id, [])).moves;
  }
  const start = (language = 'en') =>
    lessonFor(new Tutor(puzzle, narratorFor(puzzle, language), language, lessons), material);
  known.set(id, { ...material, puzzle, start });
  return known.get(id);
}
