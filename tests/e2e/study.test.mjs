import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Lab } from './driver/lab.mjs';
import { fillIn } from './driver/questionnaires.mjs';
import { addNode, backAtWork, chat, consent, getReady, leave, nodesTitled, sayDone, together } from './driver/steps.mjs';

/** The bundled study's order with the three modes by rising collaboration. */
const modes = ['none', 'async', 'sync'];

async function reachLobby(person) {
  await person.sees({ screen: 'consent' });
  await person.screenshot('consent');
  await consent(person);
  await fillIn(person);
  await person.screenshot('tutorial');
  await leave(person);
  await addNode(person, 'Sequencer');
  await leave(person);
}

const shows = (person, id) => person.waitFor(({ values }) => `Title ${id}` in values, `node ${id}`);

/** What the two do in each condition. Each returns the nodes that were added. */
const work = {
  async none(lab, first, second) {
    const nodes = [await addNode(first, 'Wait'), await addNode(second, 'Say')];
    await first.sees({ unsaved: '0' });
    await first.device.restart();
    await shows(first, nodes[0]);
    assert.deepEqual(nodesTitled(await first.look(), 'Say'), []);
    assert.deepEqual(nodesTitled(await second.look(), 'Wait'), []);
    return nodes;
  },

  async async(lab, first, second) {
    const node = await addNode(first, 'Wait');
    await chat(first, 'Zoë says: 100%s, "sync" now');
    await second.click('Chat##tab');
    await second.sees({ 'Chat 1': 'Zoë says: 100%s, "sync" now' });
    assert.deepEqual(nodesTitled(await second.look(), 'Wait'), []);
    await second.click('Sync');
    await shows(second, node);
    return [node];
  },

  async sync(lab, first, second) {
    const before = await addNode(first, 'Wait');
    await shows(second, before);
    lab.freezeServer();
    const offline = await addNode(second, 'Say');
    await lab.killServer();
    await second.waitFor(({ values }) => values.banner);
    await second.screenshot('offline');
    await lab.startServer();
    await shows(first, offline);
    await shows(first, before);
    return [before, offline];
  },
};

test('two people go from consent to the debrief, and the export has all that they did', async (t) => {
  const lab = await Lab.open(t, { study: { orders: [{ id: 'C', conditions: modes }] } });
  const people = [
    Object.assign(await lab.participant(), { answers: [], habit: { number: '23', rating: 3, choice: 0, comment: 'Fine, "mostly"' } }),
    Object.assign(await lab.participant(), { answers: [], habit: { number: '31', rating: 8, choice: -1, comment: 'Très bien' } }),
  ];
  await together(people, reachLobby);

  const added = {};
  for (const mode of modes) {
    await together(people, async (person) => {
      await leave(person);
      await person.screenshot('get-ready');
      await getReady(person);
    });
    added[mode] = await work[mode](lab, ...people);
    await people[1].screenshot(`work-${mode}`);
    await together(people, async (person) => {
      await backAtWork([person]);
      await sayDone(person);
      await fillIn(person, mode);
      await fillIn(person, mode);
    });
  }
  await together(people, async (person) => {
    await fillIn(person);
    await fillIn(person);
    await person.sees({ screen: 'end', unsaved: '0' });
  });
  await people[0].screenshot('end');

  const table = await lab.export();
  const responses = (await table('responses')).filter((row) => row.state === 'answered');
  for (const person of people) {
    const { participant } = responses.find((row) => row.item === 'age' && row.value === person.habit.number);
    const exported = responses.filter((row) => row.participant === participant).map((row) => `${row.condition} ${row.item} ${row.value}`);
    assert.deepEqual(exported.sort(), person.answers.sort());
    const trials = (await table('trials')).filter((row) => row.participant === participant);
    assert.deepEqual(trials.map((row) => [row.condition, row.outcome]), modes.map((mode) => [mode, 'completed']));
  }
  const edits = (await table('events')).filter((row) => row.kind === 'transaction');
  for (const mode of modes) {
    for (const node of added[mode]) {
      assert.ok(edits.some((row) => row.condition === mode && row.details.includes(`"${node}"`)), `${node} in ${mode}`);
    }
  }
  assert.deepEqual((await table('chat')).map((row) => [row.condition, row.text]), [['async', 'Zoë says: 100%s, "sync" now']]);
});
