// Lays the brief, the chat and the way on over the places that the editor has left for them: see widgets/inlay.hpp.

import type { App } from './client';

type Box = [x: number, y: number, width: number, height: number];

export interface Layout {
  places: Record<string, Box | undefined>;
  covers: Box[];
  modal: boolean;
}

/** What is left of a box without another, as up to four boxes. */
function without([x, y, width, height]: Box, [left, top, across, down]: Box): Box[] {
  const [x1, x2] = [Math.max(x, left), Math.min(x + width, left + across)];
  const [y1, y2] = [Math.max(y, top), Math.min(y + height, top + down)];
  if (x1 >= x2 || y1 >= y2) return [[x, y, width, height]];
  return [
    [x, y, width, y1 - y],
    [x, y2, width, y + height - y2],
    [x, y1, x1 - x, y2 - y1],
    [x2, y1, x + width - x2, y2 - y1],
  ];
}

/** A clip also lets the pointer through, so a menu of the editor's can be used where it lies over a part. */
function clipFor(place: Box, covers: Box[]): string {
  const pieces = covers.reduce((left, cover) => left.flatMap((piece) => without(piece, cover)), [place]);
  if (pieces.length === 1) return 'none';
  return `path("${pieces.map(([x, y, width, height]) => `M${x - place[0]} ${y - place[1]}h${width}v${height}h${-width}z`).join('')}")`;
}

let briefHeight = 0;

export function placeInlays(app: App, { places, covers, modal }: Layout): void {
  for (const part of document.querySelectorAll<HTMLElement>('[data-inlay]')) {
    const place = places[part.dataset.inlay ?? ''];
    part.classList.toggle('placed', place !== undefined);
    part.inert = modal;
    if (!place) continue;
    ['x', 'y', 'width', 'height'].forEach((name, index) => part.style.setProperty(`--${name}`, `${place[index]}px`));
    part.style.setProperty('--clip', clipFor(place, covers));
  }
  const height = document.querySelector<HTMLElement>('[data-inlay=brief].placed .prose')?.offsetHeight ?? briefHeight;
  if (height !== briefHeight) app.setInlayHeight('brief', (briefHeight = height));
}
