import { execFile } from 'node:child_process';
import { EventEmitter, on } from 'node:events';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { parse } from 'csv-parse/sync';

import { BrowserDevice, launchBrowser } from './browser.mjs';
import { DesktopDevice } from './desktop.mjs';
import { launchFirefox } from './firefox.mjs';
import { Person } from './person.mjs';
import { start, tandem } from './processes.mjs';
import { WebDriverDevice } from './webdriver.mjs';
import { launchWebKit } from './webkit.mjs';

const run = (...args) => promisify(execFile)(tandem, args);

/** With TANDEM_PEOPLE=desktop, everyone uses a desktop window, which needs no WebAssembly build. */
export const onDesktop = process.env.TANDEM_PEOPLE === 'desktop';

/** A served study and its participants, which all go away when the test ends. */
export class Lab {
  #server;
  #browser;
  #desktops = [];

  /** Serves a bundled study. `study` replaces keys of its study.json, and `files` adds texts and JSON by their paths. */
  static async open(test, { from = 'nccollab', study = {}, files = {} } = {}) {
    const lab = new Lab(await mkdtemp(join(tmpdir(), 'tandem-e2e-')));
    test.after(() => lab.#close());
    await run('init', lab.study, '--from', from);
    const bundled = JSON.parse(await readFile(join(lab.study, 'study.json'), 'utf8'));
    for (const [name, content] of Object.entries({ ...files, 'study.json': { ...bundled, ...study } })) await lab.write(name, content);
    await lab.startServer();
    return lab;
  }

  /** Serves a study of one trial in this mode, with no other steps than it must have. `study` and `files` are as for `open`. */
  static openTrial(test, mode, { from, task = 'warm_up', teamSize = 2, tool, features = mode === 'none' ? [] : ['chat'], study, files } = {}) {
    const steps = [
      { type: 'consent', page: 'consent' },
      { type: 'pairing' },
      { type: 'trials', steps: [{ type: 'task' }] },
      { type: 'end', page: 'debrief' },
    ];
    const conditions = [{ id: mode, mode, features, tool }];
    const orders = [{ id: 'A', conditions: [mode] }];
    return Lab.open(test, { from, files, study: { team_size: teamSize, conditions, orders, tasks: [task], steps, plan: undefined, pilot: undefined, ...study } });
  }

  constructor(folder) {
    this.folder = folder;
    this.study = join(folder, 'study');
  }

  /** Saves a text or JSON as one of the study's files. */
  async write(name, content) {
    await mkdir(dirname(join(this.study, name)), { recursive: true });
    await writeFile(join(this.study, name), typeof content === 'string' ? content : JSON.stringify(content));
  }

  /** After the first time, on the same port. */
  async startServer(...options) {
    const port = this.url ? new URL(this.url).port : '0';
    const output = new EventEmitter();
    const lines = on(output, 'line');
    this.#server = await start(tandem, ['serve', this.study, '--port', port, ...options], { onLine: (line) => output.emit('line', line) });
    const link = async (label) => (await lines.next()).value[0].replace(label, '');
    this.url = await link('Participants: ');
    this.consoleUrl = await link('Console: ');
  }

  get serverPid() {
    return this.#server.pid;
  }

  get serverErrors() {
    return this.#server.errors();
  }

  /** Returns its exit status. */
  stopServer(signal) {
    return this.#server.stop(signal);
  }

  /** Its connections stay open, and it answers nothing. */
  freezeServer() {
    process.kill(this.serverPid, 'SIGSTOP');
  }

  killServer() {
    return this.stopServer('SIGKILL');
  }

  /** Someone who opens the link in a browser. `options` are those of Playwright's `newContext`, the link's `query`, and `prepare(page)`. */
  async participant(options = {}) {
    return this.#visit(this.url, options);
  }

  /** Someone who opens the console's link likewise. */
  researcher(link = this.consoleUrl, options = {}) {
    return this.#visit(link, options);
  }

  async #visit(link, options) {
    if (onDesktop) return this.desktopParticipant(link);
    this.#browser ??= await launchBrowser();
    return new Person(await BrowserDevice.open(this.#browser, link, options));
  }

  /** Someone who opens a link in "Firefox" or "WebKit". */
  async visitorIn(browser, link = this.url) {
    const launch = { Firefox: launchFirefox, WebKit: launchWebKit }[browser];
    const device = await WebDriverDevice.open(launch, link, await mkdtemp(join(this.folder, 'home-')));
    this.#desktops.push(device);
    return new Person(device);
  }

  desktopParticipant(link = this.url) {
    return this.desktop('join', link);
  }

  /** Someone at the window that `tandem` opens with these arguments. */
  async desktop(...args) {
    const device = await DesktopDevice.open(args, join(this.folder, 'state'));
    this.#desktops.push(device);
    return new Person(device);
  }

  /** Runs `tandem export`, and returns a function that gives a table's rows by its name. */
  async export() {
    const out = join(this.folder, 'export');
    await run('export', this.study, '--out', out);
    return async (table) => parse(await readFile(join(out, `${table}.csv`)), { columns: true, bom: true });
  }

  async #close() {
    await Promise.all([this.#browser?.close(), ...this.#desktops.map((desktop) => desktop.close())]);
    await this.#server?.stop('SIGKILL');
    await rm(this.folder, { recursive: true, maxRetries: 5 });
  }
}
