import type { Family } from '../core/family';
import type { FamilyEditor, FamilyView } from '../ui/board/view';
import type { FamilyHand } from '../ui/lesson/view';

interface Entry {
  readonly view: () => Promise<FamilyView>;
  readonly editor: () => Promise<FamilyEditor>;
  readonly hand: () => Promise<FamilyHand>;
}

/** Loads on first use, and then gives the same promise, as React's `use` requires. */
function lazily<Loaded>(load: () => Promise<{ default: Loaded }>): () => Promise<Loaded> {
  let loading: Promise<Loaded> | undefined;
  return () => {
    loading ??= load().then((module) => module.default);
    return loading;
  };
}

export const VIEWS: Readonly<Record<Family, Entry>> = {
  pour: {
    view: lazily(() => import('./pour/board')),
    editor: lazily(() => import('./pour/editor')),
    hand: lazily(() => import('./pour/lessons')),
  },
  leap: {
    view: lazily(() => import('./leap/board')),
    editor: lazily(() => import('./leap/editor')),
    hand: lazily(() => import('./leap/lessons')),
  },
};
