// The script time of a frame with 1,000 nodes in Chromium, in a trial in `live`. See docs/performance.md.
// The argument is the tree's file.
import { readFileSync } from 'node:fs';
import { Lab } from '../../tests/e2e/driver/lab.mjs';
import { until } from '../../tests/e2e/driver/person.mjs';
import { RawClient } from '../../tests/e2e/driver/raw_client.mjs';

const frames = 100;

/** Runs in the page. It times each animation frame in which the editor paints. */
function timeScripts() {
  const [next, proto] = [globalThis.requestAnimationFrame, globalThis.WebGL2RenderingContext.prototype];
  const { clear } = proto;
  let painted = false;
  globalThis.times = [];
  proto.clear = function noted(bits) {
    painted = true;
    clear.call(this, bits);
  };
  globalThis.requestAnimationFrame = (draw) => next((now) => {
    const start = performance.now();
    painted = false;
    draw(now);
    if (painted) globalThis.times.push(performance.now() - start);
  });
}

async function measure(page, name, change) {
  await page.evaluate(() => (globalThis.times = []));
  for (let frame = 0; frame < frames; frame += 1) {
    await change(frame);
    await page.evaluate(() => new Promise((drawn) => globalThis.requestAnimationFrame(drawn)));
  }
  const times = (await page.evaluate(() => globalThis.times)).sort((a, b) => a - b);
  console.log(`| ${name} | ${times.length} | ${[0.5, 0.95].map((share) => times[Math.floor(share * times.length)].toFixed(1)).join(' | ')} |`);
}

let close;
const files = {
  'tasks/large/task.json': { format: 1, title: 'A large tree' },
  'tasks/large/brief.md': 'This is a benchmark.',
  'tasks/large/start.tree.json': readFileSync(process.argv[2], 'utf8'),
};
const lab = await Lab.openTrial({ after: (closing) => (close = closing) }, 'live', { task: 'large', files });
try {
  const viewport = { width: 1920, height: 1080 };
  const { device } = await lab.participant({ viewport, screen: viewport, prepare: (page) => page.addInitScript(timeScripts) });
  const { page } = device;
  await page.goto(lab.url); // Without the probe, which only tests pay for.
  const partner = await RawClient.enrol(lab.url);
  await page.locator('button.onward[aria-disabled=false]').click();
  await partner.sees('get_ready');
  partner.submit({ kind: 'continue' });
  await page.getByRole('button', { name: /ready/i }).click();
  const leaves = (await partner.receives('room_opened')).start.filter(([, field]) => field === 'wait.seconds');
  await until(() => page.evaluate(() => globalThis.times.length > 0), 'the editor');

  console.log('| Frame | Frames | Median, ms | 95th percentile, ms |\n| --- | --- | --- | --- |');
  await page.mouse.move(900, 300);
  await page.mouse.down({ button: 'middle' });
  await measure(page, 'Panning', (frame) => page.mouse.move(900 + 3 * (frame % 50), 300 + frame));
  await page.mouse.up({ button: 'middle' });
  await measure(page, 'After a partner’s edit', (frame) => {
    const writes = [[leaves[frame][0], 'at', [20 * frame, 0]], [leaves[frame][0], 'wait.seconds', 5]];
    return partner.acknowledged(partner.submit({ kind: 'edit', branch: 1, writes }));
  });
  if (process.env.TANDEM_SHOTS) await device.screenshot(`${process.env.TANDEM_SHOTS}/frames.png`);
} finally {
  await close();
}
