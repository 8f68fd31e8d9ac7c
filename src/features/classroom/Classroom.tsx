import { lazy, type ReactNode } from 'react';
import { parsePuzzle } from '../../families';
import BrokenLink from '../../shell/BrokenLink';

const ClassScreen = lazy(() => import('./teacher/ClassScreen'));
const ReviewScreen = lazy(() => import('./teacher/ReviewScreen'));
const SetScreen = lazy(() => import('./pupil/SetScreen'));
const OwnInvestigation = lazy(() => import('./investigate/OwnInvestigation'));
const PrintScreen = lazy(() => import('./print/PrintScreen'));
const EmbedScreen = lazy(() => import('../embed/EmbedScreen'));
const WallScreen = lazy(() => import('../embed/WallScreen'));

interface Props {
  readonly page: string;
  readonly parts: readonly string[];
}

/** Reads the classroom's addresses. Each of its screens loads by itself. */
export default function Classroom({ page, parts }: Props): ReactNode {
  const [first = '', ...rest] = parts;
  if (page === 'set') return <SetScreen code={first} parts={rest} />;
  if (page === 'investigate') return <OwnInvestigation id={first} parts={rest} />;
  if (page === 'print' && first === 'set') return <PrintScreen code={rest[0] ?? ''} />;
  if (page === 'class' && first !== 'review') return <ClassScreen />;

  const [id = '', movesText = ''] = page === 'class' ? rest.slice(1) : parts;
  const parsed = parsePuzzle(id);
  if (!parsed.ok) return <BrokenLink id={id} fault={parsed.fault} />;
  const board = { puzzle: parsed.value, movesText };
  if (page === 'class') return <ReviewScreen {...board} pupil={rest[0]} />;
  if (page === 'print') return <PrintScreen id={parsed.value.id} />;
  return page === 'wall' ? <WallScreen {...board} /> : <EmbedScreen {...board} />;
}
