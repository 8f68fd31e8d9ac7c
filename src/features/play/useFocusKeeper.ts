import { type RefObject, useEffect, useRef } from 'react';

/**
 * When the control that has the focus goes away, the keys must go on working. The focus goes to the button that
 * opened the mode just left (`data-opens`), and otherwise to the board.
 */
export function useFocusKeeper(ref: RefObject<HTMLElement | null>, mode: string): void {
  const modeBefore = useRef(mode);
  useEffect(() => {
    const table = ref.current;
    if (!table) return;
    function rescue(selector: string, evenFromBoard = false): void {
      const focused = document.activeElement;
      const isLost = focused === document.body || (evenFromBoard && focused?.matches('[data-board]'));
      if (isLost) table?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    }
    if (mode !== modeBefore.current) rescue(`[data-opens="${modeBefore.current}"]`, true);
    modeBefore.current = mode;

    // The rescue waits a moment, because whatever replaced the control may take the focus itself.
    let waiting: ReturnType<typeof setTimeout>;
    const observer = new MutationObserver(() => {
      clearTimeout(waiting);
      if (document.activeElement === document.body) waiting = setTimeout(rescue, 0, '[data-board]');
    });
    observer.observe(table, { childList: true, subtree: true, attributeFilter: ['inert'] });
    return () => observer.disconnect();
  }, [ref, mode]);
}
