import type { ReactNode } from 'react';
import type { Fault } from '../core/result';
import { wordFault } from '../families';
import { usePreferences } from '../ui/preferences';
import { Mishap } from './Mishap';

export default function BrokenLink({ id, fault }: { readonly id: string; readonly fault: Fault }): ReactNode {
  return <Mishap why={wordFault(id, fault, usePreferences().language)} />;
}
