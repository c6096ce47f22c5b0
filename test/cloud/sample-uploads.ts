import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { parse, stringify } from 'yaml';
import { ZipFile } from 'yazl';
import { folderWith } from '../support/folders.js';

export const SAMPLE_CONFIG = 'sample-logs/carrel.yaml';

/** The path of the samples' config, with one more feed, `nameless`, for the logs of the stolen account. */
export function configWithAudit() {
  const [config, other] = [SAMPLE_CONFIG, 'sample-logs/stolen-account/carrel.yaml'].map((path) =>
    parse(readFileSync(path, 'utf8')),
  );
  config.feeds.nameless = other.feeds.ezproxy;
  return join(folderWith({ 'carrel.yaml': stringify(config) }), 'carrel.yaml');
}

export function stolenAccountUploads() {
  const file = (name) => ({ name: `nameless/${name}`, body: readFileSync(`sample-logs/stolen-account/logs/${name}`) });
  return { access: [file('ezp20251105.log.gz')], audit: [file('audit/20251105.txt')] };
}

function samples(feed) {
  const folder = join('sample-logs', 'logs', feed);
  return readdirSync(folder)
    .sort()
    .map((name) => ({ name: `${feed}/${name}`, body: readFileSync(join(folder, name)) }));
}

function zipOf(files) {
  const zip = new ZipFile();
  for (const { name, body } of files) zip.addBuffer(body, name);
  zip.end();
  return buffer(zip.outputStream);
}

/** The sample logs, repacked in the ways in which logs arrive. */
export async function sampleUploads() {
  const [first, second, third, fourth, fifth, ...others] = samples('ezproxy');
  const [portal, ...otherPortals] = samples('portal');
  const lines = gunzipSync(fourth.body)
    .toString()
    .split(/(?<=\n)/);
  const everyOtherLine = (from) => Buffer.from(lines.filter((_, index) => index % 2 === from).join(''));
  const zip = await zipOf([
    { name: 'first.log', body: gunzipSync(first.body) },
    { name: 'second.log.gz', body: second.body },
  ]);
  return {
    onTime: [
      { name: 'ezproxy/october.zip', body: zip },
      { name: 'ezproxy/week 42+43 é.log', body: gunzipSync(third.body) },
      { name: 'ezproxy/server-a.log', body: everyOtherLine(0) },
      { name: 'ezproxy/empty.log', body: Buffer.alloc(0) },
      fifth,
      ...others,
      ...otherPortals,
    ],
    /** It falls within the sessions of days that are published by then. */
    late: { name: 'ezproxy/server-b.log', body: everyOtherLine(1) },
    cutOff: { name: 'ezproxy/cut-off.log.gz', body: fourth.body.subarray(0, fourth.body.length - 2000) },
    /** Only its scan can tell that it is no log. */
    prose: { name: 'ezproxy/notes.txt', body: Buffer.from('u1001 asked about the proxy.\n'.repeat(5000)) },
    /** Outside its feed's folder, so that only `--feed portal` gets it read rightly. */
    portal: { name: portal.name.replace('portal/', ''), body: portal.body },
  };
}

/** Writes files below `folder`, and returns that. */
export function folderOf(folder, files) {
  for (const { name, body } of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), body);
  }
  return folder;
}
