import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { agreedTotals, CARREL, checkedTotals, env, ingestArgs, query } from '../carrel.js';
import { ratio } from '../figures.js';
import { CONFIG, generatedLog, STANDARD_LINES } from '../generated-log.js';
import { sideBySide } from '../measure.js';

const SIX = ['ScienceDirect', 'SpringerLink', 'Nature', 'Cairn', 'Wiley Online Library', 'JSTOR'];

const actionsOnly = ({ uses, rules }) => ({
  uses,
  rules: rules?.map((rule) => ({ ...rule, text: [], item: [], doi: [], redirect: false })),
});

/** A copy of the package whose catalogue tells only these databases and their actions. Returns its command. */
function packageWith(names, folder) {
  for (const path of ['dist', 'package.json']) cpSync(path, join(folder, path), { recursive: true });
  for (const path of ['lib', 'node_modules']) symlinkSync(resolve(path), join(folder, path));
  const file = join(folder, 'dist', 'catalog.json');
  const { claims, databases, families } = JSON.parse(readFileSync(file, 'utf8'));
  const kept = Object.entries(claims)
    .map(([domain, all]) => [domain, all.filter(({ database }) => names.includes(database))])
    .filter(([, some]) => some.length > 0);
  const catalog = {
    claims: Object.fromEntries(kept),
    databases: Object.fromEntries(names.map((name) => [name, actionsOnly(databases[name])])),
    families: Object.fromEntries(
      Object.entries(families).map(([name, family]) => [name, name === 'Generic' ? {} : actionsOnly(family)]),
    ),
  };
  writeFileSync(file, JSON.stringify(catalog));
  return join(folder, CARREL);
}

const CONTENTS = `SELECT count(*) FILTER (database_name = 'EBSCOhost') > 0 AS others, count(action) > 0 AS actions,
  count(coalesce(item_id, search_text, terms[1])) > 0 AS items FROM requests`;

export async function run({ lines = STANDARD_LINES, runs = 3, log, folder }) {
  const input = { paths: [generatedLog(lines, log)], config: CONFIG };
  const variants = [
    { program: CARREL, tells: 'others,actions,items' },
    { program: packageWith(SIX, join(folder, 'six')), tells: 'actions' },
    { program: packageWith([], join(folder, 'none')), tells: '' },
  ].map((variant, index) => ({ ...variant, lake: join(folder, `lake-${index}`), results: [] }));
  const commands = variants.map(({ program, lake }) => [process.execPath, program, ...ingestArgs(lake, input, 1)]);
  for (let round = 0; round < runs; round++) {
    const usages = await sideBySide(commands, env);
    for (const [index, { lake, tells, results }] of variants.entries()) {
      const [contents] = query(lake, CONTENTS);
      const told = Object.keys(contents).filter((name) => contents[name]);
      if (told.join() !== tells) throw new Error('A run did not use its own catalogue.');
      results.push({ ...usages[index], totals: checkedTotals(lake, lines) });
      rmSync(lake, { recursive: true });
    }
  }
  const [whole, six, none] = variants.map(({ results }) => results);
  agreedTotals([...whole, ...six, ...none]);
  console.log(`CPU time with the whole catalogue, against six platforms' actions: ${ratio(whole, six, 'cpu')}`);
  console.log(`CPU time with the whole catalogue, against none: ${ratio(whole, none, 'cpu')}`);
}
