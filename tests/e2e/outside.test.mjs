// Other sites that a study deals with. Each is a stand-in on loopback.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { Lab, onDesktop } from './driver/lab.mjs';
import { standIn } from './driver/stand_in.mjs';
import { consent, getReady, sayDone } from './driver/steps.mjs';

const openAlone = (t, study) => Lab.openTrial(t, 'none', { teamSize: 1, study });

async function finish(person) {
  await consent(person);
  await getReady(person);
  await sayDone(person);
  await person.sees({ ending: 'finished' });
}

describe('in a browser', { skip: onDesktop }, () => {
  test('someone from Prolific is sent back with the code, and their ID cannot take part again', async (t) => {
    const prolific = await standIn(t);
    const endings = { finished: { code: 'C0DE', url: `${prolific}/complete?cc={code}` } };
    const lab = await openAlone(t, { recruitment: { entry: 'prolific' }, endings });
    const query = { PROLIFIC_PID: 'p1', STUDY_ID: 's1', SESSION_ID: 'x1' };
    const person = await lab.participant({ query, permissions: ['clipboard-read', 'clipboard-write'] });
    const { page } = person.device;
    const link = page.url();
    await finish(person);
    await page.waitForURL(`${prolific}/complete?cc=C0DE`);

    await page.goto(link);
    await person.sees({ code: 'C0DE' });
    await person.screenshot('prolific');
    await person.click('Stay here');
    await person.click('Copy');
    assert.equal(await page.evaluate(() => globalThis.navigator.clipboard.readText()), 'C0DE');

    await page.goto(link.replace('=p1', '=p2'));
    await person.sees({ screen: 'consent' });
    const elsewhere = await lab.participant({ query });
    await elsewhere.sees({ ending: 'repeat' });
    await elsewhere.screenshot('repeat');
  });

  test('someone from SONA goes to the credit link with their survey code', async (t) => {
    const sona = await standIn(t);
    const lab = await openAlone(t, { recruitment: { entry: 'sona' }, endings: { finished: { url: `${sona}/credit?survey_code={id}` } } });
    const person = await lab.participant({ query: { survey_code: '4711' } });
    await finish(person);
    await person.click('Stay here');
    await person.device.page.mouse.click(...Object.values(await person.point('Finish and go back')));
    await person.device.page.waitForURL(`${sona}/credit?survey_code=4711`);
  });

  test('a small screen, a touch screen and a browser without WebAssembly each get the code, and leave no data', async (t) => {
    const lab = await openAlone(t, { endings: { unsupported_device: { code: 'NOGO' } } });
    const small = await lab.participant({ screen: { width: 800, height: 500 } });
    await small.sees({ ending: 'unsupported_device', code: 'NOGO' });
    await small.screenshot('small-screen');
    const tablet = await lab.participant({ hasTouch: true, isMobile: true });
    await tablet.sees({ ending: 'unsupported_device', code: 'NOGO' });
    await tablet.screenshot('touch-screen');

    const old = await lab.participant();
    const { page } = old.device;
    await old.sees({ screen: 'consent' });
    await page.addInitScript(() => delete globalThis.WebAssembly);
    await page.reload();
    await page.getByText('NOGO').waitFor();
    assert.match(await page.locator('#status').innerText(), /cannot run on this device.*WebGL 2 and WebAssembly/s);
    await old.screenshot('no-webassembly');
    assert.deepEqual(await (await lab.export())('participants'), []);
  });

  test('a trial opens the researcher’s own tool, whose events reach the log', async (t) => {
    const tool = await standIn(t, () => `<script type="module">
      const query = new URLSearchParams(location.search);
      const body = JSON.stringify({ token: query.get('token'), events: [{ name: 'sketched', details: { team: query.get('team') } }] });
      const response = await fetch('${lab.url}events', { method: 'POST', headers: { 'Content-Type': 'application/json' }, body });
      document.title = response.ok ? 'Posted' : await response.text();
    </script>`);
    const lab = await Lab.openTrial(t, 'none', { teamSize: 1, tool: `${tool}/sketch` });
    const person = await lab.participant();
    await consent(person);
    await getReady(person);
    await person.screenshot('tool');
    const [tab] = await Promise.all([person.device.page.context().waitForEvent('page'), person.click('Open the tool')]);
    await tab.waitForFunction(() => globalThis.document.title);
    assert.equal(await tab.title(), 'Posted');
    assert.equal(new URL(tab.url()).searchParams.get('condition'), 'none');
    await tab.close();
    await sayDone(person);
    await person.sees({ ending: 'finished' });

    const events = (await (await lab.export())('events')).filter((row) => row.details.includes('sketched'));
    assert.deepEqual(events.map((row) => [row.condition, row.details.includes(row.team)]), [['none', true]]);
  });
});
