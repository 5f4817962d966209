import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';

import { Caddy } from './driver/caddy.mjs';
import { Lab, onDesktop } from './driver/lab.mjs';
import { patienceMs } from './driver/person.mjs';
import { RawClient } from './driver/raw_client.mjs';
import { say, teamAtWork } from './driver/raw_team.mjs';
import { addNode, consent, getReady } from './driver/steps.mjs';

const inBrowser = { skip: onDesktop };

/** One timed trial, in a level of a between factor, and then an interview. */
const interviewStudy = {
  factors: [{ id: 'sharing', between: true, levels: [{ id: 'later' }, { id: 'at_once' }] }],
  conditions: [
    { id: 'async', label: 'Async', mode: 'async', levels: { sharing: 'later' }, features: ['chat'] },
    { id: 'sync', label: 'Sync', mode: 'sync', levels: { sharing: 'at_once' }, features: ['chat'] },
  ],
  orders: [{ id: 'A', conditions: ['async'] }, { id: 'B', conditions: ['sync'] }],
  tasks: ['warm_up'],
  recruitment: { target_teams: 40 },
  steps: [
    { type: 'consent', page: 'consent' },
    { type: 'pairing' },
    { type: 'trials', steps: [{ type: 'task', limit_minutes: 30 }] },
    { type: 'moderated', page: 'editor', url: 'https://call.example.org/' },
    { type: 'end', page: 'debrief' },
  ],
  plan: undefined,
  pilot: undefined,
};

async function openConsole(t, study = interviewStudy) {
  const lab = await Lab.open(t, { study });
  const researcher = await lab.researcher();
  await researcher.sees({ screen: 'console' });
  return { lab, researcher };
}

async function select(researcher, name) {
  await researcher.click(`Row ${name}`);
  await researcher.sees({ Selected: name });
}

async function confirm(researcher, button, answer) {
  await researcher.click(button);
  await researcher.click(answer);
}

async function typeInto(researcher, field, text) {
  await researcher.click(field);
  await researcher.type(text);
}

const endingOf = async (client) => (await client.sees('end')).content.ending;
const tokenIn = (link) => new URL(link).searchParams.get('link');

test('an empty study shows its warnings, orders and link', async (t) => {
  const { lab, researcher } = await openConsole(t, {});
  await researcher.sees({ Everyone: '0', 'Order F': '0 complete, 0 under way', "Participants' link": lab.url });
  assert.match((await researcher.values())['Warning 1'], /stand-in wording/);
  await researcher.screenshot('console-empty');
});

test('in a crowd, those who need the researcher come first and are counted in the title', async (t) => {
  const { lab, researcher } = await openConsole(t);
  const teams = [];
  while (teams.length < 24) teams.push(await teamAtWork(lab.url));
  for (const client of teams.slice(0, 6).flat()) client.submit({ kind: 'done', done: true });
  await researcher.sees({ 'Need you': '12' });
  for (let id = 1; id <= 10; ++id) {
    await select(researcher, `P${id}`);
    await confirm(researcher, 'Release…', 'Release');
    await researcher.sees({ 'Need you': `${12 - id}` });
  }
  teams[22][1].submit({ kind: 'write_to_researcher', text: 'Where is the Play button?' });
  teams[9][0].submit({ kind: 'withdraw' });
  await RawClient.enrol(lab.url);

  await researcher.click('Study');
  await researcher.sees({ Everyone: '49', 'Need you': '3', Ended: '12', 'State of P46': 'Wrote to you', 'State of P11': 'Waiting for you' });
  await researcher.sees({ Progress: 'Teams: 5 of 40 complete, 18 under way', 'Order A': '3 complete, 9 under way' });
  assert.equal((await researcher.look()).items['Row P1'], undefined, 'rows out of view are not drawn');
  assert.equal(await researcher.device.title(), '(3) Console - Tandem');
  await researcher.screenshot('console-crowd');

  await researcher.click('Need you');
  await researcher.sees({ Rows: '4' });
  await researcher.click('Everyone');
  await typeInto(researcher, '##Find', 't10');
  await researcher.sees({ Rows: '2', 'State of P19': 'Withdrew', 'State of P20': 'Partner left' });
});

test('the researcher watches a team, writes to it, gives it time, and ends its trial', async (t) => {
  const { lab, researcher } = await openConsole(t);
  const person = await lab.participant();
  await consent(person);
  const partner = await RawClient.enrol(lab.url);
  await partner.sees('get_ready');
  partner.submit({ kind: 'continue' });
  await getReady(person);
  await partner.sees('work');

  await select(researcher, 'P2');
  const start = Number(await researcher.waitFor(({ values }) => values['Nodes of P1']));
  for (const title of ['Sequencer', 'Wait', 'Say']) await addNode(person, title);
  say(partner, 'You take the left, 100%s.');
  partner.submit({ kind: 'write_to_researcher', text: 'May we have longer?' });
  await researcher.sees({ 'Nodes of P1': `${start + 3}`, 'Chat 1': 'P2: You take the left, 100%s.', 'Letter 1': 'P2: May we have longer?' });
  await researcher.drag('Canvas P1', 'Canvas P2');
  await researcher.click('Show the whole tree##P1');

  await researcher.click('More time');
  await researcher.click('5 more minutes');
  await partner.receives('screen', ({ content }) => content.limit_ms === 35 * 60_000);
  await typeInto(researcher, '##Message', 'Yes, five minutes.');
  await researcher.press('Enter');
  await researcher.sees({ 'Letter 2': 'You to P2: Yes, five minutes.', 'Need you': '0' });
  await researcher.click('To the team');
  await researcher.sees({ Recipient: 'all of T1' });
  await typeInto(researcher, '##Message', 'Finish up.');
  await researcher.screenshot('console-watching');
  await researcher.press('Enter');
  await partner.receives('screen', ({ letters }) => letters.length === 3);
  await researcher.click('P1##member');
  await researcher.sees({ Selected: 'P1', 'Letter 1': 'You to all of T1: Finish up.', 'Letter 2': undefined, Recipient: 'P1 only' });

  await confirm(researcher, 'End trial…', 'End the trial');
  await partner.sees('moderated');
  await researcher.sees({ 'Nodes of P1': undefined });
  await researcher.screenshot('console-interview');
  const table = await lab.export();
  assert.deepEqual((await table('trials')).map((row) => row.outcome), ['stopped', 'stopped']);
  assert.ok((await table('events')).some((row) => row.kind === 'watched' && row.participant === 'P2'));
});

test('the researcher advances, excludes, includes again and ends a session', async (t) => {
  const { lab, researcher } = await openConsole(t);
  const [first, second] = [await RawClient.enrol(lab.url), await RawClient.enrol(lab.url)];
  await second.sees('get_ready');
  second.submit({ kind: 'continue' });
  await select(researcher, 'P1');
  await confirm(researcher, 'Advance…', 'Move on');
  await first.sees('work');

  await confirm(researcher, 'Exclude…', 'Exclude');
  await typeInto(researcher, '##Reason', 'Took part twice');
  await researcher.screenshot('console-exclude');
  await researcher.click('Exclude');
  await researcher.sees({ 'State of P1': 'Excluded', Progress: 'Teams: 0 of 40 complete, 0 under way' });
  await researcher.screenshot('console-excluded');
  assert.equal((await (await lab.export())('participants'))[0].exclusion, 'Took part twice');
  await researcher.click('Include again');
  await researcher.sees({ 'State of P1': '', Progress: 'Teams: 0 of 40 complete, 1 under way' });

  await confirm(researcher, 'End session…', 'Cancel');
  await researcher.sees({ Ended: '0' });
  await confirm(researcher, 'End session…', 'End the session');
  assert.deepEqual([await endingOf(first), await endingOf(second)], ['stopped', 'partner_left']);
});

test('notes survive Escape, another row, a dead server and a reload', async (t) => {
  const { lab, researcher } = await openConsole(t);
  await teamAtWork(lab.url);
  await select(researcher, 'P1');
  await typeInto(researcher, '##Notes', 'Liked the preview.');
  await researcher.press('Escape');
  await select(researcher, 'P2');
  await researcher.sees({ Notes: '' });

  await lab.killServer();
  await researcher.sees({ Recruitment: 'Offline, reconnecting…' });
  await typeInto(researcher, '##Notes', 'Never synced.');
  await researcher.sees({ 'Notes state': 'Kept here' });
  await researcher.device.quit();
  await lab.startServer();
  await researcher.device.restart();
  for (const [name, notes] of [['P1', 'Liked the preview.'], ['P2', 'Never synced.']]) {
    await select(researcher, name);
    await researcher.sees({ Notes: notes, 'Notes state': 'Saved' });
  }
  assert.deepEqual((await (await lab.export())('notes')).map((row) => row.notes), ['Liked the preview.', 'Never synced.']);
});

test('while recruitment is paused a booked team gets in, at its level, and a new link replaces one of theirs', async (t) => {
  const { lab, researcher } = await openConsole(t);
  await researcher.click('Pause recruitment');
  await researcher.sees({ Recruitment: 'Recruitment paused' });
  assert.equal(await endingOf(await RawClient.arrive(lab.url, 'f'.repeat(32))), 'study_full');

  await researcher.click('Level of sharing');
  await researcher.click('at_once');
  await typeInto(researcher, '##Label', 'Tuesday 10:00');
  await researcher.click('Make links');
  await researcher.click('Copy Link 2');
  await researcher.screenshot('console-links');
  const { 'Link 1': one, 'Link 2': other } = await researcher.values();
  await researcher.click('Done');
  await researcher.click('##Find');
  await researcher.press('Control+v');
  await researcher.sees({ Search: other, 'Link 1': undefined });
  await researcher.press('Escape');
  const team = [];
  for (const link of [one, other]) {
    assert.ok(link.startsWith(`${lab.url}?link=`), link);
    team.push(await RawClient.arrive(lab.url, tokenIn(link)));
    team.at(-1).send({ kind: 'consent' });
    await team.at(-1).receives('welcome');
  }
  await researcher.sees({ 'Order B': '0 complete, 1 under way', 'Booking Tuesday 10:00': '2 of 2 arrived  ·  sharing: at_once' });

  await select(researcher, 'P1');
  await confirm(researcher, 'New link…', 'Make the link');
  const link = await researcher.waitFor(({ values }) => values['Link 1']);
  await team[0].receives('dismissed');
  await (await RawClient.arrive(lab.url, tokenIn(link))).sees('get_ready');
  await researcher.click('Done');
  await researcher.click('Resume recruitment');
  await researcher.sees({ Recruitment: 'Recruiting' });
});

test('under a proxy’s prefix the console opens, gives its links, and downloads the three files', inBrowser, async (t) => {
  const lab = await Lab.open(t, { study: interviewStudy });
  const caddy = await Caddy.open(t, lab);
  await teamAtWork(lab.url);
  const researcher = await lab.researcher(caddy.consoleUrl, { ignoreHTTPSErrors: true });
  await researcher.sees({ Everyone: '2', "Participants' link": caddy.url });
  const tabs = new EventEmitter();
  researcher.device.page.context().on('page', (tab) => tab.on('download', (download) => tabs.emit('download', download)));
  for (const [button, name, start] of [['Export', 'export.zip', /^PK/], ['Report', 'report.html', /^<!doctype html/i], ['Bonuses', 'bonuses.csv', /^$/]]) {
    const [[download]] = await Promise.all([once(tabs, 'download', { signal: AbortSignal.timeout(patienceMs) }), researcher.click(button)]);
    assert.equal(download.url(), `${caddy.consoleUrl}/${name}`);
    assert.match(await readFile(await download.path(), 'latin1'), start);
  }
  assert.equal((await (await lab.export())('events')).filter((row) => row.kind === 'downloaded').length, 3);
});

test('a wrong secret gets a page that says so, in a browser and in a window', async (t) => {
  const lab = await Lab.open(t);
  const wrong = lab.consoleUrl.slice(0, -1);
  const response = await fetch(wrong);
  assert.equal(response.status, 404);
  assert.match(await response.text(), /copied the whole link/);
  const researcher = await lab.desktopParticipant(wrong);
  await researcher.sees({ screen: 'refused', Everyone: undefined });
  await researcher.screenshot('console-refused');
});

test('someone is erased while the study is served, and then a text that quotes them', async (t) => {
  const { lab, researcher } = await openConsole(t);
  const [first, second] = await teamAtWork(lab.url);
  await first.acknowledged(say(first, 'I live in Tarbert'));
  for (const words of ['Tarbert? Lovely.', 'Let us begin.']) await second.acknowledged(say(second, words));
  await select(researcher, 'P1');
  await researcher.click('Erase…');
  await researcher.screenshot('console-erase');
  await researcher.click('Erase');
  await researcher.sees({ 'Quotation 1': 'Tarbert? Lovely.' });
  await researcher.click('##Quotation 1');
  await researcher.screenshot('console-quotations');
  await researcher.click('Erase the ticked texts');
  await researcher.sees({ 'Quotation 1': undefined });
  assert.deepEqual((await (await lab.export())('chat')).map((row) => row.text), ['erased', 'Let us begin.']);
});

test('a booking gets new links, and is then cancelled, in a small window', async (t) => {
  const lab = await Lab.open(t, { study: interviewStudy });
  const researcher = await lab.researcher(lab.consoleUrl, { viewport: { width: 1024, height: 768 } });
  await typeInto(researcher, '##Label', 'Friday');
  await researcher.click('Make links');
  const earlier = await researcher.waitFor(({ values }) => values['Link 1']);
  await researcher.click('Done');
  await researcher.click('Change Friday');
  await researcher.screenshot('console-booking');
  await researcher.click('Replace its unused links');
  const later = await researcher.waitFor(({ values }) => values['Link 1']);
  await researcher.click('Done');
  assert.notEqual(later, earlier);
  const guest = await RawClient.arrive(lab.url, tokenIn(later));
  guest.send({ kind: 'consent' });
  await researcher.sees({ 'Booking Friday': '1 of 2 arrived' });
  await confirm(researcher, 'Change Friday', 'Cancel the booking');
  assert.equal(await endingOf(guest), 'no_partner');
  await select(researcher, 'P1');
  const [x, , width] = await researcher.box('Erase…');
  assert.ok(x + width < 1024);
  await researcher.screenshot('console-narrow');
});
