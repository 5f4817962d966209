// What differs between browsers.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { describe, test } from 'node:test';

import { Lab, onDesktop } from './driver/lab.mjs';
import { until } from './driver/person.mjs';
import { fillIn } from './driver/questionnaires.mjs';
import { researcherDoes } from './driver/raw_console.mjs';
import { standIn } from './driver/stand_in.mjs';
import { addNode, chat, consent, getReady, nodesTitled, sayDone, together } from './driver/steps.mjs';

const hasCopied = (person, pattern) => until(async () => pattern.test(await person.device.display.clipboard()), `${pattern} on the clipboard`);
const hasSaved = (person, name) => until(() => existsSync(`${person.device.downloads}/${name}`), `${person.browser} to save ${name}`);
const seesNodes = (person, title, count) => person.waitFor((frame) => nodesTitled(frame, title).length === count, `${count} of ${title}`);

/** Waits for no frame afterwards: behind a new tab, the page draws none. */
async function clickAway(person, item) {
  await person.hover(item);
  await person.device.press('left');
  await person.device.release('left');
}

/** Each builds with a type of node of their own, so that both can work at once. */
async function buildAndCopy(person) {
  const { parent: parentTitle, child: childTitle, number } = person.habit;
  const parent = await addNode(person, parentTitle);
  const child = await addNode(person, childTitle);
  await person.drag(`Bottom ${parent}`, `Top ${child}`);
  await person.sees({ [`Parent ${child}`]: parent });

  await person.click(`Node ${child}`);
  await person.press('Control+c');
  await hasCopied(person, new RegExp(`"${childTitle}"`, 'i'));
  await person.press('Control+v');
  await seesNodes(person, childTitle, 2);
  await person.press('Control+z');
  await seesNodes(person, childTitle, 1);
  await person.click(`Node ${parent}`, { button: 'right' });
  await person.click('Copy##command');
  await hasCopied(person, /"sequence|"selector/);

  await chat(person, `Zoë is ${number}`);
  await person.device.paste(`Pasted ${number}`);
  await person.sees({ 'Chat draft': `Pasted ${number}` });
  await person.press('Control+a');
  await person.type('x');
  await person.press('Control+a');
  await person.press('Control+x');
  await hasCopied(person, /^x$/);
}

test('someone in Firefox and someone in WebKit go through a study together, and each opens the console', { skip: onDesktop }, async (t) => {
  const visits = [];
  const site = await standIn(t, ({ url, headers }) => {
    visits.push({ path: url.split('?')[0], agent: headers['user-agent'] });
    return '<title>Stand-in</title>';
  });
  const opens = async (person, item, path) => {
    await clickAway(person, item);
    await until(() => visits.some((visit) => visit.path === path && visit.agent.includes(person.browser)), `${person.browser} to open ${path}`);
    await person.device.closeOtherTab();
  };
  const study = {
    conditions: [{ id: 'live', mode: 'live', features: ['chat', 'cursors'] }, { id: 'tool', mode: 'none', features: [], tool: `${site}/tool` }],
    orders: [{ id: 'A', conditions: ['live', 'tool'] }],
    tasks: ['warm_up', 'slime'],
    steps: [
      { type: 'consent', page: 'consent' },
      { type: 'questionnaire', questionnaire: 'demographics' },
      { type: 'pairing' },
      { type: 'trials', steps: [{ type: 'task' }] },
      { type: 'moderated', page: 'interview', url: `${site}/call` },
      { type: 'end', page: 'debrief' },
    ],
    endings: { finished: { code: 'C0DE' } },
    plan: undefined,
    pilot: undefined,
  };
  const lab = await Lab.open(t, { study, files: { 'pages/interview.md': `# Interview\n\nRead [the questions](${site}/questions) first.\n` } });
  const habits = {
    Firefox: { number: '23', choice: 0, parent: 'Sequencer', child: 'Wait' },
    WebKit: { number: '31', choice: -1, parent: 'Selector', child: 'Say' },
  };
  const people = [];
  for (const [browser, habit] of Object.entries(habits)) people.push(Object.assign(await lab.visitorIn(browser), { browser, habit, answers: [] }));

  await together(people, async (person) => {
    await consent(person);
    await fillIn(person);
    await getReady(person);
  });
  for (const person of people) await buildAndCopy(person);
  await together(people, async (person) => {
    await person.sees({ unsaved: '0' });
    await person.screenshot(`work-${person.browser}`);
    await person.sees({ 'Chat 1': 'Zoë is 23', 'Chat 2': 'Zoë is 31' });
    for (const title of ['Sequencer', 'Wait', 'Selector', 'Say']) await seesNodes(person, title, 1);
    await sayDone(person);
    await getReady(person);
    await opens(person, 'Open the tool', '/tool');
    await sayDone(person);
    await opens(person, `${site}/questions`, '/questions');
    await opens(person, 'Join the call', '/call');
  });
  for (const participant of [1, 2]) await researcherDoes(lab, { kind: 'advance', participant });
  await together(people, async (person) => {
    await person.sees({ ending: 'finished' });
    await person.device.restart();
    await person.click('Copy');
    await person.sees({ copied: 'yes' });
    await hasCopied(person, /^C0DE$/);
    await person.click('Consent form');
    await hasSaved(person, 'consent.html');

    await person.device.visit(lab.consoleUrl);
    await person.click("Copy Participants' link");
    await hasCopied(person, new RegExp(`^${lab.url}$`));
    await clickAway(person, 'Export');
    await hasSaved(person, 'export.zip');
  });

  const table = await lab.export();
  const participants = await table('participants');
  assert.deepEqual(participants.map((row) => `${row.browser.split(' ')[0]} ${row.status}`).sort(), ['Firefox finished', 'Safari finished']);
  const answers = (await table('responses')).filter((row) => row.state === 'answered').map((row) => `${row.condition} ${row.item} ${row.value}`);
  assert.deepEqual(answers.sort(), people.flatMap((person) => person.answers).sort());
});

describe('in Chromium, made to behave as others do', { skip: onDesktop }, () => {
  const permissions = ['clipboard-read', 'clipboard-write'];

  async function atWork(t, { options, ...trial } = {}) {
    const lab = await Lab.openTrial(t, 'none', { teamSize: 1, ...trial });
    const person = await lab.participant({ permissions, ...options });
    await consent(person);
    await getReady(person);
    return { person, page: person.device.page };
  }

  test('a blocked tab is offered as a link, and a code that was not copied can be copied by hand', async (t) => {
    const site = await standIn(t);
    const { person, page } = await atWork(t, { tool: `${site}/tool`, study: { endings: { finished: { code: 'C0DE', url: `${site}/back` } } } });
    const [opened] = await Promise.all([page.context().waitForEvent('page'), person.click('Open the tool')]);
    await opened.waitForURL(`${site}/tool?*`);
    assert.deepEqual(await opened.evaluate(() => [globalThis.opener, globalThis.document.referrer]), [null, '']);
    await opened.close();

    await page.evaluate(() => {
      globalThis.open = () => null;
      globalThis.document.execCommand = () => false;
    });
    await person.click('Open the tool');
    await person.screenshot('blocked-tab');
    const [tab] = await Promise.all([page.context().waitForEvent('page'), page.getByRole('link', { name: 'Open it' }).click()]);
    await tab.waitForURL(`${site}/tool?*`);
    await tab.close();
    await page.getByRole('button', { name: 'Close' }).click();

    await sayDone(person);
    await person.click('Copy');
    await person.screenshot('refused-copy');
    await person.waitFor(({ items, values }) => values.copied === 'no' && !items['Stay here'], 'the countdown to stop');
    await person.press('Control+c');
    assert.equal(await page.evaluate(() => globalThis.navigator.clipboard.readText()), 'C0DE');
  });

  test('the right Cmd key of a Mac makes shortcuts, and a key that was pressed with it is let go', async (t) => {
    const { person, page } = await atWork(t, { options: { userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Chrome/140.0' } });
    const browser = await page.context().newCDPSession(page);
    const send = (type, key, windowsVirtualKeyCode, modifiers) => browser.send('Input.dispatchKeyEvent', { type, key, windowsVirtualKeyCode, modifiers });
    const command = 4;
    await addNode(person, 'Wait');
    await send('rawKeyDown', 'Meta', 93, command);
    for (const count of [2, 3]) {
      await send('rawKeyDown', 'd', 68, command);
      await seesNodes(person, 'Wait', count);
    }
    await send('keyUp', 'Meta', 93, 0);
    await person.press('Delete');
    await seesNodes(person, 'Wait', 2);
  });

  test('pasting waits for text that comes after its keys', async (t) => {
    const { person, page } = await atWork(t);
    await addNode(person, 'Wait');
    await person.press('Control+c');

    await page.evaluate(() => globalThis.addEventListener('paste', (event) => event.isTrusted && (event.stopPropagation(), event.preventDefault()), true));
    await person.device.hold('Control');
    await person.press('v');
    await page.locator('#keys').evaluate((keys) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', '{"format": 1, "root": {"type": "flee"}}');
      keys.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    });
    await seesNodes(person, 'Flee', 1);
    await seesNodes(person, 'Wait', 1);
  });

  test('a press that comes in the same frame as the move to it begins a drag', async (t) => {
    const { person, page } = await atWork(t);
    const node = await addNode(person, 'Wait');
    const ends = [await person.point('Bottom t:main'), await person.point(`Node ${node}`)];
    await page.locator('#canvas').evaluate((canvas, [from, to]) => {
      for (const [type, { x, y }] of [['mousemove', from], ['mousedown', from], ['mousemove', to], ['mouseup', to]]) {
        canvas.dispatchEvent(new globalThis.MouseEvent(type, { clientX: x, clientY: y, bubbles: true }));
      }
    }, ends);
    await person.sees({ [`Parent ${node}`]: 't:main' });
  });
});
