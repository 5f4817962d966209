// Starts the WebAssembly client (app.cpp), and joins it to the line, the canvas and the painter.

import { browser } from './browser';
import { connectCanvas, fetchFont, openCanvas, placeCaret, setCursor, showCanvas } from './canvas';
import { prepareChime } from './chime.js';
import type { App } from './client';
import { showEarlyConsent, showProblem, turnAway, uncover } from './cover';
import { canvas, keys } from './elements';
import { placeInlays } from './inlays';
import { correctKeysForGlfw } from './keyboard.js';
import { Line } from './line.js';
import { Painter } from './painter';
import { exposeReport, noteFrame } from './report';
import { passNews } from './work';

const focusCheckMs = 250;

/** A hidden tab draws no frames, so this cannot wait for one. */
function forwardAttention(app: App): void {
  let focused = false;
  const attend = () => app.attend((focused = document.hasFocus()), document.hidden);
  addEventListener('focus', attend);
  addEventListener('blur', attend);
  document.addEventListener('visibilitychange', attend);
  // While the keyboard is in an embedded frame, this page gets neither event.
  setInterval(() => focused === document.hasFocus() || attend(), focusCheckMs);
  attend();
}

async function run(hasCanvas: boolean): Promise<void> {
  if (hasCanvas) correctKeysForGlfw(keys);
  const { default: createClient } = await import('./client.js');
  const client = await createClient({ canvas });
  let painter: Painter | undefined;
  const app: App = new client.App({
    ...browser,
    hasCanvas,
    placeCaret,
    report: noteFrame,
    send: (frame: string) => line.send(frame),
    fetchFont: (name: string) => fetchFont(app, name),
    changed: () => painter && (painter.stale = true),
    setTitle: (words: string) => (painter ? painter.call(words) : (document.title = words ? `${words} - Tandem` : 'Tandem')),
    drawn(cursor: number, layout: string) {
      setCursor(cursor);
      placeInlays(app, JSON.parse(layout));
    },
  });
  if (hasCanvas) connectCanvas(client, app);
  if (app.hasPages()) {
    painter = new Painter(app, hasCanvas);
  } else {
    uncover();
    showCanvas(app, true);
    keys.focus();
  }
  if (browser.underTest) exposeReport(painter);
  forwardAttention(app);
  prepareChime();
  const line = new Line(app, client.App.longestSilenceMs(), () => passNews(app));
  const drawFrames = () => {
    painter?.paintIfDue();
    app.frame();
    passNews(app);
    requestAnimationFrame(drawFrames);
  };
  drawFrames();
}

addEventListener('error', ({ error }) => error && showProblem('failed'));
canvas.addEventListener('webglcontextlost', () => showProblem('failed'));
const hasCanvas = document.documentElement.dataset.canvas === 'yes';
if (!navigator.cookieEnabled) {
  showProblem('noStorage');
} else {
  showEarlyConsent();
  await (globalThis.WebAssembly && (!hasCanvas || openCanvas()) ? run(hasCanvas) : turnAway());
}
