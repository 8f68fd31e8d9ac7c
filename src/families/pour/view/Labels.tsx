import { memo, type ReactNode } from 'react';
import { clamp, sum } from '../../../core/numbers';
import type { Picture } from '../../../ui/board/view';
import { useWords } from '../../../ui/preferences';
import { formatAmount } from '../amount';
import type { PourPuzzle } from '../rules';
import { POUR_WORDS } from '../words';
import type { PourLayout } from './layout';
import { labelWidths } from './lengths';

interface Props extends Picture<PourPuzzle> {
  readonly layout: PourLayout;
}

/** The amounts and goals, written on the shelves' fronts. */
export const Labels = memo(function Labels({ puzzle, position, layout }: Props): ReactNode {
  const words = useWords(POUR_WORDS);
  const { vessels, goal } = puzzle.setup;
  const met = puzzle.goalsMet(position);

  function tagOf(vessel: number): string | null {
    if (goal.kind !== 'each')
      return met[vessel] && goal.kind === 'any' ? words.goalTag(formatAmount(position[vessel])) : null;
    const wanted = goal.amounts[vessel];
    return wanted === null ? null : words.goalTag(formatAmount(wanted));
  }

  const fontSizes = labelWidths(puzzle.setup).map((ems, vessel) => layout.placeOf(vessel).box.width / ems);
  const fontSize = clamp(Math.min(...fontSizes), 9, layout.front * 0.4);

  return (
    <div aria-hidden="true">
      {puzzle.spots.map((spot) => {
        const { box, foot } = layout.placeOf(spot);
        const style = { left: box.left, width: box.width, top: foot.y + 8, height: layout.front - 10 };
        const tag = typeof spot === 'number' && tagOf(spot);
        return typeof spot === 'number' ? (
          <div key={spot} className="label" style={style}>
            <kbd>{spot + 1}</kbd>
            <span className="numeral" style={{ fontSize }}>
              {formatAmount(position[spot])}
              <small>/{formatAmount(vessels[spot].capacity)}</small>
            </span>
            <span className={`tag ${met[spot] ? 'met' : ''} ${tag ? '' : 'blank'}`}>
              {met[spot] && '✓ '}
              {tag}
            </span>
          </div>
        ) : (
          <div key={spot} className="label fixture" style={style}>
            {words[spot]}
          </div>
        );
      })}
      {goal.kind !== 'each' && (
        <div className="plaque hanging" style={{ top: layout.curtain / 2 + 3 }}>
          {goal.kind === 'sum' ? words.goalTotal : words.goalAnywhere}
          <b>{(goal.kind === 'sum' ? [goal.total] : goal.amounts).map(formatAmount).join(' · ')}</b>
          {goal.kind === 'sum' && <span>{words.totalNow(formatAmount(sum(position)))}</span>}
        </div>
      )}
    </div>
  );
});
