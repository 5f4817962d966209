// What is shown before the client has a page, and if it cannot run.

import { browser, hasBeenHere } from './browser';
import { element } from './elements';
import { askOnce } from './line.js';

const cover = element('cover', HTMLDivElement);
const earlyConsent = element('early-consent', HTMLDivElement);

export function showEarlyConsent(): void {
  earlyConsent.hidden = hasBeenHere();
}

export function uncover(): void {
  cover.hidden = true;
  earlyConsent.replaceChildren();
}

function say(words: string): void {
  element('status', HTMLElement).textContent = words;
  earlyConsent.hidden = true;
  cover.hidden = false;
  document.documentElement.className = 'stopped';
}

export function showProblem(problem: 'failed' | 'noStorage' | 'cannotRun'): void {
  say(cover.dataset[problem] ?? '');
}

interface Ending {
  kind: string;
  contact: string;
  content: { text: string; code: string; url: string };
}

/** The client cannot run here, so the page itself asks the server for the ending of an unsupported device. */
export async function turnAway(): Promise<void> {
  showProblem('cannotRun');
  const participant = browser.parameter('PROLIFIC_PID') || browser.parameter('survey_code');
  const arrival = { device: { cannot_run: true }, outside_id: { participant } };
  const frame: Ending[] = await askOnce({ kind: 'hello', protocol: 1, token: browser.newToken(32), arrival });
  const screen = frame.find(({ kind }) => kind === 'screen');
  if (!screen) return;
  const { text, code, url } = screen.content;
  say(text);
  element('contact', HTMLElement).textContent = screen.contact;
  element('code', HTMLElement).textContent = code;
  Object.assign(element('back', HTMLAnchorElement), { href: url, hidden: !url });
  element('farewell', HTMLElement).hidden = !code;
}
