import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Spot } from '../../core/puzzle';
import { useView } from '../../shell/usePuzzle';
import { Button } from '../../ui/Button';
import { Board } from '../../ui/board/Board';
import { ignoreSecondTap } from '../../ui/doubleTap';
import type { Drawing } from '../../ui/familyEditor';
import { Callout } from './Callout';

interface Props {
  readonly drawing: Drawing;
  readonly change: (change: object) => void;
  /** The switches, which stand among the tools. */
  readonly children: ReactNode;
}

/** The board, on which a spot is changed by touching it, and the tools under it. */
export function Workbench({ drawing, change, children }: Props): ReactNode {
  const { puzzle, position, spots, narrator, tools } = drawing;
  const [touched, touch] = useState<number | null>(null);
  const picked = touched !== null && spots.includes(touched) ? touched : null;
  const toolsRef = useRef<HTMLDivElement>(null);
  function close(): void {
    touch(null);
    // The controls may have covered a tool, which is now under the finger.
    ignoreSecondTap(toolsRef.current);
  }
  useEffect(() => {
    const done = new AbortController();
    const closeIfElsewhere = ({ target }: Event): void => {
      if (target instanceof Element && !target.closest('.spot, .callout')) touch(null);
    };
    for (const type of ['pointerdown', 'focusin']) addEventListener(type, closeIfElsewhere, { signal: done.signal });
    return () => done.abort();
  }, []);

  function choose(spot: Spot): void {
    if (drawing.swap && picked !== null) change(drawing.swap(picked, Number(spot)));
    touch(spot === picked || (drawing.swap && picked !== null) ? null : Number(spot));
  }

  return (
    <>
      <Board
        {...{ puzzle, position }}
        view={useView(puzzle)}
        marked={picked}
        controls={{ narrator, spots, onChoose: choose }}
        beside={(at) =>
          picked !== null &&
          !drawing.swap && (
            <Callout key={picked} label={narrator.spot(position, picked)} at={at} onClose={close}>
              {drawing.controlsOf(picked, change, close)}
            </Callout>
          )
        }
      />
      <div ref={toolsRef} className="tiles">
        {tools.map(({ change: made, ...look }) => (
          <Button key={look.label} {...look} disabled={!made} onClick={() => change(made ?? {})} />
        ))}
        {children}
      </div>
    </>
  );
}
