import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { defaultFeed } from '../../lib/config/config.js';
import { explainer } from '../../lib/pipeline/scan/explain.js';
import { catalog } from '../support/lake.js';

// Real URLs are no part of the repository.
const LABELLED = '../shared/cases/platform-urls.jsonl';
const LONG_TAIL = '../shared/cases/platform-urls-more.jsonl';

const rowsOf = (path) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const explain = explainer({ ...defaultFeed('main'), proxyHosts: ['libproxy.example.edu'] }, catalog);
const share = (rows, isRight) => rows.filter((row) => isRight(explain(row.url), row)).length / rows.length;
const hasAction = ({ action }, label) => label.action.split('-or-').includes(action ?? 'none');
const hasName = ({ database_name }) => database_name !== null;

it.each(rowsOf('test/cases/actions.jsonl'))('$input', ({ input, expect: expected }) => {
  expect(explain(input)).toMatchObject(expected);
});

describe.skipIf(!existsSync(LABELLED))(`the labelled URLs in ${LABELLED}`, () => {
  it('get their action, database and DOI', () => {
    const rows = rowsOf(LABELLED);
    const withDoi = rows.filter(({ doi }) => doi);
    expect(share(rows, hasAction)).toBeGreaterThanOrEqual(0.95);
    expect(share(rows, hasName)).toBeGreaterThanOrEqual(0.99);
    expect(share(withDoi, ({ doi }, label) => doi === label.doi)).toBeGreaterThanOrEqual(0.98);
  });

  it('mostly get their action from the generic rules, on a host that nothing claims', () => {
    const moved = rowsOf(LABELLED).map((row) => ({ ...row, url: row.url.replace(/\/\/[^/]+/, '//www.example.com') }));
    expect(share(moved, hasAction)).toBeGreaterThanOrEqual(0.6);
  });
});

describe.skipIf(!existsSync(LONG_TAIL))(`the labelled URLs in ${LONG_TAIL}`, () => {
  it('get their action and database', () => {
    const rows = rowsOf(LONG_TAIL);
    expect(share(rows, hasAction)).toBeGreaterThanOrEqual(0.85);
    expect(share(rows, hasName)).toBeGreaterThanOrEqual(0.98);
  });
});
