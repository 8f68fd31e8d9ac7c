import type { MotionValue } from 'framer-motion';
import { type ReactNode, useSyncExternalStore } from 'react';
import { sum } from '../../../core/numbers';
import type { Position } from '../../../core/puzzle';
import type { Picture } from '../../../ui/board/view';
import { useWords } from '../../../ui/preferences';
import { formatAmount } from '../rules/amount';
import type { PourPuzzle } from '../rules/puzzle';
import { wantedAmounts } from '../rules/setup';
import { POUR_WORDS } from '../words/words';
import type { PourLayout } from './layout';
import { capacityFont, plaqueLines } from './lengths';

interface Props extends Picture<PourPuzzle> {
  readonly layout: PourLayout;
  /** On their way to the position, while liquid flows. */
  readonly amounts: MotionValue<Position>;
}

/** The amounts and goals, written on the shelves' fronts. They are cut to fit, so a browser must not translate them. */
export function Labels({ puzzle, position, layout, amounts }: Props): ReactNode {
  const words = useWords(POUR_WORDS);
  const { vessels, goal } = puzzle.setup;
  const shown = useSyncExternalStore(
    (onChange) => amounts.on('change', onChange),
    () => amounts.get(),
  );
  // An amount that only passes through its goal gets no tick.
  const met = puzzle.goalsMet(shown).map((isMet, vessel) => isMet && shown[vessel] === position[vessel]);

  function tagOf(vessel: number): string {
    const claimed = met[vessel] && goal.kind === 'any' ? position[vessel] : null;
    const wanted = goal.kind === 'each' ? goal.amounts[vessel] : claimed;
    if (wanted === null) return '';
    const figure = formatAmount(wanted);
    if (met[vessel]) return `✓ ${layout.tags === 'both' ? words.goalTag(figure) : figure}`;
    return layout.tags === 'sign' ? `⚑ ${figure}` : words.goalTag(figure);
  }

  return (
    <div aria-hidden="true" translate="no">
      {puzzle.spots.map((spot) =>
        typeof spot === 'number' ? (
          <div key={spot} className="label" style={layout.placeOf(spot).label}>
            <kbd>{spot + 1}</kbd>
            <span className="numeral" style={{ fontSize: layout.font }}>
              <span>{formatAmount(shown[spot])}</span>
              <small
                style={{ fontSize: capacityFont(layout.font) }}
              >{`/${formatAmount(vessels[spot].capacity)}`}</small>
            </span>
            <span className={`tag ${met[spot] ? 'met' : ''}`}>{tagOf(spot)}</span>
          </div>
        ) : (
          <div key={spot} className="label fixture" style={layout.placeOf(spot).label}>
            {words[spot]}
          </div>
        ),
      )}
      {layout.plaque && (
        <div className="plaque-area" style={layout.plaque}>
          <div className={`plaque hanging ${plaqueLines(puzzle.setup, layout.size.width) === 0 ? 'roomy' : ''}`}>
            <span>{goal.kind === 'sum' ? words.goalTotal : words.goalAnywhere}</span>
            <b>{wantedAmounts(goal).map(formatAmount).join(' · ')}</b>
            {goal.kind === 'sum' && <span>{words.totalNow(formatAmount(sum(shown)))}</span>}
          </div>
        </div>
      )}
    </div>
  );
}
