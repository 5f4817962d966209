import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

import { Display } from './display.mjs';
import { patienceMs, until } from './person.mjs';

const buttons = { left: 0, middle: 1, right: 2 };
const keyValues = { Backspace: '\uE003', Tab: '\uE004', Enter: '\uE006', Shift: '\uE008', Control: '\uE009', Escape: '\uE00C', Space: ' ', Delete: '\uE017' };
const keyDown = (key) => ({ type: 'keyDown', value: keyValues[key] ?? key });
const keyUp = (key) => ({ type: 'keyUp', value: keyValues[key] ?? key });

/** Runs in the page, after the client's own callback for the same animation frame. */
function settledFrame(done) {
  const check = () => {
    const page = globalThis.document.documentElement;
    if (page.classList.contains('stopped')) done(JSON.stringify({ problem: page.innerText }));
    else if (globalThis.tandem?.settled) done(JSON.stringify(globalThis.tandem));
    else globalThis.requestAnimationFrame(check);
  };
  globalThis.requestAnimationFrame(check);
}

/** Firefox or WebKit, with an X server and a home folder of its own. Its rules on pop-ups and copying are the usual ones. */
export class WebDriverDevice {
  #browser;
  #tab;
  #turns = 0;
  #pointer = { x: 0, y: 0 };

  /** `launch(env)` starts a browser, and returns {send(command, parameters), stop()}. */
  static async open(launch, url, home) {
    const downloads = join(home, 'Downloads');
    await mkdir(downloads);
    await writeFile(join(home, 'user-dirs.dirs'), `XDG_DOWNLOAD_DIR="${downloads}"\n`);
    const device = new WebDriverDevice(await Display.open(1366, 768), downloads);
    const folders = Object.fromEntries(['HOME', 'XDG_CACHE_HOME', 'XDG_CONFIG_HOME', 'XDG_DATA_HOME'].map((name) => [name, home]));
    try {
      device.#browser = await launch({ ...device.display.env, ...folders, GDK_BACKEND: 'x11', NO_AT_BRIDGE: '1', DBUS_SESSION_BUS_ADDRESS: 'disabled:' });
      await device.#browser.send('SetTimeouts', { script: patienceMs, pageLoad: patienceMs });
      await device.#browser.send('SetWindowRect', { width: 1366, height: 768 });
      [device.#tab] = await device.#browser.send('GetWindowHandles');
      await device.visit(url);
    } catch (error) {
      await device.close();
      throw error;
    }
    return device;
  }

  constructor(display, downloads) {
    this.display = display;
    this.downloads = downloads;
  }

  async close() {
    await this.#browser?.stop();
    await this.display.close();
  }

  async settle() {
    const frame = JSON.parse(await this.#browser.send('ExecuteAsyncScript', { script: `(${settledFrame})(arguments[0])`, args: [] }));
    if (frame.problem) throw new Error(frame.problem);
    return frame;
  }

  /** Waits for a second tab, closes it and comes back. */
  async closeOtherTab() {
    const other = await until(async () => (await this.#browser.send('GetWindowHandles')).find((tab) => tab !== this.#tab), 'a second tab');
    await this.#browser.send('SwitchToWindow', { handle: other });
    await this.#browser.send('CloseWindow');
    await this.#browser.send('SwitchToWindow', { handle: this.#tab });
  }

  move({ x, y }) {
    this.#pointer = { x: Math.round(x), y: Math.round(y) };
    return this.#perform('pointer', [{ type: 'pointerMove', ...this.#pointer }]);
  }

  press(button) { return this.#button(button, 'pointerDown', 'mousedown'); }
  release(button) { return this.#button(button, 'pointerUp', 'mouseup'); }
  hold(key) { return this.#perform('key', [keyDown(key)]); }
  letGo(key) { return this.#perform('key', [keyUp(key)]); }
  type(text) { return this.#perform('key', [...text].flatMap((key) => [keyDown(key), keyUp(key)])); }
  key(keys) { return this.#perform('key', [...keys.split('+').map(keyDown), ...keys.split('+').reverse().map(keyUp)]); }
  screenshot(path) { return this.display.screenshot(path); }
  visit(url) { return this.#browser.send('Navigate', { url: `${url}?test=1` }); }
  restart() { return this.#browser.send('Refresh'); }
  reveal(name) { return this.#browser.send('ExecuteAsyncScript', { script: 'arguments[1](reveal(arguments[0]))', args: [name] }); }

  /** WebKit takes a wheel's last turn off its next, so each turn has a wheel of its own. */
  wheel(notches) {
    return this.#perform('wheel', [{ type: 'scroll', ...this.#pointer, deltaX: 0, deltaY: notches * 100 }], `wheel ${this.#turns++}`);
  }

  async paste(text) {
    await this.display.copy(text);
    await this.key('Control+v');
  }

  /** WebKit's driver lets go of the left button whichever is named, so there the X server works the others. */
  async #button(name, action, command) {
    if (name === 'left' || !this.#browser.onlyLeftButton) return this.#perform('pointer', [{ type: action, button: buttons[name] }]);
    const top = await this.#browser.send('ExecuteAsyncScript', { script: 'arguments[0](outerHeight - innerHeight)', args: [] });
    return this.display.run('xdotool', 'mousemove', this.#pointer.x, this.#pointer.y + top, command, buttons[name] + 1);
  }

  #perform(type, actions, id = type) {
    return this.#browser.send('PerformActions', { actions: [{ type, id, actions }] });
  }
}
