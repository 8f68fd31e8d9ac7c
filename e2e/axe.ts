import axe from 'axe-core';

/** What axe finds wrong with a page, by the rules that have these tags or else by all of its rules. */
export async function violationsOn(page, tags) {
  // Axe is large, so it is put into a page once and not for each screen.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async (only) => {
    const { violations } = await window.axe.run({ ...only, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  }, tags && { runOnly: tags });
}
