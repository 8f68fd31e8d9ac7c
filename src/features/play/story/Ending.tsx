import { m } from 'framer-motion';
import type { ReactNode } from 'react';
import { links } from '../../../address/links';
import { writtenSum } from '../../../core/story';
import { FAMILY_UI } from '../../../families/ui';
import { stageTitles } from '../../../levels/stageTitles';
import { usePlay, usePosition, useSession } from '../../../session/context';
import { answerOf } from '../../../session/derived';
import { restart } from '../../../session/games';
import type { Replay } from '../../../session/state';
import { Button, LinkButton } from '../../../ui/Button';
import { useEntrance } from '../../../ui/Motion';
import { usePreferences, useWords } from '../../../ui/preferences';
import { useKeepEnding } from './keptEnding';
import { STORY_WORDS } from './words';

/** A replay ends on its stages, a line each, and on what a viewer asks next. `lastWords` tell its last move. */
export function Ending({ replay, lastWords }: { readonly replay: Replay; readonly lastWords: string }): ReactNode {
  const words = useWords(STORY_WORDS);
  const { language } = usePreferences();
  const session = useSession();
  const { puzzle } = session.state;
  const answer = usePlay(answerOf);
  const { story, moves } = replay;
  useKeepEnding(session, replay);
  const titles = stageTitles(puzzle, story, language);
  const explores = puzzle.isGoal(usePosition()) && session.offers('explorer');
  const isShortest = answer?.kind === 'solvable' && answer.optimal === moves.length;
  // Where the stages have sums, they are the idea, and only the last move is left to tell.
  const closing = story.stages.some(writtenSum) ? lastWords : (story.idea?.(language) ?? replay.caption?.[language][1]);
  return (
    <m.div className="ending" data-caption {...useEntrance({ opacity: 0, y: 10 })}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: many stages scroll, which the keyboard must be able to do */}
      <div className="ending-stages" tabIndex={0}>
        <ol aria-label={words.stages}>
          {story.stages.map((stage, index) => (
            <li key={stage.end}>
              {titles.length > 1 && <b className="numeral">{index + 1}</b>}
              <span>{titles[index]}</span>
              <b className="sum numeral">{writtenSum(stage)}</b>
            </li>
          ))}
        </ol>
        <p className="soft">{closing}</p>
      </div>
      <div className="questions">
        {explores && FAMILY_UI[puzzle.family].lessons && (
          <LinkButton href={links.explore(puzzle.id, 'hand')} label={words.howFound} tone="accent" />
        )}
        {explores && isShortest && (
          <LinkButton href={links.explore(puzzle.id, 'breadth')} label={words.whyNot(moves.length - 1)} tone="accent" />
        )}
        <Button label={words.tryIt} tone="primary" onClick={() => restart(session)} />
      </div>
    </m.div>
  );
}
