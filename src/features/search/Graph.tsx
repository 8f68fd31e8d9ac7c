import { select } from 'd3-selection';
import { zoom as d3Zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { type KeyboardEvent, type MouseEvent, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { positionsAlong } from '../../core/moves';
import { clamp } from '../../core/numbers';
import type { Move, Puzzle } from '../../core/puzzle';
import type { Survey } from '../../solver/survey';
import { Button } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
import { useSize } from '../../ui/useSize';
import { layOutGraph, nodeNear } from './graphLayout';
import { INKS, paintGraph } from './paintGraph';
import { layerOf, nodesAt, positionOf } from './surveyed';
import type { Moment } from './walks';
import { EXPLORE_WORDS } from './words';

interface Props {
  readonly puzzle: Puzzle;
  readonly survey: Survey;
  readonly lastLayer: number;
  readonly ownMoves?: readonly Move[];
  readonly traced?: number | null;
  readonly pointed?: number;
  readonly onPoint?: (node: number) => void;
  /** Where a search stands, to be drawn in place of the newest layer. */
  readonly moment?: Moment;
}

const NO_MOVES: readonly Move[] = [];

/** One finger and a plain wheel scroll the page, until the graph is zoomed in and so has somewhere to pan. */
function isForGraph(this: HTMLCanvasElement, event: WheelEvent | TouchEvent | globalThis.MouseEvent): boolean {
  if (event.type === 'wheel') return event.ctrlKey || event.metaKey;
  return 'touches' in event ? event.touches.length > 1 || zoomTransform(this).k > 1 : event.button === 0;
}

/** The nodes of a game, as far as it stays within the survey. */
function nodesOf(puzzle: Puzzle, survey: Survey, moves: readonly Move[]): number[] {
  if (moves.length === 0) return [];
  return nodesAt(survey, positionsAlong(puzzle, moves)).map((node) => node ?? Infinity);
}

export function Graph({
  puzzle,
  survey,
  lastLayer,
  ownMoves = NO_MOVES,
  traced = null,
  pointed = -1,
  onPoint,
  moment,
}: Props): ReactNode {
  const words = useWords(EXPLORE_WORDS);
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const legend = useRef<HTMLUListElement>(null);
  const size = useSize(frame);
  const layout = useMemo(() => size && layOutGraph(survey, size), [survey, size]);
  const ownNodes = useMemo(() => nodesOf(puzzle, survey, ownMoves), [puzzle, survey, ownMoves]);
  const [zoom, setZoom] = useState(zoomIdentity);
  const [zoomer] = useState(() =>
    d3Zoom<HTMLCanvasElement, unknown>()
      .filter(isForGraph)
      .scaleExtent([1, 400])
      .on('zoom', (event) => setZoom(event.transform)),
  );
  const count = survey.layerStarts[lastLayer + 1];

  useEffect(() => {
    if (!canvas.current || !size) return;
    select(canvas.current).call(
      zoomer.translateExtent([
        [0, 0],
        [size.width, size.height],
      ]),
    );
  }, [zoomer, size]);

  // The legend's swatches hold the theme's colours, so the picture cannot disagree with them.
  useEffect(() => {
    const request = requestAnimationFrame(() => {
      const pen = canvas.current?.getContext('2d');
      if (!pen || !layout || !size || !legend.current) return;
      const swatches = [...legend.current.querySelectorAll('i')].map((swatch, ink) => [
        INKS[ink],
        getComputedStyle(swatch).color,
      ]);
      const inks = { ...Object.fromEntries(swatches), text: getComputedStyle(legend.current).color };
      const labelOf = (node: number): string => puzzle.format(positionOf(survey, node));
      pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
      paintGraph(pen, { survey, layout, size, zoom, inks, lastLayer, traced, ownNodes, pointed, moment, labelOf });
    });
    return () => cancelAnimationFrame(request);
  });

  function point({ nativeEvent: { offsetX, offsetY } }: MouseEvent): void {
    const node = layout && nodeNear(layout, count, { x: zoom.invertX(offsetX), y: zoom.invertY(offsetY) }, 24 / zoom.k);
    if (node !== null) onPoint?.(node);
  }

  function pointByKey(event: KeyboardEvent): void {
    const child = survey.parents.indexOf(pointed);
    const onward = child < 0 ? survey.layerStarts[layerOf(survey, pointed) + 1] : child;
    const node = {
      ArrowUp: pointed - 1,
      ArrowDown: pointed + 1,
      ArrowLeft: survey.parents[pointed],
      ArrowRight: onward,
    }[event.key];
    if (node === undefined || !canvas.current || !layout || !onPoint) return;
    event.preventDefault();
    const next = clamp(node, 0, count - 1);
    onPoint(next);
    zoomer.translateTo(select(canvas.current), layout.xs[next], layout.ys[next]);
  }

  const zoomBy = (factor: number) => (): void => {
    if (canvas.current) zoomer.scaleBy(select(canvas.current), factor);
  };
  const inUse = {
    dot: true,
    fresh: traced === null && !moment,
    seen: Boolean(moment),
    waiting: Boolean(moment),
    shortest: traced !== null,
    path: traced !== null || Boolean(moment),
    own: ownNodes.length > 0,
  };
  return (
    <div className="graph">
      <div ref={frame} className="graph-frame">
        <canvas
          ref={canvas}
          tabIndex={0}
          aria-label={words.graph}
          width={(size?.width ?? 0) * devicePixelRatio}
          height={(size?.height ?? 0) * devicePixelRatio}
          style={{ touchAction: zoom.k > 1 ? 'none' : 'pan-y' }}
          onClick={point}
          onKeyDown={pointByKey}
        />
      </div>
      <div className="graph-foot">
        <ul ref={legend} className="legend">
          {INKS.map((ink) => (
            <li key={ink} hidden={!inUse[ink]}>
              <i className={`ink-${ink}`} />
              <span>{words.legend[ink]}</span>
            </li>
          ))}
        </ul>
        <Button label={words.zoomOut} icon="minus" iconOnly tone="quiet" onClick={zoomBy(0.5)} />
        <Button label={words.zoomIn} icon="plus" iconOnly tone="quiet" onClick={zoomBy(2)} />
        <Button label={words.fit} icon="fit" iconOnly tone="quiet" onClick={zoomBy(1 / zoom.k)} />
      </div>
    </div>
  );
}
