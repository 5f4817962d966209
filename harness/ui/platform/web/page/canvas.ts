// The editor's canvas, and what reaches it.

import type { App, Client } from './client';
import { canvas, editor, keys } from './elements';
import { forwardText } from './keyboard.js';
import { normaliseWheel } from './wheel.js';

/** In the order of ImGuiMouseCursor. */
const cursors = ['default', 'text', 'move', 'ns-resize', 'ew-resize', 'nesw-resize', 'nwse-resize', 'pointer', 'not-allowed'];
const fontRetryMs = 10_000;
const fontsAskedFor = new Set<string>();

export const openCanvas = (): boolean => Boolean(canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false }));

export function setCursor(index: number): void {
  canvas.style.cursor = cursors[index] ?? 'none';
}

export function placeCaret(x: number, y: number): void {
  Object.assign(keys.style, { left: `${x}px`, top: `${y}px` });
}

export async function fetchFont(app: App, name: string): Promise<void> {
  if (fontsAskedFor.has(name)) return;
  fontsAskedFor.add(name);
  try {
    const response = await fetch(name);
    if (response.ok) app.addFallbackFont(name, await response.arrayBuffer());
  } catch (error) {
    console.warn(error);
  }
  setTimeout(() => fontsAskedFor.delete(name), fontRetryMs);
}

function forwardPointer(): void {
  let pressed = false;
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener('pointerdown', (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener('mousedown', (event) => {
    event.preventDefault();
    keys.focus({ preventScroll: true });
    pressed = true;
  });
  canvas.addEventListener('mouseup', () => (pressed = false));
  // WebKit says that a captured pointer has left, which would cancel the click.
  addEventListener('mouseleave', (event) => pressed && event.stopImmediatePropagation(), true);
}

/** GLFW would take every key in the page, and keep Tab and Backspace from the forms. */
function keepKeysFromGlfw({ GLFW }: Client): void {
  removeEventListener('keydown', GLFW.onKeydown, true);
  addEventListener('keydown', (event) => (event.target === keys || !event.isTrusted) && GLFW.onKeydown(event), true);
}

export function connectCanvas(client: Client, app: App): void {
  keepKeysFromGlfw(client);
  new ResizeObserver(() => editor.hidden || app.resize(editor.clientWidth, editor.clientHeight)).observe(editor);
  forwardText(keys, app);
  forwardPointer();
  normaliseWheel(canvas);
}

export function showCanvas(app: App, shown: boolean): void {
  if (editor.hidden !== shown) return;
  editor.hidden = !shown;
  document.documentElement.classList.toggle('editing', shown);
  if (shown) app.resize(editor.clientWidth, editor.clientHeight);
}
