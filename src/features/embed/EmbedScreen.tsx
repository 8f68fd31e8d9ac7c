import { type ReactNode, useEffect } from 'react';
import { links } from '../../address/links';
import type { BoardAddress, Route } from '../../address/route';
import { Save } from '../../save/save';
import { SessionContext, useNewSession } from '../../session/context';
import { UNAIDED } from '../../session/policy';
import { useWords } from '../../ui/preferences';
import { BareTable } from './BareTable';
import { BrokenEmbed } from './BrokenEmbed';
import { reportMoves } from './reportMoves';
import { useBorrowed } from './useBorrowed';
import { BARE_WORDS } from './words';

/** The board alone, for a frame in someone's page. Its games last as long as the frame. */
export default function EmbedScreen(route: Route & { screen: 'embed' }): ReactNode {
  return 'fault' in route ? <BrokenEmbed {...route} /> : <Embed {...route} />;
}

function Embed({ puzzle, movesText }: BoardAddress): ReactNode {
  const { open } = useWords(BARE_WORDS);
  const session = useNewSession({ puzzle, save: Save.inMemory(), policy: UNAIDED });
  useBorrowed(session, movesText);
  useEffect(() => reportMoves(session), [session]);
  return (
    <SessionContext value={session}>
      <BareTable className="embed">
        <a className="button quiet icon-only" href={links.play(puzzle.id)} target="_blank" rel="noopener" title={open}>
          <img src="./icon.svg" alt={open} width="28" height="28" />
        </a>
      </BareTable>
    </SessionContext>
  );
}
