import './board.css';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useMemo, useRef } from 'react';
import type { RatedMove } from '../../core/answer';
import { formatSpot } from '../../core/moves';
import type { Narrator } from '../../core/narrator';
import { legalMoves, type Spot } from '../../core/puzzle';
import { sentences } from '../../i18n/phrases';
import { toneOf } from '../CostMark';
import { contains } from '../geometry';
import { usePreferences, useWords } from '../preferences';
import { useSize } from '../useSize';
import { UI_WORDS } from '../words';
import { type Arrow, Arrows } from './Arrows';
import { neighbourOf } from './neighbours';
import { useDrag } from './useDrag';
import type { FamilyView, Picture, Shake, Step } from './view';

/** Without these a board is only a picture. */
export interface Controls {
  readonly narrator: Pick<Narrator, 'spot' | 'spotKey'>;
  readonly spots: readonly Spot[];
  readonly onChoose: (spot: Spot) => void;
  readonly onDrag?: (from: Spot, to: Spot) => void;
}

interface Props extends Picture {
  readonly view: FamilyView;
  readonly controls?: Controls;
  readonly lastStep?: Step | null;
  readonly speed?: number;
  readonly selected?: Spot | null;
  /** Stands out like a selected spot, but has no targets. */
  readonly marked?: Spot;
  readonly shaken?: Shake | null;
  readonly arrows?: readonly Arrow[];
  readonly costs?: readonly RatedMove[];
  /** A spot to draw a beginner's eye to. */
  readonly beckoning?: Spot | null;
}

/** Draws a position with a family's scene, and lays a button over each spot. It judges nothing. */
export function Board(props: Props): ReactNode {
  const { view, puzzle, position, controls, lastStep = null, speed = 1, selected = null, shaken = null } = props;
  const { arrows = [], costs = [], beckoning, marked = null } = props;
  const { language, tempo } = usePreferences();
  const words = useWords(UI_WORDS);
  const ref = useRef<HTMLDivElement>(null);
  const size = useSize(ref);
  const layout = useMemo(() => size && view.layout(puzzle, size), [view, puzzle, size]);

  function spotAt({ clientX, clientY }: PointerEvent): Spot | undefined {
    const frame = ref.current?.firstElementChild?.getBoundingClientRect();
    if (!frame || !layout) return undefined;
    return controls?.spots.find((spot) =>
      contains(layout.placeOf(spot).box, { x: clientX - frame.x, y: clientY - frame.y }),
    );
  }
  const [drag, handlersFor] = useDrag({
    spotAt,
    onChoose: (spot) => controls?.onChoose(spot),
    onDrag: controls?.onDrag,
  });

  function moveFocus(event: KeyboardEvent, from: Spot): void {
    const next = layout && controls && neighbourOf(layout, controls.spots, from, event.key);
    if (next === null || next === undefined) return;
    event.preventDefault();
    ref.current?.querySelector<HTMLElement>(`[data-spot="${formatSpot(next)}"]`)?.focus();
  }

  const held = drag?.spot ?? selected;
  const targets = legalMoves(puzzle, position).flatMap((move) => (move.from === held ? move.to : []));
  const scrolls = layout && size && (layout.size.width > size.width || layout.size.height > size.height);
  const canPull = drag && targets.length > 0;

  return (
    <div
      ref={ref}
      className={`board ${scrolls ? 'scrolls' : ''} ${costs.length > 0 ? 'keyed' : ''} ${puzzle.isGoal(position) && lastStep ? 'won' : ''}`}
    >
      {layout && (
        <div className="sheet" style={layout.size}>
          <view.Scene
            {...{ puzzle, position, layout, lastStep, targets, shaken }}
            held={held ?? marked}
            pull={canPull ? drag.pull : null}
            moveMs={(view.moveMs * tempo) / speed}
          />
          {arrows.length > 0 && <Arrows arrows={arrows} layout={layout} />}
          {controls?.spots.map((spot) => {
            const { box, exit } = layout.placeOf(spot);
            const ways = costs.filter(({ move }) => move.from === spot);
            const keyOf = controls.narrator.spotKey;
            return (
              <button
                key={spot}
                type="button"
                className="spot"
                style={box}
                data-spot={formatSpot(spot)}
                aria-pressed={spot === (selected ?? marked)}
                onKeyDown={(event) => moveFocus(event, spot)}
                {...handlersFor(spot)}
              >
                <span className="spoken">
                  {sentences(
                    language,
                    controls.narrator.spot(position, spot),
                    targets.includes(spot) && words.target,
                    ...ways.map(({ move, cost }) => words.costTo(keyOf(move.to), words.cost(cost))),
                  )}
                </span>
                {spot === beckoning && <span className="beckon" style={{ top: exit.y - box.top }} />}
                {ways.length > 0 && (held === null || held === spot) && (
                  <span className="costs" aria-hidden="true" style={{ top: exit.y - box.top }}>
                    {ways.map(({ move, cost }) => (
                      <span key={move.to} className={toneOf(cost)}>
                        <span>→{keyOf(move.to)}</span> <b>{cost === 'dead' ? '✕' : cost === 0 ? '✓' : `+${cost}`}</b>
                      </span>
                    ))}
                  </span>
                )}
              </button>
            );
          })}
        </div>
      )}
    </div>
  );
}
