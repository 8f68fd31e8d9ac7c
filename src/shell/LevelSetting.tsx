import { type ReactNode, use } from 'react';
import type { Puzzle } from '../core/puzzle';
import { FAMILY_UI } from '../families/ui';
import { settingOf } from '../levels';
import { type Lazy, useLoaded } from '../ui/lazily';
import { SettingContext, type Settings } from '../ui/print/setting';

/** What must load for a puzzle's setting: nothing, unless it is a level that has one. */
export function settingParts({ id, family }: Puzzle): Lazy<Settings>[] {
  const { settings } = FAMILY_UI[family];
  return settings && settingOf(id) ? [settings] : [];
}

/** Gives the board inside it the setting of its level. */
export function LevelSetting({
  puzzle,
  children,
}: {
  readonly puzzle: Puzzle;
  readonly children: ReactNode;
}): ReactNode {
  const parts = settingParts(puzzle);
  const [settings] = useLoaded(parts) ? parts.map((part) => use(part())) : [];
  return <SettingContext value={settings?.[settingOf(puzzle.id) ?? '']}>{children}</SettingContext>;
}
