// The sandboxed frame that holds the researcher's tool. It carries calls and news, and decides nothing.

import type { Mount } from '../../common/page_editor';
import { type News, hello } from './news';

/** It cannot open tabs, or steer the study's page. */
const sandbox = ['allow-scripts', 'allow-forms', 'allow-modals', 'allow-downloads'];

export const tool: Mount = (element, send) => {
  const frame = document.createElement('iframe');
  frame.title = element.getAttribute('aria-label') ?? '';
  Object.assign(frame.style, { display: 'block', width: '100%', height: '100%', border: '0', background: 'white', colorScheme: 'light' });
  let origin = 'null';
  let trial: News['trial'];
  let port: MessagePort | undefined;

  function open(address: URL): void {
    frame.sandbox.add(...sandbox);
    // Another site keeps its own storage. With the study's origin, a page could read the participant's token.
    if (address.origin !== location.origin) {
      frame.sandbox.add('allow-same-origin');
      origin = address.origin;
    }
    trial = { condition: address.searchParams.get('condition') ?? '', task: address.searchParams.get('task') ?? '' };
    frame.src = address.href;
    element.append(frame);
  }

  function greet(event: MessageEvent): void {
    if (event.source !== frame.contentWindow || event.origin !== origin || event.data !== hello || !event.ports[0]) return;
    port?.close();
    port = event.ports[0];
    port.onmessage = ({ data }) => send({ call: typeof data === 'string' ? data : '' });
    port.postMessage({ trial });
    send({ hello: true });
  }

  addEventListener('message', greet);
  return {
    hear(news: News) {
      if (news.address) open(new URL(news.address, location.href));
      else port?.postMessage(news);
    },
    focus: () => frame.focus({ preventScroll: true }),
    destroy() {
      removeEventListener('message', greet);
      port?.close();
      frame.remove();
    },
  };
};
