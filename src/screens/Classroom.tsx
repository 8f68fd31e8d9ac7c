import { lazy, type ReactNode } from 'react';
import { excerpt } from '../core/result';
import { parsePuzzle } from '../families';
import BrokenLink from './BrokenLink';

const EmbedScreen = lazy(() => import('./embed/EmbedScreen'));
const WallScreen = lazy(() => import('./embed/WallScreen'));

interface Props {
  readonly page: string;
  readonly parts: readonly string[];
}

/** Reads the classroom's addresses. Each of its screens loads by itself. */
export default function Classroom({ page, parts }: Props): ReactNode {
  const [id = '', movesText = ''] = parts;
  const puzzle = parsePuzzle(id);
  if (!puzzle.ok) return <BrokenLink id={id} fault={puzzle.fault} />;
  if (page === 'embed') return <EmbedScreen puzzle={puzzle.value} movesText={movesText} />;
  if (page === 'wall') return <WallScreen puzzle={puzzle.value} movesText={movesText} />;
  return <BrokenLink id="" fault={['unknownPage', excerpt(page)]} />;
}
