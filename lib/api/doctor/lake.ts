import { seeRunbook } from '../../aws/deployment/runbook.js';
import { once } from '../../base/once.js';
import { defaultConfig } from '../../config/config.js';
import { type Damage, findDamage } from '../../lake/damage/find-damage.js';
import { damageWarnings } from '../../lake/damage/warnings.js';
import { storedDays } from '../../lake/days.js';
import { LakeKey } from '../../lake/key.js';
import { localKey } from '../../lake/key-file.js';
import { layout } from '../../lake/layout.js';
import { checkKey, checkZone, readManifest } from '../../lake/manifest.js';
import { readRecords } from '../../lake/status.js';
import { failedUploads } from '../../pipeline/retry.js';
import type { Store } from '../../store/store.js';
import { counted } from '../../text/counts.js';
import type { DeployedStack } from '../stack/deployed-stack.js';
import { type Check, type Finding, fail, ok, skip } from './check.js';

async function format({ lake, timezone }: Pick<DeployedStack, 'lake' | 'timezone'>): Promise<Finding> {
  const manifest = await readManifest(lake);
  if (!manifest) return ok('Empty: nothing has been uploaded yet.');
  checkZone(manifest, { ...defaultConfig, timezone });
  return ok(`Format ${manifest.format}, with days in ${manifest.timezone}.`);
}

async function pseudonymKey({ lake, key }: Pick<DeployedStack, 'lake' | 'key'>): Promise<Finding> {
  const secret = new LakeKey(await key());
  const manifest = await readManifest(lake);
  if (!manifest) return skip('The lake has not used it yet.');
  checkKey(manifest, secret);
  return ok('It is the one that the lake was made with.');
}

async function days({ lake, since }: DeployedStack): Promise<Finding> {
  const stored = await storedDays(lake);
  const early = stored.filter((day) => day < since);
  if (early.length === 0) return ok(`${counted(stored.length, 'day')} stored, none before ${since}.`);
  return fail(
    `Athena does not list ${counted(early.length, 'day')} before ${since}. Set since: ${early[0]} in carrel.yaml, and deploy.`,
  );
}

async function files(lake: Store): Promise<Finding> {
  const { length } = await failedUploads(lake, new Date());
  if (length === 0) return ok('None has failed.');
  return fail(`${counted(length, 'file')} failed, and carrel status says why. ${seeRunbook('failedFile')}`);
}

/** The checks that the lake has every file that its records tell of. They share one look at it. */
function damageChecks(lake: Store): Check[] {
  const damage = once(async () => findDamage(lake, await readRecords(lake)));
  const check = (name: string, parts: readonly Damage['part'][]): Check => ({
    name,
    async run() {
      const warnings = damageWarnings((await damage()).filter(({ part }) => parts.includes(part)));
      return warnings.length === 0 ? ok('None was found missing or cut off.') : fail(warnings.join(' '));
    },
  });
  return [check('table files', ['table', 'record', 'reference table']), check('fragments', ['fragment', 'ledger'])];
}

async function lastRun(lake: Store): Promise<Finding> {
  if (!(await lake.read(layout.unfinished))) return ok('It finished.');
  return fail('A run has begun and not ended. Unless it is still under way, run carrel rebuild to finish its work.');
}

/** Every check of a local lake. `timezone` is the config's. None of them changes the lake. */
export function localLakeChecks(lake: Store, timezone: string): Check[] {
  return [
    { name: 'lake', run: () => format({ lake, timezone }) },
    { name: 'pseudonym key', run: () => pseudonymKey({ lake, key: async () => localKey(lake.root, false) }) },
    { name: 'last run', run: () => lastRun(lake) },
    { name: 'files', run: () => files(lake) },
    ...damageChecks(lake),
  ];
}

export function lakeChecks(stack: DeployedStack): Check[] {
  return [
    { name: 'lake', run: () => format(stack) },
    { name: 'pseudonym key', needsAdmin: true, run: () => pseudonymKey(stack) },
    { name: 'days', run: () => days(stack) },
    { name: 'files', run: () => files(stack.lake) },
    ...damageChecks(stack.lake),
  ];
}
