import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';

/** Where scripts/test unpacks Debian's package. */
const unpacked = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'tandem/caddy-2.6/usr/bin');

/** These keep Caddy on loopback, with an authority of its own that nothing else trusts. */
const testOptions = ['admin off', 'local_certs', 'skip_install_trust', 'default_bind 127.0.0.1', 'auto_https disable_redirects'];

/** The manual's code block in this language. */
async function fromManual(language) {
  const manual = await readFile(new URL('../../../docs/hosting.md', import.meta.url), 'utf8');
  return manual.split(`\`\`\`${language}\n`)[1].split('```')[0];
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Caddy in front of a lab's server, with the manual's Caddyfile. */
export class Caddy {
  log = '';
  #child;
  #closed;

  static async open(test, lab) {
    const caddy = new Caddy(await mkdtemp(join(tmpdir(), 'tandem-caddy-')), await freePort());
    test.after(() => caddy.stop().then(() => rm(caddy.folder, { recursive: true })));
    await caddy.#start(new URL(lab.url).host);
    caddy.consoleUrl = lab.consoleUrl.replace(lab.url, caddy.url);
    caddy.ca = await readFile(caddy.authorityFile);
    return caddy;
  }

  constructor(folder, port) {
    this.folder = folder;
    this.url = `https://localhost:${port}/trees/`;
    this.authorityFile = join(folder, 'caddy/pki/authorities/local/root.crt');
  }

  /** The key and the certificate that it made for localhost. */
  async credentials() {
    const read = (extension) => readFile(join(this.folder, `caddy/certificates/local/localhost/localhost.${extension}`));
    return { key: await read('key'), cert: await read('crt') };
  }

  async stop() {
    this.#child?.kill();
    await this.#closed;
  }

  async #start(upstream) {
    const caddyfile = (await fromManual('caddyfile'))
      .replace('{\n', `{\n${testOptions.map((option) => `\t${option}\n`).join('')}`)
      .replace('study.example.org', new URL(this.url).host)
      .replace('127.0.0.1:8080', upstream);
    await writeFile(join(this.folder, 'Caddyfile'), caddyfile);
    const env = { PATH: `${unpacked}:${process.env.PATH}`, HOME: this.folder, XDG_DATA_HOME: this.folder };
    this.#child = spawn('caddy', ['run'], { cwd: this.folder, env, stdio: ['ignore', 'ignore', 'pipe'] });
    this.#closed = new Promise((resolve) => this.#child.once('close', resolve));
    await new Promise((ready, failed) => {
      this.#child.stderr.on('data', (text) => (this.log += text).includes('certificate obtained successfully') && ready());
      this.#child.once('error', failed);
      this.#closed.then(() => failed(new Error(`Caddy stopped: ${this.log}`)));
    });
  }
}
