import { seeRunbook } from '../../aws/deployment/runbook.js';
import { defaultConfig } from '../../config/config.js';
import { storedDays } from '../../lake/days.js';
import { LakeKey } from '../../lake/key.js';
import { checkKey, checkZone, readManifest } from '../../lake/manifest.js';
import { failedUploads } from '../../pipeline/retry.js';
import { counted } from '../../text/counts.js';
import type { DeployedStack } from '../stack/deployed-stack.js';
import { type Check, type Finding, fail, ok, skip } from './check.js';

async function format({ lake, timezone }: DeployedStack): Promise<Finding> {
  const manifest = await readManifest(lake);
  if (!manifest) return ok('Empty: nothing has been uploaded yet.');
  checkZone(manifest, { ...defaultConfig, timezone });
  return ok(`Format ${manifest.format}, with days in ${manifest.timezone}.`);
}

async function pseudonymKey({ lake, key }: DeployedStack): Promise<Finding> {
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

async function files({ lake }: DeployedStack): Promise<Finding> {
  const { length } = await failedUploads(lake, new Date());
  if (length === 0) return ok('None has failed.');
  return fail(`${counted(length, 'file')} failed, and carrel status says why. ${seeRunbook('failedFile')}`);
}

export function lakeChecks(stack: DeployedStack): Check[] {
  return [
    { name: 'lake', run: () => format(stack) },
    { name: 'pseudonym key', needsAdmin: true, run: () => pseudonymKey(stack) },
    { name: 'days', run: () => days(stack) },
    { name: 'files', run: () => files(stack) },
  ];
}
