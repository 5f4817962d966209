// What the client needs that only a browser has. BrowserHost in app.cpp calls these by name.

import { playChime } from './chime.js';
import { element } from './elements';

const query = new URLSearchParams(location.search);
/** With ?profile=2, one browser can be a second participant. */
const storagePrefix = `tandem ${new URL('.', location.href).pathname} ${query.get('profile') ?? 1}`;
const storageKey = (identity: string): string => `${storagePrefix} ${identity}`.trim();
/** Browsers also name those that they descend from, so the most particular comes first. */
const browsers = { Edge: /Edg\/(\d+)/, Opera: /OPR\/(\d+)/, Firefox: /Firefox\/(\d+)/, Chrome: /Chrome\/(\d+)/, Safari: /Version\/(\d+)/ };

function browserName(): string {
  for (const [name, pattern] of Object.entries(browsers)) {
    const version = navigator.userAgent.match(pattern)?.[1];
    if (version) return `${name} ${version}`;
  }
  return 'unknown';
}

/** What the browser has refused to do for a person, they can do themselves in one of index.html's dialogs. */
function offerByHand(control: HTMLElement): void {
  const dialog = control.closest('dialog');
  if (dialog && !dialog.open) dialog.showModal();
}

/** Unlike navigator.clipboard, this also works without HTTPS. */
function copy(text: string): boolean {
  const focused = document.activeElement;
  const carrier = Object.assign(document.createElement('textarea'), { value: text, className: 'unseen' });
  document.body.append(carrier);
  carrier.select();
  const copied = document.execCommand('copy');
  carrier.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  if (copied) return true;
  const field = element('uncopied', HTMLTextAreaElement);
  field.value = text;
  offerByHand(field);
  field.select();
  return false;
}

/** Whether the study has been opened in this browser before, so that they may be past the consent form. */
export const hasBeenHere = (): boolean => Object.keys(localStorage).some((key) => key.startsWith(storagePrefix));

export const browser = {
  address: location.href,
  underTest: query.has('test'),
  isApple: navigator.userAgent.includes('Mac OS'),
  prefersReducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
  chime: playChime,
  copy,

  remember(identity: string, text: string): boolean {
    try {
      localStorage.setItem(storageKey(identity), text);
      return true;
    } catch {
      return false;
    }
  },
  recall: (identity: string): string => localStorage.getItem(storageKey(identity)) ?? '',
  newToken: (digits: number): string => Array.from(crypto.getRandomValues(new Uint8Array(digits)), (byte) => (byte % 16).toString(16)).join(''),
  device: () => ({
    browser: browserName(),
    width: screen.width,
    height: screen.height,
    touchOnly: matchMedia('(pointer: coarse)').matches && !matchMedia('(any-pointer: fine)').matches,
  }),
  parameter: (name: string): string => query.get(name)?.trim() ?? '',

  openLink(address: string): void {
    const tab = open(address, '_blank'); // With "noopener", this would not say whether it was blocked.
    if (tab) tab.opener = null;
    else offerByHand(Object.assign(element('unopened', HTMLAnchorElement), { href: address }));
  },
  goTo: (address: string): void => location.assign(address),
  download(name: string, html: string): void {
    const href = `data:text/html;charset=utf-8,${encodeURIComponent(html)}`;
    Object.assign(document.createElement('a'), { href, download: name }).click();
  },
};
