import { execFileSync } from 'node:child_process';
import { chromium } from 'playwright-core';

import { patienceMs } from './person.mjs';

export function launchBrowser() {
  return chromium.launch({
    executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-compositing'],
    timeout: patienceMs,
  });
}

/** Runs in the page, after the client's own callback for the same animation frame. */
function settledFrame() {
  return new Promise((resolve) => {
    const check = () => (globalThis.tandem?.settled ? resolve(globalThis.tandem) : globalThis.requestAnimationFrame(check));
    globalThis.requestAnimationFrame(check);
  });
}

/** A page with storage of its own. */
export class BrowserDevice {
  #crash;

  static async open(browser, url, { query = {}, prepare, ...options }) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, screen: { width: 1280, height: 720 }, ...options });
    context.setDefaultTimeout(patienceMs);
    const device = new BrowserDevice(await context.newPage());
    await prepare?.(device.page);
    await device.page.goto(`${url}${url.includes('?') ? '&' : '?'}${new URLSearchParams({ ...query, test: 1 })}`);
    return device;
  }

  constructor(page) {
    this.page = page;
    this.#crash = new Promise((resolve) => page.on('pageerror', resolve));
  }

  async settle() {
    const frame = await Promise.race([this.#crash, this.page.evaluate(settledFrame)]);
    if (frame instanceof Error) throw frame;
    return frame;
  }

  move({ x, y }) { return this.page.mouse.move(x, y); }
  press(button) { return this.page.mouse.down({ button }); }
  release(button) { return this.page.mouse.up({ button }); }
  wheel(notches) { return this.page.mouse.wheel(0, notches * 100); }
  scrollRight() { return this.page.mouse.wheel(100, 0); }
  hold(key) { return this.page.keyboard.down(key); }
  letGo(key) { return this.page.keyboard.up(key); }
  type(text) { return this.page.keyboard.type(text); }
  key(keys) { return this.page.keyboard.press(keys); }
  screenshot(path) { return this.page.screenshot({ path }); }
  title() { return this.page.title(); }
  reveal(name) { return this.page.evaluate((item) => globalThis.reveal(item), name); }
  quit() { return this.page.goto('about:blank'); }
  restart() { return this.page.url() === 'about:blank' ? this.page.goBack() : this.page.reload(); }

  async paste(text) {
    await this.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await this.page.evaluate((copied) => globalThis.navigator.clipboard.writeText(copied), text);
    await this.key('Control+v');
  }
}
