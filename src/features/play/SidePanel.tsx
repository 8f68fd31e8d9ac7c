import type { ReactNode } from 'react';
import { levelOf } from '../../levels';
import { useSession } from '../../session/context';
import { watchHistoric } from '../../session/replay';
import { Button } from '../../ui/Button';
import { usePreferences, useWords } from '../../ui/preferences';
import { PositionTable } from './PositionTable';
import { PLAY_WORDS } from './words';

export type Sheet = 'paste' | 'share' | 'keys' | 'more' | 'chart';

export interface ToolProps {
  /** Whether the puzzle can be shared, edited or given a pasted route from here. */
  readonly hasTools: boolean;
  readonly onOpen: (sheet: Sheet | null) => void;
}

/** A wide screen's column beside the board. A phone has all of it under More. */
export function SidePanel(props: ToolProps): ReactNode {
  const { more } = useWords(PLAY_WORDS);
  return (
    <div className="side">
      <StoryAndPositions />
      <div className="tools">
        <RouteTools {...props} />
        <Button label={more} icon="more" tone="quiet" onClick={() => props.onOpen('more')} />
      </div>
    </div>
  );
}

export function RouteTools({ hasTools, onOpen }: ToolProps): ReactNode {
  const words = useWords(PLAY_WORDS);
  const tools = hasTools ? (['paste', 'share'] as const) : [];
  return tools.map((tool) => (
    <Button key={tool} label={words[tool]} icon={tool} tone="quiet" onClick={() => onOpen(tool)} />
  ));
}

/** `onPick` follows a choice that changes the board, so that a sheet can get out of the way. */
export function StoryAndPositions({ onPick }: { readonly onPick?: () => void }): ReactNode {
  const { language } = usePreferences();
  const session = useSession();
  const level = session.policy.showsBest ? levelOf(session.state.puzzle.id) : undefined;
  const routes = (session.offers('replay') && level?.routes) || [];
  const story = level && (
    <div className="story">
      <p>{level.caption[language][1]}</p>
      {routes.map((route) => (
        <Button
          key={route.moves}
          label={route.caption[language][0]}
          icon="play"
          tone="quiet"
          onClick={() => {
            void watchHistoric(session, route);
            onPick?.();
          }}
        />
      ))}
    </div>
  );
  return <PositionTable story={story} onPick={onPick} />;
}
