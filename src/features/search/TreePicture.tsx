import { type KeyboardEvent, type MouseEvent, memo, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { links } from '../../address/links';
import { clamp } from '../../core/numbers';
import { useNarrator } from '../../shell/usePuzzle';
import { Button, LinkButton } from '../../ui/Button';
import type { Size } from '../../ui/geometry';
import { useWords } from '../../ui/preferences';
import { PLAY_WORDS } from '../play/words';
import { moveName } from '../share/routeTable';
import { LayerNumbers } from './LayerNumbers';
import { type NodeProps, NodeThumb } from './NodeThumb';
import { INKS, type Inks, LABEL, nodesInView, paintTree, pointOf, showsDots } from './paintTree';
import { RouteEnds } from './RouteEnds';
import { positionOf } from './surveyed';
import { ancestry, type Moment, moveTo, REPEAT_SIZE } from './tree';
import { useCamera } from './useCamera';
import { SEARCH_WORDS } from './words';

/** The least room between cards, at scale 1. */
const GAP = { width: 12, height: 5 };
/** How near to a position, in pixels, a click must be to choose it. */
const REACH = 44;

interface Props extends Omit<NodeProps, 'node'> {
  readonly moment: Moment;
  readonly frame: Size;
  /** The size of a position's picture at scale 1. */
  readonly thumb: Size;
  /** How much larger than on a desk everything must be, to be read. */
  readonly magnification: number;
}

/** A search's tree, as far as it has grown. Branches and dots are on a canvas, and readable positions lie over it. */
export function TreePicture({ puzzle, tree, moment, frame, thumb, magnification }: Props): ReactNode {
  const words = useWords(SEARCH_WORDS);
  const canvas = useRef<HTMLCanvasElement>(null);
  const legend = useRef<HTMLUListElement>(null);
  const card = { width: thumb.width, height: thumb.height + LABEL };
  const cell = { width: card.width + GAP.width, height: card.height + GAP.height };
  const { camera, isZoomed, zoomTo, lookAt } = useCamera(canvas, tree, moment, { frame, cell, magnification });
  const [chosen, choose] = useState(-1);
  const scene = { tree, moment, camera, frame, card, magnification };
  const nodes = nodesInView(scene);
  const areDots = showsDots(scene);

  // The legend's swatches hold the theme's colours, so the picture cannot disagree with them.
  useLayoutEffect(() => {
    const request = requestAnimationFrame(() => {
      const pen = canvas.current?.getContext('2d');
      const swatches = legend.current?.querySelectorAll('i');
      if (!pen || !swatches) return;
      const inks = Object.fromEntries(INKS.map((ink, index) => [ink, getComputedStyle(swatches[index]).color]));
      pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
      paintTree(pen, scene, nodes, inks as Inks);
    });
    return () => cancelAnimationFrame(request);
  });

  function chooseNearest({ nativeEvent: { offsetX, offsetY } }: MouseEvent): void {
    const distances = nodes.map((node) => pointOf(scene, node)).map(({ x, y }) => Math.hypot(x - offsetX, y - offsetY));
    const least = distances.reduce((one, other) => Math.min(one, other), REACH * Math.max(1, camera.scale));
    const node = nodes[distances.indexOf(least)] ?? -1;
    choose(node);
    if (node >= 0 && areDots) lookAt(node);
  }

  function chooseByKey(event: KeyboardEvent): void {
    if (event.key === 'Escape') choose(-1);
    const [back, on, before, after] = camera.isSideways
      ? ['Left', 'Right', 'Up', 'Down']
      : ['Up', 'Down', 'Left', 'Right'];
    const node = {
      [`Arrow${back}`]: tree.parents[chosen],
      [`Arrow${on}`]: tree.parents.indexOf(chosen),
      [`Arrow${before}`]: tree.depths.lastIndexOf(tree.depths[chosen], chosen - 1),
      [`Arrow${after}`]: tree.depths.indexOf(tree.depths[chosen], chosen + 1),
    };
    if (!(event.key in node)) return;
    event.preventDefault();
    const wanted = node[event.key];
    const next = clamp(wanted >= 0 && wanted <= moment.newest ? wanted : chosen, 0, moment.newest);
    choose(next);
    lookAt(next);
  }

  function cardOf(node: number): ReactNode {
    const { x, y } = pointOf(scene, node);
    const fate = tree.fates[node];
    const scale = camera.scale * (fate === 'repeat' ? REPEAT_SIZE : 1);
    const isWaiting = tree.strategy === 'breadth' && node > tree.parents[moment.newest];
    const isAtWork = node === moment.atWork && moment.path.length > 0;
    const role = isAtWork ? 'at-work' : moment.path.includes(node) ? 'on-path' : isWaiting && 'waiting';
    // A branch that comes down to the middle of a card has its name on the side that it leaves free.
    const side = tree.offsets[tree.parents[node]] > tree.offsets[node] + 0.01 ? 'named-left' : 'named-right';
    return (
      <div
        key={node}
        className={`node ${fate} ${role || ''} ${camera.isSideways || node === 0 ? '' : side} ${node === chosen ? 'picked' : ''}`}
        style={{ ...card, transform: `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${scale})` }}
      >
        <Card {...{ puzzle, tree, node }} />
      </div>
    );
  }

  return (
    <>
      <canvas
        ref={canvas}
        tabIndex={0}
        aria-label={words.picture}
        width={frame.width * devicePixelRatio}
        height={frame.height * devicePixelRatio}
        style={{ touchAction: isZoomed ? 'none' : 'pan-y' }}
        onClick={chooseNearest}
        onKeyDown={chooseByKey}
      />
      <div className="nodes" aria-hidden="true" translate="no">
        {!areDots && nodes.map(cardOf)}
        {areDots && moment.isOver && <RouteEnds puzzle={puzzle} scene={scene} />}
      </div>
      <LayerNumbers scene={scene} />
      <ul ref={legend} className="legend" hidden={!areDots || moment.isOver}>
        {INKS.map((ink) => (
          <li key={ink} hidden={ink === 'branch' || (ink === 'waiting' && tree.strategy !== 'breadth')}>
            <i className={`ink-${ink}`} /> {ink !== 'branch' && words.legend[ink]}
          </li>
        ))}
      </ul>
      <div className="zoom">
        {isZoomed && <Button label={words.fit} icon="fit" iconOnly onClick={() => zoomTo(0)} />}
        <Button
          label={words.zoomIn}
          icon="plus"
          iconOnly
          onClick={() => zoomTo(areDots ? magnification : camera.scale * 1.5)}
        />
      </div>
      <div aria-live="polite">
        {chosen >= 0 && chosen <= moment.newest && <Chosen {...{ puzzle, tree }} node={chosen} />}
      </div>
    </>
  );
}

/** A position under the name of the move that led to it, such as "10→7". */
const Card = memo(function Card({ puzzle, tree, node }: NodeProps): ReactNode {
  const words = useWords(SEARCH_WORDS);
  const narrator = useNarrator(puzzle);
  const move = node > 0 && moveTo(puzzle, tree, node);
  return (
    <>
      <span>{move ? moveName(narrator, move) : words.start}</span>
      <div>
        <NodeThumb {...{ puzzle, tree, node }} />
      </div>
    </>
  );
});

const Chosen = memo(function Chosen({ puzzle, tree, node }: NodeProps): ReactNode {
  const words = useWords(SEARCH_WORDS);
  const moves = ancestry(tree, node)
    .reverse()
    .slice(1)
    .map((later) => moveTo(puzzle, tree, later));
  return (
    <div className="card chosen-position">
      <NodeThumb {...{ puzzle, tree, node }} />
      <p>
        {words.chosen(moves.length)} <span className="spoken">{useNarrator(puzzle).board(positionOf(tree, node))}</span>
      </p>
      <LinkButton
        href={node === 0 ? links.play(puzzle.id) : links.game(puzzle.id, moves)}
        label={useWords(PLAY_WORDS).takeOver}
        tone="accent"
      />
    </div>
  );
});
