import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';

import { audit } from './driver/accessible.mjs';
import { Lab, onDesktop } from './driver/lab.mjs';
import { chat, consent, getReady, leave, together } from './driver/steps.mjs';

const inBrowser = { skip: onDesktop };

/** A study for one person, in which these steps follow consent. */
function openWith(t, steps, { study, ...more } = {}) {
  const last = [{ type: 'pairing' }, { type: 'trials', steps: [{ type: 'task' }] }, { type: 'end', page: 'debrief' }];
  return Lab.openTrial(t, 'none', { teamSize: 1, study: { steps: [{ type: 'consent', page: 'consent' }, ...steps, ...last], ...study }, ...more });
}

test('a questionnaire in Arabic runs from right to left, beside Hebrew and Hindi', inBrowser, async (t) => {
  const options = [{ id: 'yes', text: 'نعم' }, { id: 'other', text: 'غير ذلك:', write_in: true }];
  const items = [
    { id: 'easy', type: 'likert', min: 1, max: 5, labels: ['لا أوافق', 'أوافق'], text: 'كانت المهمة سهلة.' },
    { id: 'used', type: 'single', text: 'هل استخدمت Tandem من قبل؟', options },
    { id: 'effort', type: 'slider', min: 0, max: 100, step: 5, ticks: true, labels: ['قليل', 'كثير'], text: 'كم بذلت من جهد؟' },
    { id: 'hebrew', type: 'short_text', text: 'מה דעתך על המשימה?' },
    { id: 'hindi', type: 'short_text', text: 'यह कार्य कैसा था?', optional: true },
  ];
  const files = {
    'questionnaires/mine.json': { format: 1, title: 'أسئلة', pages: [{ items }] },
    'translations/ar.po': 'msgid "Continue"\nmsgstr "متابعة"\n',
  };
  const lab = await openWith(t, [{ type: 'questionnaire', questionnaire: 'mine' }], { study: { language: 'ar' }, files });
  const person = await lab.participant({ viewport: { width: 1280, height: 1000 } });
  await consent(person);
  await person.click('answer/easy/5');
  await person.click('answer/used/field');
  await person.type('مرة واحدة');
  const [x, y, width, height] = await person.box('track/effort');
  await person.click({ x: x + width / 4, y: y + height / 2 });
  await person.click('answer/hebrew/field');
  await person.type('טוב');
  await audit(person, 'right-to-left');

  const { page } = person.device;
  const left = async (name) => (await person.box(name))[0];
  assert.ok((await left('answer/easy/1')) > (await left('answer/easy/5')), 'The first point is on the right.');
  assert.equal(await page.getAttribute('html', 'lang'), 'ar');
  await page.getByRole('button', { name: 'متابعة' }).waitFor();
  await page.getByRole('textbox', { name: 'यह कार्य कैसा था?' }).waitFor();
  await leave(person);
  const rows = await (await lab.export())('responses');
  assert.deepEqual(rows.map((row) => row.value + row.write_in), ['5', 'otherمرة واحدة', '75', 'טוב', '']);
});

test('the consent form can be read before the client has loaded, and stays where it was scrolled to', inBrowser, async (t) => {
  const lab = await openWith(t, []);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const prepare = (page) => page.route('**/client.wasm', (route) => released.then(() => route.continue()));
  const person = await lab.participant({ viewport: { width: 700, height: 400 }, prepare });
  const { page } = person.device;
  await page.getByRole('heading', { name: 'What you will do' }).waitFor();
  await person.screenshot('early-consent');
  await page.evaluate(() => globalThis.scrollTo(0, 200));
  release();
  await person.sees({ screen: 'consent', online: 'yes' });
  assert.equal(await page.evaluate(() => globalThis.scrollY), 200);
});

test('a study with no editor needs no WebGL', inBrowser, async (t) => {
  const lab = await openWith(t, [], { tool: 'https://tool.test/' });
  const person = await lab.participant({ prepare: (page) => page.addInitScript(() => (globalThis.HTMLCanvasElement.prototype.getContext = () => null)) });
  await consent(person);
  await getReady(person);
  await audit(person, 'outside-tool');
});

test('what researchers and participants write stays text, and the page runs no other script', inBrowser, async (t) => {
  const markup = '<img src=x onerror="document.title=1"><b>bold</b>';
  const files = { 'pages/consent.md': `${markup} [a link](javascript:alert(1))`, 'tasks/warm_up/brief.md': markup };
  const lab = await Lab.openTrial(t, 'live', { study: { title: markup }, files });
  const people = [await lab.participant(), await lab.participant()];
  const { page } = people[1].device;
  await people[1].sees({ screen: 'consent' });
  assert.equal(await page.locator('#page').getByText(markup).count(), 3); // The header, the hidden heading and the form.
  assert.equal(await page.locator('a[href^=javascript]').count(), 0);
  await together(people, consent);
  await together(people, getReady);
  await chat(people[0], markup);
  await page.getByRole('log').getByText(markup).waitFor();
  assert.equal(await page.locator('img, b').count(), 0);
  await assert.rejects(page.addScriptTag({ content: 'document.title = "ran"' }), /Content Security Policy/);
});

test('a video can seek, and people keep the media of the version that they consented to', inBrowser, async (t) => {
  const picture = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="9"/>`;
  const lab = await openWith(t, [{ type: 'page', page: 'editor' }], { from: 'learning-together', task: 'guard', study: { factors: undefined, repeats: undefined, recruitment: undefined }, files: { 'media/baum.svg': picture(40) } });
  const widthFor = async (person) => {
    await person.sees({ screen: 'page' });
    return (await person.device.page.waitForFunction(() => globalThis.document.querySelector('img').naturalWidth)).jsonValue();
  };
  const early = await lab.participant();
  await consent(early);
  const reached = await early.device.page.evaluate(async () => {
    const video = globalThis.document.querySelector('video');
    video.currentTime = 5;
    await new Promise((resolve) => video.addEventListener('seeked', resolve));
    return [video.currentTime, video.textTracks.length];
  });
  assert.deepEqual(reached, [5, 1]);

  await lab.stopServer('SIGTERM');
  await lab.write('media/baum.svg', picture(80));
  await lab.startServer('--accept-changes');
  const late = await lab.participant();
  await consent(late);
  await early.device.restart();
  assert.deepEqual([await widthFor(early), await widthFor(late)], [40, 80]);
});

test('the NASA-TLX has 21 ticks, and a definition beside each side of a pair', inBrowser, async (t) => {
  const lab = await openWith(t, ['nasa_tlx', 'nasa_tlx_comparisons'].map((questionnaire) => ({ type: 'questionnaire', questionnaire })));
  const person = await lab.participant();
  const { page } = person.device;
  await consent(person);
  assert.equal(await page.locator('.track').first().locator('span').count(), 21);
  for (const track of Object.keys((await person.look()).items).filter((name) => name.startsWith('track/'))) await person.click(track);
  await audit(person, 'tlx');
  await leave(person);
  const { pages } = JSON.parse(await readFile(join(lab.study, 'questionnaires/nasa_tlx_comparisons.json'), 'utf8'));
  for (const { text, description } of pages[0].items[0].options) assert.equal(await page.getByRole('radio', { name: `${text} ${description}` }).count(), 5);
  await audit(person, 'tlx-pairs');
});
