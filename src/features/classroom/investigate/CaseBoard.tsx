import { type ReactNode, useEffect } from 'react';
import { puzzleOf } from '../../../families';
import type { Case, Topic } from '../../../families/topics';
import { Save } from '../../../save/save';
import { useNewSession, usePlay } from '../../../session/context';
import { lineOf } from '../../../session/derived';
import type { Policy } from '../../../session/policy';
import { watch } from '../../../session/replay';
import { LinkButton } from '../../../ui/Button';
import { useWords } from '../../../ui/preferences';
import { PlayTable } from '../../play/PlayTable';
import type { Notebook } from './notebook';
import { INVESTIGATION_WORDS } from './words';

const WATCHING: Policy = { help: ['replay'], showsBest: false };

interface Props {
  readonly notebook: Notebook;
  readonly chosen: Case;
  /** The pupil watches a solution, and nothing is saved. */
  readonly isWatched: boolean;
}

/** One case on the board. Whatever a set allows, the best is hidden here: it is what the pupil is looking for. */
export function CaseBoard({ notebook, chosen, isWatched }: Props): ReactNode {
  const { caseName } = useWords(notebook.topic.words);
  const back = { href: notebook.address, label: useWords(INVESTIGATION_WORDS).back };
  const playing: Policy = { help: notebook.set?.allowsHelp === false ? [] : ['hint'], showsBest: false };
  const session = useNewSession({
    puzzle: puzzleOf(chosen.id),
    save: isWatched ? Save.inMemory() : notebook.save,
    policy: isWatched ? WATCHING : playing,
  });
  useEffect(() => {
    if (isWatched) void watch(session);
  }, [session, isWatched]);
  return (
    <PlayTable
      session={session}
      title={caseName(chosen.sizes)}
      back={back}
      hasTools={false}
      backLeaves={isWatched}
      onward={<LinkButton {...back} tone="primary" />}
      underTask={
        <Tally topic={notebook.topic} guess={isWatched ? notebook.save.get('guess', chosen.id)?.moves : undefined} />
      }
    />
  );
}

function Tally({ topic, guess }: { readonly topic: Topic; readonly guess?: number }): ReactNode {
  const words = useWords(INVESTIGATION_WORDS);
  const { kinds } = useWords(topic.words);
  const tally = usePlay((state) => {
    const { moves, step } = lineOf(state);
    return topic.tally(state.puzzle, moves.slice(0, step));
  });
  const counts = kinds.map((kind, index) => ({ kind, count: tally[index] }));
  return (
    <span className="move-tally">
      {[...counts, ...(guess === undefined ? [] : [{ kind: words.predicted, count: guess }])].map(({ kind, count }) => (
        <span key={kind}>
          <span>{kind}</span> <strong className="numeral">{count}</strong>
        </span>
      ))}
    </span>
  );
}
