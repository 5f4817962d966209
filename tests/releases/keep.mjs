// Packs what this build stores into VERSION.tar.gz beside this script, for tests/e2e/releases.test.mjs. All of it is
// simulated. Run it once for each release, and never again for that version.

import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { Lab } from '../e2e/driver/lab.mjs';
import { tandem } from '../e2e/driver/processes.mjs';
import { say, teamAtWork } from '../e2e/driver/raw_team.mjs';

const run = (...args) => execFileSync(tandem, args, { encoding: 'utf8' });

/** Each bundled study, piloted, beside its export. */
function keepPilots(folder) {
  for (const name of readdirSync('studies')) {
    const study = join(folder, 'pilots', name, 'study');
    const exported = join(folder, 'pilots', name, 'export');
    run('init', study, '--from', name);
    run('pilot', study, '--teams', '2');
    run('export', study, '--pilot', '--out', exported);
    const isKept = (file) => file === 'trees' || (file.endsWith('.csv') && !['events.csv', 'codebook.csv'].includes(file));
    for (const file of readdirSync(exported).filter((one) => !isKept(one))) rmSync(join(exported, file));
  }
}

/** A study whose server was killed in the middle of a trial, and its members' tokens. */
async function keepRunningStudy(folder) {
  const endings = [];
  const study = { title: 'Simulated: two scripts in the middle of a trial' };
  const lab = await Lab.openTrial({ after: (end) => endings.push(end) }, 'sync', { study });
  const team = await teamAtWork(lab.url);
  const node = `n:${team[0].writer}.1`;
  const cells = { type: 'wait', deleted: false, disabled: false, at: [0, 0], 'wait.seconds': 7 };
  team[0].submit({ kind: 'edit', branch: 1, writes: Object.entries(cells).map(([field, value]) => [node, field, value]) });
  await team[0].acknowledged(say(team[0], '(Simulated) Before the upgrade'));
  await lab.killServer();
  cpSync(lab.study, join(folder, 'running/study'), { recursive: true });
  writeFileSync(join(folder, 'running/tokens.json'), JSON.stringify(team.map((member) => member.token)));
  for (const end of endings) await end();
}

const archive = `tests/releases/${run('--version').match(/\d+\.\d+\.\d+/)[0]}.tar.gz`;
if (existsSync(archive)) throw new Error(`${archive} exists. Raise the version in CMakeLists.txt first.`);
const folder = mkdtempSync(join(tmpdir(), 'tandem-release-'));
keepPilots(folder);
await keepRunningStudy(folder);
execFileSync('tar', ['--owner=0', '--group=0', '--numeric-owner', '-czf', archive, '-C', folder, '.']);
rmSync(folder, { recursive: true });
console.log(archive);
