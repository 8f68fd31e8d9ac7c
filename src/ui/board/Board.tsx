import './board.css';
import { AnimatePresence } from 'framer-motion';
import { type KeyboardEvent, memo, type PointerEvent, type ReactNode, useMemo, useRef } from 'react';
import type { RatedMove } from '../../core/answer';
import type { Marks } from '../../core/marks';
import { formatMove, formatSpot } from '../../core/moves';
import type { Narrator } from '../../core/narrator';
import { legalMoves, type Spot } from '../../core/puzzle';
import { sentences } from '../../i18n/phrases';
import { toneOf } from '../CostMark';
import type { Point } from '../geometry';
import { usePreferences, useWords } from '../preferences';
import { useSize } from '../useSize';
import { UI_WORDS } from '../words';
import { type Arrow, Beckon, CostBadge, MoveArrow } from './Arrows';
import { coachMarks } from './coachMarks';
import { fit } from './fit';
import { useHasChanged } from './motion';
import { neighbourOf, spotAt } from './neighbours';
import { Rules } from './Rules';
import { useDrag } from './useDrag';
import { useFollow } from './useFollow';
import type { FamilyView, Picture, Shake, Step } from './view';

/** A new aim is seen alone for this long, before the arrow of the move that makes for it. */
const AIM_MS = 350;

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
  /** Above 1, numbers and marks are larger for the size of the board, to be read from afar. */
  readonly boldness?: number;
  readonly selected?: Spot | null;
  /** Stands out like a selected spot, but has no targets. */
  readonly marked?: Spot | null;
  /** Draws something beside the marked spot, given the middle of that spot's lower edge in the frame. */
  readonly beside?: (foot: Point) => ReactNode;
  readonly shaken?: Shake | null;
  readonly arrows?: readonly Arrow[];
  readonly costs?: readonly RatedMove[];
  readonly marks?: Marks;
  /** Some text nearby calls spots by their numbers, so those show. They also do once a key has been used. */
  readonly numbered?: boolean;
  /** A spot to draw a beginner's eye to. */
  readonly beckoning?: Spot | null;
}

/** Draws a position with a family's scene, and lays a button over each spot. It judges nothing. */
export function Board(props: Props): ReactNode {
  const { view, puzzle, position, controls, lastStep = null, speed = 1, selected = null, shaken = null } = props;
  const { arrows = [], costs = [], beckoning = null, marked = null, boldness, marks, numbered } = props;
  const { language, tempo } = usePreferences();
  const words = useWords(UI_WORDS);
  const ref = useRef<HTMLDivElement>(null);
  const buttons = useRef(new Map<Spot, HTMLButtonElement | null>());
  const size = useSize(ref);
  const isPicture = !controls;
  const fitted = useMemo(
    () => size && fit((area) => view.layout(puzzle, area), size, isPicture, boldness),
    [view, puzzle, size, isPicture, boldness],
  );
  const { layout, zoom = 1, scrolls = false } = fitted ?? {};
  // The scene is the costliest part to draw, and a hint or a message does not change it.
  const Scene = useMemo(() => memo(view.Scene), [view]);
  const moves = useMemo(() => legalMoves(puzzle, position), [puzzle, position]);
  const isWon = lastStep !== null && puzzle.isGoal(position);
  const lastSpot = lastStep?.backward ? lastStep.move.to : lastStep?.move.from;
  useFollow(ref, fitted, marked ?? arrows[0]?.move.to ?? lastSpot ?? moves[0]?.to);

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { x = 0, y = 0 } = ref.current?.firstElementChild?.getBoundingClientRect() ?? {};
    return { x: (clientX - x) / zoom, y: (clientY - y) / zoom };
  }
  const [drag, handlersFor] = useDrag({
    pointOf,
    spotAt: (point) => layout && controls && spotAt(layout, controls.spots, point),
    onChoose: (spot) => controls?.onChoose(spot),
    onDrag: controls?.onDrag,
  });

  function moveFocus(event: KeyboardEvent, from: Spot): void {
    const next = layout && controls && neighbourOf(layout, controls.spots, from, event.key);
    if (next === null || next === undefined) return;
    event.preventDefault();
    buttons.current.get(next)?.focus();
  }

  const held = drag?.spot ?? selected;
  const targets = useMemo(() => moves.flatMap((move) => (move.from === held ? move.to : [])), [moves, held]);
  const priced = layout ? coachMarks(layout, costs, held) : [];
  const drawn = [...arrows, ...priced.map(({ move, cost }) => ({ move, tone: toneOf(cost) })).reverse()];
  const isNewAim = useHasChanged(JSON.stringify(marks?.aim)) && marks?.aim !== undefined;
  const keyOf = controls?.narrator.spotKey ?? formatSpot;
  const box = marked === null ? undefined : layout?.placeOf(marked).box;
  const touch = scrolls ? 'scrolls' : controls?.onDrag ? 'drags' : '';

  return (
    <div ref={ref} className={`board ${touch} ${isWon ? 'won' : ''} ${numbered ? 'numbered' : ''}`}>
      {layout && (
        <div className="board-scene" style={{ ...layout.size, scale: zoom === 1 ? undefined : String(zoom) }}>
          <Scene
            key={puzzle.id}
            {...{ puzzle, position, layout, lastStep, targets, shaken, marks }}
            held={held ?? marked}
            pull={drag && targets.length > 0 ? drag.pull : null}
            moveMs={(view.moveMs * tempo) / speed}
          />
          <svg className="layer" aria-hidden="true">
            <AnimatePresence>
              {drawn.map(({ move: { from, to }, tone }) => (
                <MoveArrow
                  key={tone + formatMove({ from, to })}
                  {...{ from, to, tone, layout }}
                  marks={arrows.length === 1}
                  delay={isNewAim ? AIM_MS : 0}
                />
              ))}
              {priced.map((mark) => (
                <CostBadge key={formatMove(mark.move)} {...mark} />
              ))}
            </AnimatePresence>
            {beckoning !== null && <Beckon key={beckoning} place={layout.placeOf(beckoning)} />}
          </svg>
          {controls?.spots.map((spot) => (
            <button
              key={spot}
              ref={(button) => void buttons.current.set(spot, button)}
              type="button"
              className={layout.isSlanted ? 'spot slanted' : 'spot'}
              style={layout.placeOf(spot).box}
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
                  ...costs.map(
                    ({ move, cost }) => move.from === spot && words.costTo(keyOf(move.to), words.cost(cost)),
                  ),
                )}
              </span>
            </button>
          ))}
          {controls && layout.rules && <Rules rules={layout.rules} position={position} />}
        </div>
      )}
      {box && props.beside?.({ x: (box.left + box.width / 2) * zoom, y: (box.top + box.height) * zoom })}
    </div>
  );
}
