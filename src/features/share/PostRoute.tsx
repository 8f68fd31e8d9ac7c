import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { createPortal } from 'react-dom';
import { links } from '../../address/links';
import { formatMoves } from '../../core/moves';
import type { Move, Puzzle } from '../../core/puzzle';
import { absolute } from '../../shell/absolute';
import { useNarrator, usePuzzleTitle } from '../../shell/usePuzzle';
import { Button } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { download } from '../../ui/download';
import { useWords } from '../../ui/preferences';
import { MOST_PICTURED, RouteBoards } from './RouteBoards';
import { pictureOf } from './routePicture';
import { routeTable } from './routeTable';
import { SHARE_WORDS } from './words';

interface Props {
  readonly puzzle: Puzzle;
  readonly moves: readonly Move[];
  /** What taking it costs in stars, if anything. */
  readonly price?: string;
  /** Called as the route leaves the game, in either form. */
  readonly onTaken: () => void;
}

/** The buttons that give a route as a picture and as a table. */
export function PostRoute({ puzzle, moves, price, onTaken }: Props): ReactNode {
  const words = useWords(SHARE_WORDS);
  const narrator = useNarrator(puzzle);
  const title = usePuzzleTitle(puzzle);
  const [picture, setPicture] = useState<'unasked' | 'drawing' | 'failed'>('unasked');
  // A browser inside another app ignores a download without a word, so the picture is shown too.
  const [shown, setShown] = useState<{ moves: string; source: string } | null>(null);
  const table = useMemo(() => routeTable(puzzle, narrator, moves, words.headings), [puzzle, narrator, moves, words]);
  const isTooLong = moves.length > MOST_PICTURED;

  const saveOnceLaidOut = useCallback(
    (boards: HTMLElement | null): void => {
      if (!boards?.parentElement) return;
      pictureOf(boards.parentElement).then(
        (png) => {
          download(`${puzzle.id}.png`, png.type, png);
          // The page's security policy admits a picture only as a data address.
          const reader = new FileReader();
          reader.onload = () => setShown({ moves: formatMoves(moves), source: String(reader.result) });
          reader.readAsDataURL(png);
          setPicture('unasked');
          onTaken();
        },
        () => setPicture('failed'),
      );
    },
    [puzzle, moves, onTaken],
  );

  return (
    <>
      <div className="row">
        <Button
          label={words.savePicture}
          icon="picture"
          tone="accent"
          price={price}
          guarded
          disabled={isTooLong || picture === 'drawing'}
          onClick={() => setPicture('drawing')}
        />
        <CopyButton label={words.copyTable} text={table.markdown} html={table.html} price={price} onCopy={onTaken} />
      </div>
      {isTooLong && <p className="soft">{words.noPicture(MOST_PICTURED, moves.length)}</p>}
      {shown?.moves === formatMoves(moves) && (
        <figure className="saved-picture">
          <figcaption className="soft">{words.holdToSave}</figcaption>
          <img src={shown.source} alt={words.pictureTitle(title, moves.length)} />
        </figure>
      )}
      {picture === 'failed' && <p role="alert">{words.pictureFailed}</p>}
      {picture === 'drawing' &&
        createPortal(
          <div className="picture-proof stack" aria-hidden="true">
            <h2>{words.pictureTitle(title, moves.length)}</h2>
            <p>{narrator.goal}</p>
            <RouteBoards ref={saveOnceLaidOut} puzzle={puzzle} moves={moves} />
            <p className="soft">{absolute(links.play(puzzle.id))}</p>
          </div>,
          document.body,
        )}
    </>
  );
}
