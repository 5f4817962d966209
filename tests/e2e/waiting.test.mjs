import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { Lab, onDesktop } from './driver/lab.mjs';
import { RawClient } from './driver/raw_client.mjs';
import { researcherDoes } from './driver/raw_console.mjs';
import { addNode, backAtWork, consent, getReady, nodesTitled, sayDone, together } from './driver/steps.mjs';

const partnerGone = 'Your partner has lost their connection';
const endings = { no_partner: { code: 'ALONE' }, partner_left: { code: 'LEFT' } };
const openLab = (t, waiting = {}) => Lab.openTrial(t, 'sync', { study: { waiting, endings } });

async function inLobby(lab) {
  const person = await lab.participant();
  await consent(person);
  await person.sees({ screen: 'lobby' });
  return person;
}

/** A person in a trial, with a partner who has no window. */
async function atWork(lab) {
  const person = await inLobby(lab);
  const partner = await RawClient.enrol(lab.url);
  await partner.sees('get_ready');
  partner.submit({ kind: 'continue' });
  await getReady(person);
  return { person, partner };
}

const hasWaited = (person, seconds) => person.waitFor(({ values }) => Number(values.waited) >= seconds, `a wait of ${seconds} s`);

test('a wait in the lobby ends at its limit, with a code', async (t) => {
  const person = await (await openLab(t, { lobby_minutes: 0.02 })).participant();
  await consent(person);
  await person.sees({ screen: 'end', ending: 'no_partner', code: 'ALONE' });
  await person.screenshot('no-partner');
});

test('someone can stop waiting in the lobby, once they confirm it', async (t) => {
  const person = await inLobby(await openLab(t));
  await person.screenshot('lobby');
  await person.click('Stop waiting');
  await person.screenshot('stop-waiting');
  await person.click('Keep waiting');
  await person.sees({ screen: 'lobby', dialog: '' });
  await person.click('Stop waiting');
  await person.click('Yes, stop waiting');
  await person.sees({ ending: 'no_partner', code: 'ALONE', dialog: '' });
});

test('a tab that draws no frames is called back by a sound and its title', { skip: onDesktop }, async (t) => {
  const lab = await openLab(t);
  const { page } = (await inLobby(lab)).device;
  // A frame that was already asked for is still drawn, so frames have stopped only once the client asks for the next.
  await page.evaluate(() => new Promise((resolve) => (globalThis.requestAnimationFrame = () => resolve())));
  await page.evaluate(() => {
    globalThis.OscillatorNode.prototype.start = () => (globalThis.sounded = true);
    globalThis.OscillatorNode.prototype.stop = () => {};
  });
  await RawClient.enrol(lab.url);
  await page.waitForFunction(() => globalThis.document.title !== 'Tandem', null, { polling: 25 });
  assert.match(await page.title(), /^● Your team is here - /);
  assert.deepEqual(await page.evaluate(() => [globalThis.sounded, globalThis.tandem.values.screen]), [true, 'lobby']);
});

test('while a partner is away the clock and the editor stand still, and then they go on', async (t) => {
  const lab = await openLab(t);
  const people = [await lab.participant(), await lab.participant()];
  const [stayer, leaver] = people;
  await together(people, consent);
  await stayer.click('I am ready');
  await stayer.box('Stop waiting');
  await stayer.screenshot('ready-and-waiting');
  await getReady(leaver);
  await stayer.sees({ screen: 'work' });

  await leaver.device.quit();
  const { values: paused } = await stayer.sees({ dialog: partnerGone }).then(() => stayer.look());
  await stayer.click('Add Sequencer##palette');
  await hasWaited(stayer, Number(paused.waited) + 2);
  await stayer.screenshot('paused');
  assert.equal((await stayer.values()).clock, paused.clock);
  assert.deepEqual(nodesTitled(await stayer.look(), 'Sequencer'), []);

  await leaver.device.restart();
  await backAtWork(people);
  assert.match(await stayer.device.title(), /^● The task goes on - /);
  await addNode(stayer, 'Wait');
  assert.doesNotMatch(await stayer.device.title(), /●/);
  await stayer.waitFor(({ values }) => values.clock !== paused.clock);
});

test('when a partner does not return, the other finishes with a code', async (t) => {
  const { person, partner } = await atWork(await openLab(t, { grace_minutes: 0.02 }));
  partner.socket.close();
  await person.sees({ screen: 'end', ending: 'partner_left', code: 'LEFT', dialog: '' });
  await person.screenshot('partner-left');
});

test('under the other rule they carry on alone, and are told so once', async (t) => {
  const { person, partner } = await atWork(await openLab(t, { grace_minutes: 0.02, when_partner_leaves: 'carry_on' }));
  partner.socket.close();
  await person.sees({ dialog: 'A partner has left the study' });
  await person.screenshot('short-handed');
  await person.click('Carry on');
  await person.device.restart();
  await backAtWork([person]);
  await addNode(person, 'Wait');
  await sayDone(person);
  await person.sees({ ending: 'finished' });
});

test('whoever keeps a partner waiting is asked whether they are there, and whoever waits can stop', async (t) => {
  const { person, partner } = await atWork(await openLab(t, { patience_minutes: 1.02 }));
  partner.submit({ kind: 'done', done: true });
  await person.sees({ dialog: 'Are you still there?' });
  await person.screenshot('call-at-work');
  partner.submit({ kind: 'done', done: false });
  await person.click('I am here');
  await person.sees({ dialog: '', unsaved: '0' });

  await sayDone(person);
  await person.box('Stop waiting');
  await person.screenshot('done-and-waiting');
  await person.click('Stop waiting');
  await person.click('Yes, stop waiting');
  await person.sees({ ending: 'stopped_waiting', code: 'LEFT' });
});

test('a moderated step shows its call, and holds until the researcher releases it', async (t) => {
  const steps = [
    { type: 'consent', page: 'consent' },
    { type: 'pairing' },
    { type: 'trials', steps: [{ type: 'task' }] },
    { type: 'moderated', page: 'mode_none', url: 'http://127.0.0.1/call' },
    { type: 'end', page: 'debrief' },
  ];
  const lab = await Lab.openTrial(t, 'none', { teamSize: 1, study: { steps } });
  const person = await lab.participant();
  await consent(person);
  await getReady(person);
  await sayDone(person);
  await person.box('Join the call');
  await person.screenshot('moderated');
  await researcherDoes(lab, { kind: 'advance', participant: 1 });
  await person.sees({ ending: 'finished' });
  await person.screenshot('finished');
});

describe('what takes real minutes', { concurrency: true }, () => {
  test('after a minute in the lobby a person is called, and one who misses the call can say that they are back', async (t) => {
    const lab = await openLab(t);
    const person = await inLobby(lab);
    await hasWaited(person, 61);
    const partner = await RawClient.enrol(lab.url);
    await person.sees({ screen: 'lobby', dialog: 'Are you still there?', calls: '1' });
    assert.match(await person.device.title(), /^● Are you still there\? - /);
    await person.screenshot('call');

    await person.box('I am back');
    await person.screenshot('passed-over');
    await partner.acknowledged(partner.submit({ kind: 'still_here' }));
    await person.click('I am back');
    await person.sees({ screen: 'get_ready' });
  });

  test('a line that goes silent is given up, and the trial pauses until there is another', async (t) => {
    const lab = await Lab.openTrial(t, 'none', { teamSize: 1 });
    const person = await lab.participant();
    await consent(person);
    await getReady(person);
    lab.freezeServer();
    const node = await addNode(person, 'Wait');
    await person.sees({ online: 'no', dialog: 'You are offline', unsaved: '1' });
    await person.screenshot('offline');
    process.kill(lab.serverPid, 'SIGCONT');
    await person.sees({ online: 'yes', dialog: '', unsaved: '0', [`Title ${node}`]: 'Wait' });
  });
});
