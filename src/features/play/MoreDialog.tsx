import type { ReactNode } from 'react';
import { links } from '../../address/links';
import { movesMade } from '../../core/game';
import { progress, useSetting } from '../../save/progress';
import { usePlay, useSession } from '../../session/context';
import { isWon } from '../../session/derived';
import { reopenBest } from '../../session/games';
import { useNarrator } from '../../shell/usePuzzle';
import { Button, LinkButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useWords } from '../../ui/preferences';
import { Switch } from '../../ui/Switch';
import { CoachSwitch, GameButtons, ReviewButton } from './Controls';
import { LearnLink } from './FollowUp';
import { PositionTable } from './PositionTable';
import type { ToolProps } from './SidePanel';
import { PLAY_WORDS } from './words';

/** Everything that the next move does not need, except for what a side panel shows already. */
export default function MoreDialog(props: ToolProps & { readonly hasSidePanel: boolean }): ReactNode {
  const { hasTools, hasSidePanel, onOpen } = props;
  const words = useWords(PLAY_WORDS);
  const session = useSession();
  const hasResult = usePlay(isWon);
  const isBorrowed = usePlay((state) => state.timeline.game.standing === 'borrowed');
  const offersBest = usePlay(
    ({ puzzle, message }) => session.save.get('best', puzzle.id)?.route && message.kind !== 'opened',
  );
  const close = (): void => onOpen(null);
  const andClose = (action: () => unknown) => (): void => {
    action();
    close();
  };

  return (
    <Dialog title={words.more} onClose={close}>
      {hasResult && !hasSidePanel && (
        <div className="controls">
          <GameButtons onDone={close} />
        </div>
      )}
      <div className="tools">
        <LearnLink />
        {!hasSidePanel && !hasResult && <ReviewButton onDone={close} />}
        {!hasSidePanel && !hasResult && <CoachSwitch onDone={close} />}
        {!hasSidePanel && hasTools && (
          <Button label={words.share} icon="share" tone="quiet" onClick={() => onOpen('share')} />
        )}
      </div>
      <div className="row lesser-tools">
        {isBorrowed && <Button label={words.myGame} tone="accent" onClick={andClose(() => session.resume())} />}
        {!isBorrowed && !hasResult && offersBest && (
          <Button label={words.bestGame} tone="quiet" onClick={andClose(() => reopenBest(session))} />
        )}
        {!hasSidePanel && hasTools && (
          <Button label={words.paste} icon="paste" tone="quiet" onClick={() => onOpen('paste')} />
        )}
        <details open={hasSidePanel}>
          <summary>{words.tools}</summary>
          <MakersTools {...props} />
        </details>
      </div>
      {!hasSidePanel && <PositionTable onPick={close} />}
    </Dialog>
  );
}

function MakersTools({ hasTools, onOpen }: ToolProps): ReactNode {
  const words = useWords(PLAY_WORDS);
  const puzzle = usePlay((state) => state.puzzle);
  const game = usePlay((state) => state.timeline.game);
  const { sketch } = useNarrator(puzzle);
  const showsSketch = useSetting('sketch');
  const borrowed = game.standing === 'borrowed' && movesMade(game);
  function switchSketch(isOn: boolean): void {
    progress.set('setting', 'sketch', isOn);
    onOpen(null);
  }
  return (
    <div className="tools">
      {hasTools && (
        <>
          <LinkButton href={links.edit(puzzle.id)} label={words.edit} icon="edit" tone="quiet" />
          <LinkButton href={links.print(puzzle.id)} label={words.print} icon="print" tone="quiet" />
          <LinkButton href={links.wall(puzzle.id, borrowed)} label={words.fullScreen} icon="fit" tone="quiet" />
        </>
      )}
      {sketch && <Switch label={sketch} on={showsSketch} onChange={switchSketch} />}
      <Button label={words.keys} icon="keys" tone="quiet" onClick={() => onOpen('keys')} />
    </div>
  );
}
