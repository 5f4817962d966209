// Opens the bundled study in Chromium over a slow line, twice, and says what was downloaded and how long that took.

import { Lab } from '../../tests/e2e/driver/lab.mjs';

const line = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 1e6 / 8 };

/** Runs in the page, and notes when each of these is first on the screen. */
function noteTimes() {
  globalThis.times = {};
  const check = () => {
    for (const [name, selector] of [['readable', '.prose h1'], ['usable', 'button.onward[aria-disabled=false]']]) {
      if (globalThis.document.querySelector(selector)?.checkVisibility()) globalThis.times[name] ??= performance.now();
    }
    globalThis.requestAnimationFrame(check);
  };
  check();
}

async function prepare(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', line);
  await page.addInitScript(noteTimes);
}

async function report(name, page) {
  await page.waitForFunction(() => globalThis.times.usable);
  const { readable, usable } = await page.evaluate(() => globalThis.times);
  const bytes = await page.evaluate(() => performance.getEntries().reduce((sum, { transferSize = 0 }) => sum + transferSize, 0));
  console.log(`| ${name} | ${bytes.toLocaleString('en')} | ${(readable / 1000).toFixed(2)} | ${(usable / 1000).toFixed(2)} |`);
}

let close;
const lab = await Lab.open({ after: (closing) => (close = closing) });
try {
  console.log('| Visit | Bytes | Consent can be read, s | It can be given, s |\n| --- | --- | --- | --- |');
  const { device } = await lab.participant({ prepare });
  await report('First', device.page);
  await lab.stopServer('SIGTERM');
  await lab.startServer();
  await device.restart();
  await report('Second, after the server has restarted', device.page);
} finally {
  await close();
}
