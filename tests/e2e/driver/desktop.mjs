import { EventEmitter, once } from 'node:events';

import { Display } from './display.mjs';
import { patienceMs } from './person.mjs';
import { start, tandem } from './processes.mjs';

const buttons = { left: 1, middle: 2, right: 3, wheelUp: 4, wheelDown: 5, wheelRight: 7 };
const keyNames = { Enter: 'Return', Backspace: 'BackSpace', Control: 'ctrl', Meta: 'Super_L', Space: 'space', ArrowRight: 'Right', ArrowUp: 'Up' };

/** `tandem join` or `tandem edit` on an X server of its own. */
export class DesktopDevice {
  #frames = new EventEmitter();
  #display;
  #client;

  static async open(args, stateFolder, env = {}) {
    const device = new DesktopDevice(args, stateFolder);
    device.#display = await Display.open(1280, 720);
    Object.assign(device.env, device.#display.env, env);
    await device.restart().catch((error) => device.close().then(() => Promise.reject(error)));
    return device;
  }

  constructor(args, stateFolder) {
    this.args = args;
    this.env = { HOME: stateFolder, XDG_STATE_HOME: stateFolder, TANDEM_TEST: '1' };
  }

  async quit() {
    await this.#client?.stop('SIGKILL');
  }

  async restart() {
    await this.quit();
    const onLine = (line) => this.#frames.emit('frame', line);
    this.#client = await start(tandem, this.args, { env: this.env, onLine });
    await this.#xdotool('search', '--sync', '--onlyvisible', '--name', 'Tandem$', 'windowmove', 0, 0, 'windowfocus', '--sync');
  }

  /** Its exit status, once it has ended by itself. */
  exited() {
    return this.#client.exited;
  }

  async title() {
    return (await this.#xdotool('getwindowfocus', 'getwindowname')).trim();
  }

  async close() {
    await this.#client?.stop();
    await this.#display.close();
  }

  /** The next frame may have begun before the input arrived, so it does not count. */
  async settle() {
    const signal = AbortSignal.timeout(patienceMs);
    await once(this.#frames, 'frame', { signal });
    for (;;) {
      const frame = JSON.parse(await once(this.#frames, 'frame', { signal }));
      if (frame.settled) return frame;
    }
  }

  move({ x, y }) { return this.#xdotool('mousemove', Math.round(x), Math.round(y)); }
  press(button) { return this.#xdotool('mousedown', buttons[button]); }
  release(button) { return this.#xdotool('mouseup', buttons[button]); }
  wheel(notches) { return this.#xdotool('click', '--repeat', Math.abs(notches), '--delay', 10, notches > 0 ? buttons.wheelDown : buttons.wheelUp); }
  scrollRight() { return this.#xdotool('click', buttons.wheelRight); }
  hold(key) { return this.#xdotool('keydown', keyNames[key] ?? key); }
  letGo(key) { return this.#xdotool('keyup', keyNames[key] ?? key); }
  type(text) { return this.#xdotool('type', '--', text); }
  screenshot(path) { return this.#display.screenshot(path); }

  /** Unlike a hand, xdotool's own chords let go of the modifiers first. */
  key(keys) {
    const chord = keys.split('+').map((key) => keyNames[key] ?? key);
    return this.#xdotool(...chord.flatMap((key) => ['keydown', key]), ...chord.reverse().flatMap((key) => ['keyup', key]));
  }

  async paste(text) {
    await this.#display.copy(text);
    await this.key('Control+v');
  }

  #xdotool(...args) {
    return this.#display.run('xdotool', ...args);
  }
}
