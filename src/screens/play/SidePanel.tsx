import type { ReactNode } from 'react';
import { levelOf } from '../../levels';
import { openReview } from '../../store/play/review';
import { isWon, tell, usePlay } from '../../store/play/state';
import { useSetting, writeEntry } from '../../store/progress';
import { Button, LinkButton } from '../../ui/Button';
import { usePreferences, useWords } from '../../ui/preferences';
import { Switch } from '../../ui/Switch';
import { links } from '../links';
import { returnToOwnGame } from './ownGame';
import { PositionTable } from './PositionTable';
import { watchHistoric } from './ReplayBar';
import { PLAY_WORDS } from './words';

export type PlayDialog = 'paste' | 'share' | 'keys';

interface Props {
  readonly onOpen: (dialog: PlayDialog) => void;
  /** Called after a choice that changes the board, where the panel would cover it. */
  readonly onDone?: () => void;
}

/** What the next move does not need: the story, the positions so far, and the tools. */
export function SidePanel({ onOpen, onDone }: Props): ReactNode {
  const words = useWords(PLAY_WORDS);
  const { language } = usePreferences();
  const puzzle = usePlay((state) => state.puzzle);
  const isBorrowed = usePlay((state) => state.game.standing === 'borrowed');
  const hasMoves = usePlay((state) => state.game.cursor > 0);
  const resultOffersReview = usePlay((state) => isWon(state) && !state.aside);
  const level = levelOf(puzzle.id);
  const andClose = (action: () => unknown) => (): void => {
    action();
    onDone?.();
  };

  function switchCoach(on: boolean): void {
    writeEntry('setting', 'coach', on);
    tell({ kind: on ? 'coachKey' : 'jumped' });
  }

  const story = level && (
    <div className="story">
      <p>{level.caption[language][1]}</p>
      {level.routes?.map((route) => (
        <Button
          key={route.moves}
          label={route.caption[language][0]}
          icon="play"
          tone="quiet"
          onClick={andClose(() => watchHistoric(puzzle, route))}
        />
      ))}
    </div>
  );

  return (
    <div className="side">
      <PositionTable story={story} onPick={onDone} />
      <div className="tools">
        {isBorrowed && <Button label={words.myGame} tone="accent" onClick={andClose(returnToOwnGame)} />}
        <div>
          <Switch label={words.coach} on={useSetting('coach')} onChange={switchCoach} />
          {!resultOffersReview && (
            <Button label={words.review} icon="review" disabled={!hasMoves} onClick={andClose(openReview)} />
          )}
        </div>
        <LinkButton href={links.explore(puzzle.id)} label={words.explore} icon="explore" />
        <div className="small-tools">
          <Button label={words.paste} icon="paste" tone="quiet" onClick={() => onOpen('paste')} />
          <Button label={words.share} icon="share" tone="quiet" onClick={() => onOpen('share')} />
          <LinkButton href={links.edit(puzzle.id)} label={words.edit} icon="edit" tone="quiet" />
          <Button label={words.keys} icon="keys" tone="quiet" onClick={() => onOpen('keys')} />
        </div>
      </div>
    </div>
  );
}
