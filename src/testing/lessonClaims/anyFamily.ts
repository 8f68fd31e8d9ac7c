import { positionKey, sameMove } from '../../core/puzzle';
import { claim, isWon, reached } from './claim';

const isImpossible = ({ puzzle }) => !reached(puzzle).some((position) => puzzle.isGoal(position));

function stoneOf({ figure }) {
  return figure.props.children.props.position;
}

export const ANY_FAMILY = [
  claim('Won in # moves?!', isWon),
  claim('Won in #, and nothing is shorter', (scene, moves) => isWon(scene, moves) && scene.best.length === +moves),
  claim('wins too, in # by this method', ({ plannedLength }, moves) => plannedLength() === +moves),
  claim('the next # moves? have been made', ({ step, before }, moves) => {
    return step.moves.length === before.at(-1).moves.length + 1 + +moves;
  }),
  claim('reach the goal in # moves?', ({ puzzle, position }, moves) =>
    reached(puzzle, position, +moves).some((one) => puzzle.isGoal(one)),
  ),
  claim('Reach this position in # moves?', ({ puzzle, position, step }, moves) =>
    reached(puzzle, position, +moves)
      .map(positionKey)
      .includes(positionKey(stoneOf(step))),
  ),
  claim('That way takes more than # moves?', ({ puzzle, result, step }, moves) => {
    const near = reached(puzzle, result, moves - 1);
    return !near.map(positionKey).includes(positionKey(stoneOf(step)));
  }),
  claim('Keep your first (\\d+|move)', ({ step, before }, kept) => {
    const { moves } = before.at(-1);
    return step.moves.length === (+kept || 1) && step.moves.every((move, nth) => sameMove(move, moves[nth]));
  }),
  claim('leads back to where you have been', ({ result, history }) => history().includes(positionKey(result))),
  claim('This puzzle is impossible', isImpossible),
];
