import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';

export const tandem = resolve(process.env.TANDEM_BUILD ?? 'build', 'tandem');

/** Starts a program and waits for its first line of output. `onLine` gets that one and all that follow. */
export async function start(program, args, { env = {}, onLine = () => {} } = {}) {
  const child = spawn(program, args, { env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = new Promise((resolve) => child.once('exit', resolve));
  let complaints = '';
  child.stderr.on('data', (text) => (complaints += text));
  const lines = createInterface(child.stdout).on('line', onLine);
  const firstLine = await new Promise((started, failed) => {
    lines.once('line', started);
    child.once('error', failed);
    child.once('close', () => failed(new Error(`${program} stopped: ${complaints}`)));
  });
  const stop = async (signal) => {
    if (child.kill(signal)) await once(child, 'exit');
    return child.exitCode;
  };
  return { firstLine, stop, exited, pid: child.pid, errors: () => complaints };
}

/** Starts a program that starts others. `stop` ends them all, and `check` throws if the program has ended. */
export async function startGroup(program, args, env) {
  const child = spawn(program, args, { env: { ...process.env, ...env }, stdio: ['ignore', 'ignore', 'pipe'], detached: true });
  let complaints = '';
  child.stderr.on('data', (text) => (complaints += text));
  await once(child, 'spawn');
  const exited = once(child, 'exit');
  const running = () => child.exitCode === null && child.signalCode === null;
  return {
    check() {
      if (!running()) throw new Error(`${program} stopped: ${complaints}`);
      return true;
    },
    async stop() {
      if (running()) process.kill(-child.pid, 'SIGKILL');
      await exited;
      child.stderr.destroy();
    },
  };
}
