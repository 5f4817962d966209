// WebKitGTK's MiniBrowser, which has Safari's engine, driven through WebDriver over HTTP.

import { once } from 'node:events';
import { createServer } from 'node:net';

import { until } from './person.mjs';
import { startGroup } from './processes.mjs';

/** By Marionette's names for them. */
const routes = {
  CloseWindow: 'DELETE window',
  ExecuteAsyncScript: 'POST execute/async',
  GetWindowHandles: 'GET window/handles',
  Navigate: 'POST url',
  PerformActions: 'POST actions',
  Refresh: 'POST refresh',
  SetTimeouts: 'POST timeouts',
  SetWindowRect: 'POST window/rect',
  SwitchToWindow: 'POST window',
};

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function ask(method, url, parameters = {}) {
  const response = await fetch(url, { method, body: method === 'POST' ? JSON.stringify(parameters) : undefined });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit, ${url}: ${value.error}: ${value.message}`);
  return value;
}

export async function launchWebKit(env) {
  const port = await freePort();
  const root = `http://127.0.0.1:${port}`;
  const driver = await startGroup('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], env);
  try {
    await until(() => driver.check() && ask('GET', `${root}/status`).catch(() => false), 'WebKitWebDriver to start');
    const { sessionId } = await ask('POST', `${root}/session`, { capabilities: {} });
    const send = (command, parameters) => {
      const [method, path] = routes[command].split(' ');
      return ask(method, `${root}/session/${sessionId}/${path}`, parameters);
    };
    return { send, stop: driver.stop, onlyLeftButton: true };
  } catch (error) {
    await driver.stop();
    throw error;
  }
}
