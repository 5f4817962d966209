import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';

import { patienceMs, until } from './person.mjs';
import { start } from './processes.mjs';

/** An X server, with a clipboard of its own. */
export class Display {
  #server;

  static async open(width, height) {
    return new Display(await start('Xvfb', ['-displayfd', '1', '-screen', '0', `${width}x${height}x24`, '-nolisten', 'tcp', '-noreset']));
  }

  constructor(server) {
    this.#server = server;
    this.env = { DISPLAY: `:${server.firstLine}`, LC_ALL: 'C.UTF-8' };
  }

  /** Returns what the program printed. */
  async run(program, ...args) {
    return (await promisify(execFile)(program, args.map(String), { env: { ...process.env, ...this.env }, timeout: patienceMs })).stdout;
  }

  /** Empty if nothing has been copied. */
  clipboard() {
    return this.run('xclip', '-out', '-selection', 'clipboard').catch(() => '');
  }

  /** xclip holds the text until something else is copied, or the X server ends. */
  async copy(text) {
    const xclip = spawn('xclip', ['-selection', 'clipboard'], { env: { ...process.env, ...this.env }, stdio: ['pipe', 'ignore', 'ignore'] });
    xclip.stdin.end(text);
    await once(xclip, 'exit');
    await until(async () => (await this.clipboard()) === text, 'xclip to take the clipboard');
  }

  screenshot(path) { return this.run('import', '-window', 'root', path); }
  close() { return this.#server.stop(); }
}
