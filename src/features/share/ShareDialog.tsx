import './share.css';
import { type ReactNode, useState } from 'react';
import { links } from '../../address/links';
import { movesMade } from '../../core/game';
import { formatMoves, positionsAlong } from '../../core/moves';
import type { Move } from '../../core/puzzle';
import { formatRoute } from '../../core/route/routeText';
import { LONGEST_LINK } from '../../core/text';
import { usePlay, useSession } from '../../session/context';
import { answerOf } from '../../session/derived';
import { absolute } from '../../shell/absolute';
import { LocalOnly } from '../../shell/LocalOnly';
import { useNarrator } from '../../shell/usePuzzle';
import { Button } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { Dialog } from '../../ui/Dialog';
import { useWords } from '../../ui/preferences';
import { QrCode } from '../../ui/QrCode';
import { Segments } from '../../ui/Segments';
import { SendButton } from '../../ui/SendButton';
import { EmbedCode } from './EmbedCode';
import { SHARE_WORDS } from './words';

const KINDS = ['puzzle', 'game'] as const;
/** A denser code than this is beyond a phone's camera at the size shown. */
const LONGEST_QR = 1200;
/** A longer table would take a while to write out, and could not be pasted back. */
const LONGEST_TABLE = 10_000;

export default function ShareDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const words = useWords(SHARE_WORDS);
  const session = useSession();
  const { puzzle, game, answer } = usePlay((state) => ({
    puzzle: state.puzzle,
    game: state.timeline.game,
    answer: answerOf(state),
  }));
  const narrator = useNarrator(puzzle);
  const [kind, setKind] = useState<(typeof KINDS)[number]>(game.cursor > 0 ? 'game' : 'puzzle');
  const [solution, setSolution] = useState<string | null>(null);
  const made = movesMade(game);
  const link = absolute(kind === 'game' ? links.game(puzzle.id, made) : links.play(puzzle.id));
  const tableOf = (moves: readonly Move[]): string => formatRoute(narrator, positionsAlong(puzzle, moves));
  const canWriteSolution = answer?.kind === 'solvable' && answer.optimal <= LONGEST_TABLE;

  async function writeSolution(): Promise<void> {
    if (!session.offers('replay')) return;
    const found = await session.solving.request((solver) => solver.solution(puzzle.id, []));
    if (!found || typeof found === 'string') return;
    session.takeHelp('replay');
    setSolution(tableOf(found.moves));
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      {made.length > 0 && (
        <Segments
          legend={words.what}
          values={KINDS}
          value={kind}
          labelOf={(option) => words.kinds[option]}
          onChange={setKind}
        />
      )}
      {link.length > LONGEST_LINK ? (
        <p role="alert">{words.noLink}</p>
      ) : (
        <div className="share">
          {link.length > LONGEST_QR ? <p>{words.noQr}</p> : <QrCode text={link} label={words.qr} />}
          <div className="stack">
            <input
              className="field"
              readOnly
              aria-label={words.link}
              value={link}
              onFocus={(event) => event.target.select()}
            />
            <div className="row">
              <CopyButton label={words.copyLink} text={link} />
              <SendButton label={words.send} what={{ title: document.title, url: link }} />
            </div>
          </div>
        </div>
      )}
      <LocalOnly />
      <h3>{words.tables}</h3>
      <div className="row">
        {made.length > 0 && made.length <= LONGEST_TABLE && <CopyButton label={words.copyMoves} text={tableOf(made)} />}
        <Button label={words.showSolution} disabled={!canWriteSolution || solution !== null} onClick={writeSolution} />
      </div>
      {solution === null ? (
        <p className="soft">{answer?.kind === 'solvable' && !canWriteSolution ? words.noTable : words.countsAsHelp}</p>
      ) : (
        <>
          <textarea className="field route-text" readOnly rows={6} aria-label={words.solution} value={solution} />
          <div className="row">
            <CopyButton label={words.copySolution} text={solution} />
          </div>
        </>
      )}
      {link.length <= LONGEST_LINK && (
        <EmbedCode path={kind === 'game' ? `${puzzle.id}/${formatMoves(made)}` : puzzle.id} />
      )}
    </Dialog>
  );
}
