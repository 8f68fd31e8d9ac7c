import { type ReactNode, useState } from 'react';
import type { BoardAddress } from '../../address/route';
import { progress } from '../../save/progress';
import PlayScreen from '../play/PlayScreen';
import { DailyTable } from './DailyTable';
import { openDailyOf } from './days';

/** A puzzle that is no level may be today's, and is then the daily under this address too. */
export default function PlayOrDaily(address: BoardAddress): ReactNode {
  const [daily] = useState(() => openDailyOf(progress, address.puzzle.id, new Date()));
  return daily ? <DailyTable daily={daily} movesText={address.movesText} /> : <PlayScreen {...address} />;
}
