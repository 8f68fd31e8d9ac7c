import { type ReactNode, useEffect } from 'react';
import { links } from '../../../address/links';
import type { BoardAddress } from '../../../address/route';
import { Save } from '../../../save/save';
import { useNewSession } from '../../../session/context';
import { FREE_PLAY } from '../../../session/policy';
import { openReview } from '../../../session/review';
import { usePuzzleTitle } from '../../../shell/usePuzzle';
import { SHELL_WORDS } from '../../../shell/words';
import { LinkButton } from '../../../ui/Button';
import { useWords } from '../../../ui/preferences';
import { useBorrowed } from '../../embed/useBorrowed';
import { PlayTable } from '../../play/PlayTable';
import { unspell } from '../model/envelope';

interface Props extends BoardAddress {
  /** The pupil's name, as an address spells it. */
  readonly pupil: string;
}

/** A pupil's game, opened at its review. */
export default function ReviewScreen({ puzzle, movesText, pupil }: Props): ReactNode {
  const back = { href: links.classroom, label: useWords(SHELL_WORDS).classroom };
  const session = useNewSession({ puzzle, save: Save.inMemory(), policy: FREE_PLAY });
  useBorrowed(session, movesText);
  useEffect(() => void openReview(session), [session]);
  return (
    <PlayTable
      session={session}
      title={[unspell(pupil), usePuzzleTitle(puzzle)].filter(Boolean).join(' · ')}
      back={back}
      hasTools
      backLeaves
      onward={<LinkButton {...back} tone="primary" />}
    />
  );
}
