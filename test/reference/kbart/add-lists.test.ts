import { expect, it } from 'vitest';
import { carrel } from '../../support/cli.js';
import { journal, kbart, titleLake } from '../../support/title-lists.js';

const jstor = (name) => journal(name, `https://www.jstor.org/journal/${name}`, name.toUpperCase());
const springer = (name) => journal(name, 'https://link.springer.com/journal/19999', '7');
const TEN = [...'abcdefghij'].map(jstor);

it('adds lists up, and only raises the date of a repeated row', async () => {
  const { load, rows } = await titleLake();
  const first = [jstor('a'), jstor('b'), jstor('b')];
  await load({ 'x_2020-01-01.txt': kbart(first) });
  const before = await rows('*');
  expect(await load({ 'saved.csv': kbart(first, ';') })).toMatchObject({ rows: 3, added: 0 });
  expect(await rows('*')).toEqual(before);
  await load({
    'x_2024-01-01.txt': kbart([jstor('a'), jstor('c')]),
    'x_2022-01-01.txt': kbart([jstor('c'), jstor('d')]),
  });
  expect(await rows('title, listed_on, load_number')).toEqual([
    ['a', '2024-01-01', 1],
    ['b', '2020-01-01', 1],
    ['b', '2020-01-01', 1],
    ['c', '2024-01-01', 2],
    ['d', '2022-01-01', 3],
  ]);
});

it('keeps a row for each package, and replaces one package alone', async () => {
  const { load, rows } = await titleLake();
  for (const name of ['Arts', 'Life', 'LIFE']) await load({ a: kbart([jstor('a')]) }, { package: name });
  expect(await rows('package')).toEqual([['Arts'], ['Life']]);
  expect(await load({ b: kbart([jstor('b')]) }, { package: 'Life', replace: true })).toMatchObject({ dropped: 1 });
  expect(await rows('package, title')).toEqual([
    ['Arts', 'a'],
    ['Life', 'b'],
  ]);
});

it("replaces a list's own database, and not that of a stray link", async () => {
  const { load, rows, warnings } = await titleLake();
  await load({ a: kbart([jstor('old'), springer('kept')]) }, { package: 'Arts' });
  await load({ b: kbart([...TEN, springer('moved')]) }, { replace: true });
  expect((await rows('title')).flat()).toEqual([...'abcdefghij', 'kept', 'moved']);
  expect(warnings.at(-1)).toContain('took titles out of "Arts"');
});

it('changes nothing if a load fails', async () => {
  const { load, rows } = await titleLake();
  await load({ a: kbart([jstor('a')]) });
  const replace = true;
  await expect(load({ b: kbart([jstor('b')]), c: kbart([]) }, { replace })).rejects.toThrow(/Nothing was loaded/);
  await expect(load({ b: kbart([springer('b')]) }, { replace, database: 'JSTOR' })).rejects.toThrow(
    /would empty JSTOR/,
  );
  await expect(load({ b: kbart([journal('b')]) }, { replace })).rejects.toThrow(/Say what to start afresh/);
  await expect(load({ b: kbart([journal('b')]) }, { database: 'JSTORE' })).rejects.toThrow(/Did you mean "JSTOR"/);
  expect(await rows('title')).toEqual([['a']]);
});

it('gives rows without a database that of a later --database', async () => {
  const { load, rows, warnings } = await titleLake();
  const list = { a: kbart([journal('a', '', 'MOSS')]) };
  await load(list);
  expect(warnings.at(-1)).toMatch(/1 of 1 row.*--database NAME/);
  expect(await rows('database_name, listed_key')).toEqual([[null, null]]);
  await load(list, { database: 'nature' });
  await load(list);
  expect(await rows('database_name, listed_key')).toEqual([['Nature', 'moss']]);
  await load(list, { database: 'JSTOR' });
  expect(await rows('database_name')).toEqual([['JSTOR'], ['Nature']]);
});

it("takes title_id for a key only in a platform's own list", async () => {
  const { load, rows } = await titleLake();
  await load({ own: kbart([...TEN, springer('moved')]), mixed: kbart([jstor('k'), springer('l')]) });
  expect((await rows('title, listed_key')).slice(-4)).toEqual([
    ['j', 'j'],
    ['k', null],
    ['l', null],
    ['moved', null],
  ]);
});

it("finds a database by the lake's own catalogue and proxy", async () => {
  const { load, rows } = await titleLake({
    'carrel.yaml': 'feeds: { ezproxy: { proxyHosts: [proxy.example.edu] } }\ncatalog: { files: [own.yaml] }',
    'own.yaml': '{ name: Bog, domains: [example.com] }',
  });
  await load({ a: kbart([journal('a', 'https://www.example.com.proxy.example.edu/a')]) }, { database: 'JSTOR' });
  expect(await rows('database_name')).toEqual([['Bog']]);
});

it('words its result, and keeps its flags and several files from the other kinds', async () => {
  const { folder, load } = await titleLake();
  await load({ a: kbart([jstor('a')]), b: kbart([jstor('b'), journal('', 'x')]) });
  const run = (...args) => carrel(folder, ['load', ...args]);
  expect((await run('titles', 'a', 'b')).stdout).toContain(
    'a: 1 row.\nb: 2 rows, of which 1 odd and left out.\nLoaded 2 rows of titles, none of them new.',
  );
  expect(await run('items', 'a', 'b')).toMatchObject({ code: 2, stderr: expect.stringContaining('takes one file') });
  expect((await run('items', 'a', '--replace')).stderr).toContain('--replace applies only to titles');
});
