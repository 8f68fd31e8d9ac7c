import type { ReactNode } from 'react';
import { links } from '../../address/links';
import { movesMade } from '../../core/game';
import { levelOf } from '../../levels';
import { progress, useSaved, useSetting } from '../../save/progress';
import { usePlay, useSession } from '../../session/context';
import { isWon } from '../../session/derived';
import { reopenBest } from '../../session/games';
import { watchHistoric } from '../../session/replay';
import { useNarrator } from '../../shell/usePuzzle';
import { Button, LinkButton } from '../../ui/Button';
import { usePreferences, useWords } from '../../ui/preferences';
import { Switch } from '../../ui/Switch';
import { PositionTable } from './PositionTable';
import { PLAY_WORDS } from './words';

export type Tool = 'paste' | 'share' | 'keys';

interface Props {
  readonly hasTools: boolean;
  readonly onOpen: (tool: Tool) => void;
  /** Called after a choice that changes the board, where the panel would cover it. */
  readonly onDone?: () => void;
}

/** What the next move does not need: the story, the positions so far, and the tools. */
export function SidePanel({ hasTools, onOpen, onDone }: Props): ReactNode {
  const words = useWords(PLAY_WORDS);
  const { language } = usePreferences();
  const session = useSession();
  const { id } = session.state.puzzle;
  const { sketch } = useNarrator(session.state.puzzle);
  const showsSketch = useSetting('sketch');
  const borrowed = usePlay(({ timeline: { game } }) => game.standing === 'borrowed' && movesMade(game));
  const isOfferedAlready = usePlay((state) => state.message.kind === 'opened' || isWon(state));
  const hasBestGame = useSaved((save) => Boolean(save.get('best', id)?.route), session.save);
  const level = session.policy.showsBest ? levelOf(id) : undefined;
  const andClose = (action: () => unknown) => (): void => {
    action();
    onDone?.();
  };

  const story = level && (
    <div className="story">
      <p>{level.caption[language][1]}</p>
      {session.offers('replay') &&
        level.routes?.map((route) => (
          <Button
            key={route.moves}
            label={route.caption[language][0]}
            icon="play"
            tone="quiet"
            onClick={andClose(() => watchHistoric(session, route))}
          />
        ))}
    </div>
  );

  return (
    <div className="side">
      <PositionTable story={story} onPick={onDone} />
      <div className="tools">
        {borrowed && <Button label={words.myGame} tone="accent" onClick={andClose(() => session.resume())} />}
        {!borrowed && hasBestGame && !isOfferedAlready && (
          <Button label={words.bestGame} tone="quiet" onClick={andClose(() => reopenBest(session))} />
        )}
        {sketch && (
          <Switch
            label={sketch}
            on={showsSketch}
            onChange={(on) => andClose(() => progress.set('setting', 'sketch', on))()}
          />
        )}
        {session.offers('explorer') && (
          <LinkButton href={links.explore(id)} label={words.explore} icon="explore" tone="accent" />
        )}
        <div className="small-tools">
          {hasTools && (
            <>
              <Button label={words.paste} icon="paste" tone="quiet" onClick={() => onOpen('paste')} />
              <Button label={words.share} icon="share" tone="quiet" onClick={() => onOpen('share')} />
              <LinkButton href={links.edit(id)} label={words.edit} icon="edit" tone="quiet" />
            </>
          )}
          <Button label={words.keys} icon="keys" tone="quiet" onClick={() => onOpen('keys')} />
          {hasTools && (
            <>
              <LinkButton href={links.print(id)} label={words.print} icon="print" tone="quiet" />
              <LinkButton href={links.wall(id, borrowed)} label={words.fullScreen} icon="fit" tone="quiet" />
            </>
          )}
        </div>
      </div>
    </div>
  );
}
