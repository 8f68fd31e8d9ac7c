import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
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
      <PositionTable />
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
