import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { openDuckEngine } from '../../lib/query/duckdb.js';
import { allRows } from '../../lib/query/engine.js';
import { filesBelow } from './folders.js';

/** Every file of a lake as `{ name, text }`, with Parquet and gzip decoded. Throws on a file that is neither, nor text. */
export async function decodedFiles(root) {
  // Before the engine adds its own links.
  const paths = filesBelow(root);
  const engine = await openDuckEngine(root, { only: [] });
  const decode = async (path) => {
    const bytes = readFileSync(path);
    if (bytes.toString('latin1', 0, 4) === 'PAR1') {
      return bytes.toString('latin1') + JSON.stringify(await allRows(engine, `FROM read_parquet('${path}')`));
    }
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes[0] === 0x1f ? gunzipSync(bytes) : bytes);
  };
  try {
    const files = [];
    for (const path of paths) files.push({ name: relative(root, path), text: await decode(path) });
    return files;
  } finally {
    await engine.close();
  }
}

/** Each secret that a file's name or text holds, in any letter case, with the file. */
export function leaks(files, secrets) {
  return files.flatMap(({ name, text }) => {
    const all = `${name}\n${text}`.toLowerCase();
    return secrets.filter((secret) => all.includes(secret.toLowerCase())).map((secret) => `${secret} in ${name}`);
  });
}
