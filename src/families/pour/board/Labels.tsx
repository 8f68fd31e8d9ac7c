import type { MotionValue } from 'framer-motion';
import { memo, type ReactNode, useSyncExternalStore } from 'react';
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

/** From a label's top to that of its key's number, less the vessel between them: the number floats over the rim. */
const KEY_RISE = 28;

/** A vessel that holds its share may have to give it up again. It is settled only at the goal, or if it is a drinker. */
export function standingsOf(puzzle: PourPuzzle, position: Position): ('short' | 'held' | 'settled')[] {
  return puzzle.goalsMet(position).map((isMet, vessel) => {
    if (isMet && puzzle.isGoal(position)) return 'settled';
    if (!isMet || position[vessel] === 0) return 'short';
    return puzzle.setup.vessels[vessel].drinker && puzzle.setup.goal.kind === 'each' ? 'settled' : 'held';
  });
}

/** The amounts and goals, written on the shelves' fronts. They are cut to fit, so a browser must not translate them. */
export const Labels = memo(function Labels({ puzzle, position, layout, amounts }: Props): ReactNode {
  const words = useWords(POUR_WORDS);
  const { vessels, goal } = puzzle.setup;
  const shown = useSyncExternalStore(
    (onChange) => amounts.on('change', onChange),
    () => amounts.get(),
  );
  const standings = standingsOf(puzzle, position).map((standing, vessel) =>
    shown[vessel] === position[vessel] ? standing : 'short',
  );

  function tagOf(vessel: number): string {
    const claimed = standings[vessel] !== 'short' && goal.kind === 'any' ? position[vessel] : null;
    const wanted = goal.kind === 'each' ? goal.amounts[vessel] : claimed;
    if (wanted === null) return '';
    const figure = formatAmount(wanted);
    if (standings[vessel] === 'settled') return `✓ ${layout.tags === 'both' ? words.goalTag(figure) : figure}`;
    return layout.tags === 'sign' ? `⚑ ${figure}` : words.goalTag(figure);
  }

  return (
    <div className={layout.isStacked ? 'stacked' : undefined} aria-hidden="true" translate="no">
      {puzzle.spots.map((spot) =>
        typeof spot === 'number' ? (
          <div key={spot} className="label" style={layout.placeOf(spot).label}>
            <kbd className="spot-number" style={{ top: -layout.placeOf(spot).height - KEY_RISE }}>
              {spot + 1}
            </kbd>
            <span className="numeral" style={{ fontSize: layout.font }}>
              <span>{formatAmount(shown[spot])}</span>
              <small
                style={{ fontSize: capacityFont(layout.font) }}
              >{`/${formatAmount(vessels[spot].capacity)}`}</small>
            </span>
            <span className={`tag ${standings[spot]}`}>{tagOf(spot)}</span>
          </div>
        ) : (
          <div key={spot} className="label fixture" style={layout.placeOf(spot).label}>
            {words[spot]}
          </div>
        ),
      )}
      {layout.plaque && (
        <div className="plaque-area" style={layout.plaque}>
          <div className={`plaque hanging ${plaqueLines(puzzle.setup, layout.plaque.width) === 0 ? 'roomy' : ''}`}>
            <span>{goal.kind === 'sum' ? words.goalTotal : words.goalAnywhere}</span>
            <b>{wantedAmounts(goal).map(formatAmount).join(' · ')}</b>
            {goal.kind === 'sum' && <span>{words.totalNow(formatAmount(sum(shown)))}</span>}
          </div>
        </div>
      )}
    </div>
  );
});
