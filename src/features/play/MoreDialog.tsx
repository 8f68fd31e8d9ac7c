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
import { ReviewAndCoach } from './Controls';
import { LearnLink } from './FollowUp';
import { PositionTable } from './PositionTable';
import { RouteTools, type ToolProps } from './SidePanel';
import { PLAY_WORDS } from './words';

/** Everything that the next move does not need, except for what a side panel shows already. */
export default function MoreDialog(props: ToolProps & { readonly hasSidePanel: boolean }): ReactNode {
  const { hasTools, hasSidePanel, onOpen } = props;
  const words = useWords(PLAY_WORDS);
  const session = useSession();
  const state = usePlay((all) => all);
  const { id } = state.puzzle;
  const { game } = state.timeline;
  const { sketch } = useNarrator(state.puzzle);
  const showsSketch = useSetting('sketch');
  const borrowed = game.standing === 'borrowed' && movesMade(game);
  const offersBest = session.save.get('best', id)?.route && state.message.kind !== 'opened' && !isWon(state);
  const close = (): void => onOpen(null);
  const andClose = (action: () => unknown) => (): void => {
    action();
    close();
  };

  return (
    <Dialog title={words.more} onClose={close}>
      {borrowed && <Button label={words.myGame} tone="accent" onClick={andClose(() => session.resume())} />}
      {!borrowed && offersBest && <Button label={words.bestGame} onClick={andClose(() => reopenBest(session))} />}
      <div className="tools">
        <LearnLink />
        {!hasSidePanel && <ReviewAndCoach onDone={close} />}
        {sketch && (
          <Switch
            label={sketch}
            on={showsSketch}
            onChange={andClose(() => progress.set('setting', 'sketch', !showsSketch))}
          />
        )}
        {!hasSidePanel && <RouteTools {...props} />}
        {hasTools && (
          <>
            <LinkButton href={links.edit(id)} label={words.edit} icon="edit" tone="quiet" />
            <LinkButton href={links.print(id)} label={words.print} icon="print" tone="quiet" />
            <LinkButton href={links.wall(id, borrowed)} label={words.fullScreen} icon="fit" tone="quiet" />
          </>
        )}
        <Button label={words.keys} icon="keys" tone="quiet" onClick={() => onOpen('keys')} />
      </div>
      {!hasSidePanel && <PositionTable onPick={close} />}
    </Dialog>
  );
}
