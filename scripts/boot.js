// Written into the page itself, in syntax that old browsers read: it speaks when the game cannot.
(() => {
  function say(id) {
    const show = () => {
      document.getElementById('root').remove();
      document.getElementById(id).hidden = false;
    };
    if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', show, { once: true });
    else show();
  }

  function isRecent() {
    try {
      // biome-ignore lint/complexity/useRegexLiterals: an old browser would reject the whole script for a literal
      new RegExp('(?<=a)');
      return [].toSorted && CSS.supports('selector(:has(a))') && CSS.supports('height', '1dvh');
    } catch (_) {
      return false;
    }
  }

  function onLoadFailure() {
    // At `/oil`, on a host that does not add the slash, the page looks for its files one folder too high.
    if (/(\/|\.html)$/.test(location.pathname)) say('unloaded');
    else location.replace(`${location.pathname}/${location.search}${location.hash}`);
  }

  if (!isRecent()) return say('too-old');
  for (const links of document.querySelectorAll('template[data-when]'))
    if (new RegExp(links.dataset.when).test(location.hash)) document.head.append(links.content);
  // A worker cannot start while the page is busy drawing, so a game's starts while the page waits for its scripts.
  // If they come within 300 ms it would only slow them. `worker/client.ts` takes it over, or else starts its own.
  const solver = document.querySelector('link[data-solver]');
  if (solver) {
    const waiting = setTimeout(() => {
      window.earlyWorker = new Worker(solver.href, { type: 'module' });
      window.earlyWorker.onerror = () => delete window.earlyWorker;
    }, 300);
    document.addEventListener('DOMContentLoaded', () => clearTimeout(waiting));
  }
  addEventListener(
    'error',
    (event) => event.target.tagName === 'SCRIPT' && event.target.type === 'module' && onLoadFailure(),
    true,
  );
})();
