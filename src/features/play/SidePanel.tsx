import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
import { PositionTable } from './PositionTable';
import { PLAY_WORDS } from './words';

export type Sheet = 'paste' | 'share' | 'keys' | 'more';

export interface ToolProps {
  /** Whether the puzzle can be shared, edited or given a pasted route from here. */
  readonly hasTools: boolean;
  readonly onOpen: (sheet: Sheet | null) => void;
}

/** A wide screen's column beside the board, with a win's card at its head. A phone has the rest under More. */
export function SidePanel({ hasTools, onOpen, children }: ToolProps & { readonly children: ReactNode }): ReactNode {
  const words = useWords(PLAY_WORDS);
  const tools = hasTools ? (['paste', 'share', 'more'] as const) : (['more'] as const);
  return (
    <div className="side">
      {children}
      <PositionTable />
      <div className="tools">
        {tools.map((tool) => (
          <Button key={tool} label={words[tool]} icon={tool} tone="quiet" onClick={() => onOpen(tool)} />
        ))}
      </div>
    </div>
  );
}
