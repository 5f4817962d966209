// What a test can see, as `window.tandem`: the editor's probe (widgets/probe.hpp), with the page's facts and items.

import type { Painter } from './painter';

interface Report {
  settled: boolean;
  items: Record<string, object>;
  values: Record<string, string>;
}

let drawn: Report | undefined;

export function noteFrame(json: string): void {
  drawn = JSON.parse(json);
}

/** Those of a dialog come last, and so win. */
function itemElements(): Map<string, HTMLElement> {
  const all = [...document.querySelectorAll<HTMLElement>('[data-item], .prose a[href]')];
  return new Map(all.filter((one) => one.getClientRects().length > 0 && !one.closest('[data-inlay]:not(.placed)')).map((one) => [one.dataset.item ?? one.getAttribute('href') ?? '', one]));
}

function report(painter?: Painter): Report | undefined {
  if (!painter) return drawn;
  const { page, stale } = painter;
  if (!page?.editing) drawn = undefined;
  if (!page || (page.editing && !drawn)) return undefined;
  const items = { ...drawn?.items };
  for (const [name, one] of itemElements()) {
    const { x, y, width, height } = one.getBoundingClientRect();
    items[name] = { box: [x, y, width, height], html: true };
  }
  const focused = document.activeElement?.getAttribute('data-item') ?? '';
  const facts = Object.entries(page.facts).filter(([name, value]) => value || !drawn?.values[name]);
  return { ...drawn, settled: !stale && (drawn?.settled ?? true), items, values: { ...drawn?.values, ...Object.fromEntries(facts), focused } };
}

export function exposeReport(painter?: Painter): void {
  Object.defineProperty(window, 'tandem', { get: () => report(painter) });
  Object.assign(window, { reveal: (name: string) => itemElements().get(name)?.scrollIntoView({ block: 'nearest', behavior: 'instant' }) });
}
