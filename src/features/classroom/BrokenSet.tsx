import type { ReactNode } from 'react';
import { Mishap } from '../../shell/Mishap';
import { useWords } from '../../ui/preferences';
import type { CodeFault } from './model/set';
import { SET_WORDS } from './words';

export function BrokenSet({ fault }: { readonly fault: CodeFault }): ReactNode {
  return <Mishap why={useWords(SET_WORDS).faults[fault]} />;
}
