/**
 * A browser that translates the page swaps text nodes for <font> elements, and React then works on nodes that are
 * gone. So just before React touches a translated element, or one of its old texts, the originals are put back.
 */
export function tolerateTranslation(root: Element): void {
  const originals = new WeakMap<Node, Node[]>();
  const homeOf = new WeakMap<Node, Element>();

  const isTranslation = (node: Node): boolean => node.nodeName === 'FONT';

  function restore(parent: Element): void {
    const children = originals.get(parent);
    originals.delete(parent);
    const translations = [...parent.childNodes].filter(isTranslation);
    if (!children || translations.length === 0) return;
    for (const translation of translations) translation.remove();
    // Elements stay where they are, and so keep the focus.
    children.reduceRight<Node | null>(
      (next, child) => (child.parentNode === parent ? child : Node.prototype.insertBefore.call(parent, child, next)),
      null,
    );
  }

  function guard(parent: Element, changes: readonly MutationRecord[]): void {
    const children = changes.reduceRight<Node[]>(undone, [...parent.childNodes]);
    if (!originals.has(parent) || !children.some(isTranslation)) originals.set(parent, children);
    for (const text of children.filter((child) => !child.parentNode)) {
      homeOf.set(text, parent);
      observer.observe(text, { characterData: true });
    }
    for (const method of ['appendChild', 'insertBefore', 'removeChild'] as const) {
      const restoringFirst = (...nodes: Node[]): Node => {
        restore(parent);
        return Reflect.apply(Node.prototype[method], parent, nodes);
      };
      Object.assign(parent, { [method]: restoringFirst });
    }
  }

  const observer = new MutationObserver((changes) => {
    const translated = changes.filter(({ addedNodes }) => [...addedNodes].some(isTranslation));
    for (const parent of new Set(translated.map(({ target }) => target as Element))) {
      guard(
        parent,
        changes.filter(({ target }) => target === parent),
      );
    }
    for (const { target } of changes) {
      const home = homeOf.get(target);
      if (home) restore(home);
    }
  });
  observer.observe(root, { childList: true, subtree: true });
}

/** An element's children as they were before one change. */
function undone(children: Node[], { addedNodes, removedNodes, previousSibling }: MutationRecord): Node[] {
  const at = previousSibling ? children.indexOf(previousSibling) + 1 : 0;
  return children.toSpliced(at, addedNodes.length, ...removedNodes);
}
