import { useVisitState } from '../../ui/visit';

const AT_FIRST = 4;
const PAGE = 12;

/** How many cards of a list to draw, and the function that adds a page of them. */
export function usePages(name: string): [number, () => void] {
  const [shown, setShown] = useVisitState(name, AT_FIRST);
  return [shown, () => setShown(shown + PAGE)];
}
