import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** Only a failing test waits this long, so it can allow for a very busy machine. */
export const patienceMs = 120_000;
const pollMs = 25;

/** Returns the first truthy result of `attempt()`. */
export async function until(attempt, wanted) {
  for (const deadline = Date.now() + patienceMs; Date.now() < deadline; await sleep(pollMs)) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error(`Waited in vain for ${wanted}.`);
}

const centre = ([x, y, width, height]) => ({ x: x + width / 2, y: y + height / 2 });

/**
 * Someone at a client, with a real pointer and keyboard. They see what harness/ui/widgets/probe.hpp reports of the
 * latest frame: `items` by name, and `values`. A target is an item's name, or a point {x, y}.
 */
export class Person {
  #clicks = 0;

  /** `device` is a browser page or a desktop window. */
  constructor(device) {
    this.device = device;
  }

  /** The frame after all input so far has taken effect. */
  look() {
    return this.device.settle();
  }

  async values() {
    return (await this.look()).values;
  }

  /** Returns the first truthy result of `condition(frame)`. */
  async waitFor(condition, wanted = String(condition)) {
    for (const deadline = Date.now() + patienceMs; ; await sleep(pollMs)) {
      const frame = await this.look();
      const result = condition(frame);
      if (result) return result;
      if (Date.now() > deadline) {
        await this.screenshot('failure');
        throw new Error(`Waited in vain for ${wanted}. Values: ${JSON.stringify(frame.values)}. Items: ${Object.keys(frame.items)}`);
      }
    }
  }

  /** Waits until the probe has each of these values. */
  sees(expected) {
    const matches = ({ values }) => Object.entries(expected).every(([name, value]) => values[name] === value);
    return this.waitFor(matches, JSON.stringify(expected));
  }

  /** Waits for an item, scrolls to it, and returns its [x, y, width, height]. */
  async box(name) {
    for (let before; ; ) {
      const { box, clip, html } = await this.waitFor(({ items }) => items[name], name);
      if (html) {
        await this.device.reveal(name);
        return (await this.waitFor(({ items }) => items[name], name)).box;
      }
      const below = centre(box).y - centre(clip).y;
      if (Math.abs(below) < clip[3] / 2 - 4) return box;
      if (box[1] === before) throw new Error(`${name} cannot be scrolled into view.`);
      before = box[1];
      await this.device.move({ x: clip[0] + 4, y: centre(clip).y });
      await this.device.wheel(Math.round(below / 90) || Math.sign(below));
    }
  }

  async point(target) {
    return typeof target === 'string' ? centre(await this.box(target)) : target;
  }

  /** Successive clicks land a little apart, so that two on one item do not make a double click. */
  async click(target, { button = 'left' } = {}) {
    const point = await this.point(target);
    const roomy = typeof target === 'string' && (await this.box(target))[2] > 16;
    const aside = roomy ? (this.#clicks++ % 2) * 8 - 4 : 0;
    await this.device.move({ x: point.x + aside, y: point.y });
    await this.device.press(button);
    await this.device.release(button);
    await this.look();
  }

  async drag(from, to, { button = 'left' } = {}) {
    const [start, end] = [await this.point(from), await this.point(to)];
    await this.device.move(start);
    await this.device.press(button);
    for (const point of [{ x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 }, end]) {
      await this.look();
      await this.device.move(point);
    }
    await this.look();
    await this.device.release(button);
    await this.look();
  }

  async hover(target) {
    await this.device.move(await this.point(target));
    await this.look();
  }

  async type(text) {
    await this.device.type(text);
    await this.look();
  }

  /** A key or a chord, by Playwright's names: "Enter", "Control+z". */
  async press(keys) {
    await this.device.key(keys);
    await this.look();
  }

  /** Keeps a picture if TANDEM_SHOTS names a folder. */
  async screenshot(name) {
    const folder = process.env.TANDEM_SHOTS;
    if (!folder) return;
    await mkdir(folder, { recursive: true });
    await this.device.screenshot?.(join(folder, `${name}.png`));
  }
}
