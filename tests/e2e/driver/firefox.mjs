// Firefox, driven through Marionette: WebDriver's commands over TCP, each as "LENGTH:JSON".

import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';

import { until } from './person.mjs';
import { startGroup } from './processes.mjs';

const preferences = {
  'marionette.port': 0,
  'browser.download.alwaysOpenPanel': false,
  'webgl.force-enabled': true,
  // Marionette would switch the pop-up blocker off.
  'dom.disable_open_during_load': true,
  // It talks only to the test's own servers, which have no names.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.aboutwelcome.enabled': false,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'browser.startup.page': 0,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
};

async function* packets(socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    for (let colon; (colon = bytes.indexOf(':')) > 0; ) {
      const end = colon + 1 + Number(bytes.subarray(0, colon));
      if (bytes.length < end) break;
      yield JSON.parse(bytes.subarray(colon + 1, end));
      bytes = bytes.subarray(end);
    }
  }
  throw new Error('Firefox has stopped.');
}

/** Returns a function that sends a command. Wait for each answer before sending the next. */
async function openSession(port) {
  const socket = connect({ port, host: '127.0.0.1', noDelay: true });
  await once(socket, 'connect');
  const answers = packets(socket);
  await answers.next(); // A greeting.
  let count = 0;
  const send = async (command, parameters = {}) => {
    const json = JSON.stringify([0, ++count, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = (await answers.next()).value;
    if (error) throw new Error(`Firefox, ${command}: ${error.error}: ${error.message}`);
    return result?.value ?? result;
  };
  await send('NewSession');
  return send;
}

export async function launchFirefox(env) {
  const profile = env.HOME;
  await writeFile(join(profile, 'user.js'), Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`));
  const quiet = { MOZ_CRASHREPORTER_DISABLE: '1', MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' }; // The second lets services.settings.server count.
  const firefox = await startGroup('firefox-esr', ['--marionette', '--no-remote', '--profile', profile, 'about:blank'], { ...env, ...quiet });
  try {
    const port = await until(() => firefox.check() && readFile(join(profile, 'MarionetteActivePort'), 'utf8').then(Number, () => 0), 'Firefox to start');
    return { send: await openSession(port), stop: firefox.stop };
  } catch (error) {
    await firefox.stop();
    throw error;
  }
}
