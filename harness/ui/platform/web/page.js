// Starts the WebAssembly client (app.cpp) and gives it what only a browser has.

import { playChime, prepareChime } from './chime.js';
import { correctKeysForGlfw, forwardText } from './keyboard.js';
import { Line, askOnce } from './line.js';
import { normaliseWheel } from './wheel.js';

const element = (id) => document.getElementById(id);
const canvas = element('canvas');
const keys = element('keys');
const query = new URLSearchParams(location.search);

/** With ?profile=2, one browser can be a second participant. */
const storageKey = (identity) => `tandem ${new URL('.', location).pathname} ${query.get('profile') ?? 1} ${identity}`.trim();

/** In the order of ImGuiMouseCursor. */
const cursors = ['default', 'text', 'move', 'ns-resize', 'ew-resize', 'nesw-resize', 'nwse-resize', 'pointer', 'not-allowed'];

/** Browsers also name those that they descend from, so the most particular comes first. */
const browsers = { Edge: /Edg\/(\d+)/, Opera: /OPR\/(\d+)/, Firefox: /Firefox\/(\d+)/, Chrome: /Chrome\/(\d+)/, Safari: /Version\/(\d+)/ };

const fontRetryMs = 10_000;

let app;
let line;
const fontsAskedFor = new Set();

function browserName() {
  for (const [name, pattern] of Object.entries(browsers)) {
    const version = navigator.userAgent.match(pattern)?.[1];
    if (version) return `${name} ${version}`;
  }
  return 'unknown';
}

const page = {
  address: location.href,
  underTest: query.has('test'),
  isApple: navigator.userAgent.includes('Mac OS'),
  prefersReducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
  chime: playChime,
  send: (frame) => line.send(frame),
  remember(identity, text) {
    try {
      localStorage.setItem(storageKey(identity), text);
      return true;
    } catch {
      return false;
    }
  },
  recall: (identity) => localStorage.getItem(storageKey(identity)) ?? '',
  newToken: (digits) => Array.from(crypto.getRandomValues(new Uint8Array(digits)), (byte) => (byte % 16).toString(16)).join(''),
  device: () => ({ browser: browserName(), width: screen.width, height: screen.height, touchOnly: matchMedia('(pointer: coarse)').matches && !matchMedia('(any-pointer: fine)').matches }),
  parameter: (name) => query.get(name)?.trim() ?? '',
  openLink(address) {
    const tab = open(address, '_blank'); // With "noopener", this would not say whether it was blocked.
    if (tab) tab.opener = null;
    return Boolean(tab);
  },
  goTo: (address) => location.assign(address),
  download(name, text) {
    const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
    Object.assign(document.createElement('a'), { href, download: name }).click();
  },
  copy(text) {
    keys.value = text;
    keys.select();
    const copied = document.execCommand('copy'); // Unlike navigator.clipboard, this also works without HTTPS.
    keys.value = '';
    return copied;
  },
  placeCaret(x, y) {
    Object.assign(keys.style, { left: `${x}px`, top: `${y}px` });
  },
  setCursor(index) {
    canvas.style.cursor = cursors[index] ?? 'none';
  },
  async fetchFont(name) {
    if (fontsAskedFor.has(name)) return;
    fontsAskedFor.add(name);
    try {
      const response = await fetch(name);
      if (response.ok) app.addFallbackFont(name, await response.arrayBuffer());
    } catch (error) {
      console.warn(error);
    }
    setTimeout(() => fontsAskedFor.delete(name), fontRetryMs);
  },
  report(json) {
    window.tandem = JSON.parse(json);
  },
};

function showProblem(words) {
  element('status').textContent = words;
  element('spinner').hidden = true;
  element('cover').hidden = false;
}

/** The client cannot run here, so the page itself asks the server for the ending of an unsupported device. */
async function turnAway() {
  showProblem('This study needs WebGL 2 and WebAssembly. Please open the link in a recent Chrome, Edge, Firefox or Safari.');
  const arrival = { device: { cannot_run: true }, outside_id: { participant: page.parameter('PROLIFIC_PID') || page.parameter('survey_code') } };
  const [{ content, contact }] = await askOnce({ kind: 'hello', protocol: 1, token: page.newToken(32), arrival });
  showProblem(content.text);
  element('contact').textContent = contact;
  element('code').textContent = content.code;
  Object.assign(element('back'), { href: content.url, hidden: !content.url });
  element('farewell').hidden = !content.code;
}

function forwardPointer() {
  let pressed = false;
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  canvas.addEventListener('pointerdown', (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener('mousedown', (event) => {
    event.preventDefault();
    keys.focus();
    pressed = true;
  });
  canvas.addEventListener('mouseup', () => (pressed = false));
  // WebKit says that a captured pointer has left, which would cancel the click.
  addEventListener('mouseleave', (event) => pressed && event.stopImmediatePropagation(), true);
}

/** A hidden tab draws no frames, so this cannot wait for one. */
function forwardAttention() {
  const attend = () => app.attend(document.hasFocus(), document.hidden);
  addEventListener('focus', attend);
  addEventListener('blur', attend);
  document.addEventListener('visibilitychange', attend);
  attend();
}

function drawFrames() {
  app.frame();
  requestAnimationFrame(drawFrames);
}

async function start() {
  if (!globalThis.WebAssembly || !canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false })) {
    await turnAway();
    return;
  }
  if (!navigator.cookieEnabled) {
    showProblem('This study keeps your place in the browser’s storage, which is blocked. Please allow cookies and site data for this page, then reload it.');
    return;
  }
  correctKeysForGlfw();
  const { default: createClient } = await import('./client.js');
  const client = await createClient({ canvas });
  app = new client.App(page);
  const fit = () => app.resize(innerWidth, innerHeight);
  addEventListener('resize', fit);
  fit();
  forwardText(keys, app);
  forwardPointer();
  forwardAttention();
  normaliseWheel(canvas);
  prepareChime();
  line = new Line(app, client.App.longestSilenceMs());
  drawFrames();
  element('cover').hidden = true;
}

const showFailure = () => showProblem('Something went wrong. Please reload the page: you will carry on where you were.');
addEventListener('error', showFailure);
canvas.addEventListener('webglcontextlost', showFailure);
await start();
