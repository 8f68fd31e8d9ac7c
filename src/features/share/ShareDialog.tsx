import './share.css';
import { type ReactNode, useCallback, useEffect, useMemo, useState } from 'react';
import { links } from '../../address/links';
import { movesMade } from '../../core/game';
import { formatMoves } from '../../core/moves';
import type { Move } from '../../core/puzzle';
import { LONGEST_LINK } from '../../core/text';
import { usePlay, useSession } from '../../session/context';
import { answerOf, wins } from '../../session/derived';
import { absolute } from '../../shell/absolute';
import { LocalOnly } from '../../shell/LocalOnly';
import { CopyButton } from '../../ui/CopyButton';
import { Dialog } from '../../ui/Dialog';
import { useWords } from '../../ui/preferences';
import { QrCode } from '../../ui/QrCode';
import { Segments } from '../../ui/Segments';
import { SendButton } from '../../ui/SendButton';
import { EmbedCode } from './EmbedCode';
import { PostRoute } from './PostRoute';
import { Preview } from './Preview';
import { SHARE_WORDS } from './words';

const KINDS = ['puzzle', 'game'] as const;
/** A denser code than this is beyond a phone's camera at the size shown. */
const LONGEST_QR = 1200;
/** A longer table would take a while to write out, and could not be pasted back. */
const LONGEST_TABLE = 10_000;

interface Props {
  /** What help would cost the game in stars, if anything. */
  readonly price?: string;
  /** A daily puzzle is shared by its date. That link gives nothing away, and so is offered first. */
  readonly puzzleLink?: string;
  readonly onClose: () => void;
}

export default function ShareDialog({ price, puzzleLink, onClose }: Props): ReactNode {
  const words = useWords(SHARE_WORDS);
  const session = useSession();
  const { puzzle, game, replayed, answer } = usePlay((state) => ({
    puzzle: state.puzzle,
    game: state.timeline.game,
    replayed: state.mode.kind === 'replay' ? state.mode.moves : null,
    answer: answerOf(state),
  }));
  const made = useMemo(() => replayed ?? movesMade(game), [replayed, game]);
  const [kind, setKind] = useState<(typeof KINDS)[number]>(made.length > 0 && !puzzleLink ? 'game' : 'puzzle');
  const isGame = kind === 'game';
  // A finished route is for watching. An unfinished game opens where it stands, for a friend to go on with.
  const plays = replayed !== null || wins(puzzle, game);
  const link = absolute(
    isGame ? (plays ? links.watch : links.game)(puzzle.id, made) : (puzzleLink ?? links.play(puzzle.id)),
  );

  // The solution is fetched ahead, since a browser copies only at once after a click. It is help once it is taken.
  const [solution, setSolution] = useState<readonly Move[] | null>(null);
  const optimal = answer?.kind === 'solvable' && session.offers('replay') ? answer.optimal : 0;
  const length = isGame ? made.length : optimal;
  const needsSolution = !isGame && optimal > 0 && optimal <= LONGEST_TABLE;
  useEffect(() => {
    if (!needsSolution) return;
    void session.solving
      .request((solver) => solver.solution(puzzle.id, []))
      .then((found) => found && typeof found !== 'string' && setSolution(found.moves));
  }, [needsSolution, session, puzzle]);
  const route = isGame ? made : solution;
  const onTaken = useCallback(() => isGame || session.takeHelp('replay'), [isGame, session]);

  return (
    <Dialog title={words.title} onClose={onClose}>
      {made.length > 0 && (
        <Segments
          legend={words.what}
          values={KINDS}
          value={kind}
          labelOf={(option) => (option === 'puzzle' ? words.puzzle : plays ? words.replay : words.game)}
          onChange={setKind}
        />
      )}
      {link.length > LONGEST_LINK ? (
        <p role="alert">{words.noLink}</p>
      ) : (
        <>
          <Preview puzzle={puzzle} moves={isGame && !plays ? made : []}>
            {!isGame ? words.opensPuzzle : plays ? words.opensReplay(made.length) : words.opensGame(made.length)}
          </Preview>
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
        </>
      )}
      <LocalOnly />
      {length > 0 && <h3>{isGame ? words.postMoves : words.postSolution}</h3>}
      {length > LONGEST_TABLE ? (
        <p className="soft">{words.noTable(LONGEST_TABLE)}</p>
      ) : (
        route && (
          <PostRoute key={kind} puzzle={puzzle} moves={route} price={isGame ? undefined : price} onTaken={onTaken} />
        )
      )}
      {link.length <= LONGEST_LINK && (
        <>
          <h3>{words.qr}</h3>
          {link.length > LONGEST_QR ? <p>{words.noQr}</p> : <QrCode text={link} label={words.qr} />}
        </>
      )}
      {link.length <= LONGEST_LINK && <EmbedCode path={isGame ? `${puzzle.id}/${formatMoves(made)}` : puzzle.id} />}
    </Dialog>
  );
}
