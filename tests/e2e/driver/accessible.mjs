// Using the pages with no pointer, and judging a browser's by WCAG.

import assert from 'node:assert/strict';
import axe from 'axe-core';

const mostStops = 80;
/** What is left of 1280 × 1024 at a zoom of 400%. */
const enlarged = { width: 320, height: 256 };

const focusedItem = async (person) => (await person.values()).focused ?? '';

/** Presses Tab until the keyboard is on an item whose name begins so. */
export async function tabTo(person, name) {
  await person.waitFor(({ items }) => Object.keys(items).some((item) => item.startsWith(name)), name);
  for (let stops = 0; !(await focusedItem(person)).startsWith(name); stops++) {
    assert.ok(stops < mostStops, `Tab does not reach ${name}.`);
    await person.device.key('Tab');
  }
}

export async function pressButton(person, name) {
  await tabTo(person, name);
  await person.press('Enter');
}

/** Chooses among a browser's radio buttons, with the arrow keys. */
export async function choose(person, item, choice) {
  await tabTo(person, `answer/${item}/`);
  for (let moves = 0; (await focusedItem(person)) !== `answer/${item}/${choice}`; moves++) {
    assert.ok(moves < mostStops, `The arrow keys do not reach ${choice}.`);
    await person.press('ArrowDown');
  }
  await person.press('Space');
}

async function violations(page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  const found = await page.evaluate((runOnly) => globalThis.axe.run({ runOnly, resultTypes: ['violations'] }), tags);
  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}

/** Asserts that the screen breaks no rule of axe-core's, in light, in dark or enlarged, and that it then fits the width. */
export async function audit(person, name) {
  const { page } = person.device;
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(axe.source);
  const viewport = page.viewportSize();
  for (const [look, colorScheme, size] of [['enlarged', 'light', enlarged], ['dark', 'dark', viewport], ['light', 'light', viewport]]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(size);
    await person.look();
    await person.screenshot(`${name}-${look}`);
    assert.deepEqual(await violations(page), [], `${name}, ${look}`);
    const overflow = await page.evaluate(() => globalThis.document.documentElement.scrollWidth - globalThis.innerWidth);
    assert.ok(overflow <= 0, `${name}, ${look}, is ${overflow} pixels too wide`);
  }
}
