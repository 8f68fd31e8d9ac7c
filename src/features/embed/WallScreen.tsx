import { type ReactNode, useEffect } from 'react';
import { links } from '../../address/links';
import type { BoardAddress } from '../../address/route';
import { progress } from '../../save/progress';
import { Save } from '../../save/save';
import { SessionContext, useNewSession } from '../../session/context';
import { askHint } from '../../session/hint';
import type { Policy } from '../../session/policy';
import { BackLink } from '../../shell/BackLink';
import { Button } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
import { previousAddress } from '../../ui/visit';
import { followDay, openDailyOf } from '../daily/days';
import { PLAY_WORDS } from '../play/words';
import { BareTable } from './BareTable';
import { useBorrowed } from './useBorrowed';
import { useFullScreen } from './useFullScreen';
import { useWakeLock } from './useWakeLock';
import { BARE_WORDS } from './words';

/** The wall hides the fewest moves, so that a class can find the number for itself. */
const ON_THE_WALL: Policy = { help: ['hint'], showsBest: false };

/** A board for a projector: the player's own game, or the position that the address gives. */
export default function WallScreen({ puzzle, movesText }: BoardAddress): ReactNode {
  const words = useWords(PLAY_WORDS);
  const { leave } = useWords(BARE_WORDS);
  const session = useNewSession({ puzzle, save: movesText ? Save.inMemory() : progress, policy: ON_THE_WALL });
  useBorrowed(session, movesText);
  useEffect(() => {
    const daily = openDailyOf(session.save, session.state.puzzle.id, new Date());
    return daily ? followDay(session, daily) : undefined;
  }, [session]);
  useWakeLock();
  const toggleFullScreen = useFullScreen();
  return (
    <SessionContext value={session}>
      <BareTable className="on-wall">
        <Button label={words.hint} icon="hint" iconOnly onClick={() => askHint(session)} />
        {toggleFullScreen && <Button label={words.fullScreen} icon="fit" iconOnly onClick={toggleFullScreen} />}
        <BackLink href={previousAddress() ?? links.classroom} label={leave} />
      </BareTable>
    </SessionContext>
  );
}
