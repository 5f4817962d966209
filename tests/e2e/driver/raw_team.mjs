import { Lab } from './lab.mjs';
import { RawClient } from './raw_client.mjs';

export const say = (client, words) => client.submit({ kind: 'chat', text: words });
export const chatOf = (client) => client.all('chat').map((message) => message.text);

/** Two new people, who have started the trial of `Lab.openTrial`. `options` are those of the `ws` package. */
export async function teamAtWork(url, options = {}) {
  const team = [await RawClient.enrol(url, options), await RawClient.enrol(url, options)];
  for (const client of team) {
    await client.sees('get_ready');
    client.submit({ kind: 'continue' });
  }
  for (const client of team) await client.sees('work');
  return team;
}

/** A team at work in an outside tool, and a function that posts events in its first member's name. */
export async function toolAtWork(test) {
  const lab = await Lab.openTrial(test, 'sync', { tool: 'https://tool.example.org/' });
  const [first] = await teamAtWork(lab.url);
  const token = new URL((await first.sees('work')).content.tool).searchParams.get('token');
  const post = (events) => fetch(new URL('events', lab.url), { method: 'POST', body: JSON.stringify({ token, events }) });
  return { lab, post };
}
