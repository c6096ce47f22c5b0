import { CloudFormationClient, DescribeStacksCommand } from '@aws-sdk/client-cloudformation';
import { HeadObjectCommand, S3Client, S3ServiceException } from '@aws-sdk/client-s3';
import { mockClient } from 'aws-sdk-client-mock';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { pageChecks } from '../../lib/api/doctor/pages.js';
import { openLake } from '../../lib/api/index.js';
import { openStack } from '../../lib/api/stack/deployed-stack.js';
import { StackBackend } from '../../lib/api/stack/stack-backend.js';
import { outputKeys, refreshOutputKeys } from '../../lib/aws/deployment/output-keys.js';
import { DAY } from '../../lib/base/calendar.js';
import { carrel } from '../support/cli.js';
import { folderWith } from '../support/folders.js';

const NOW = Date.parse('2024-03-12T09:00:00Z');
const cloudFormation = mockClient(CloudFormationClient);
const s3 = mockClient(S3Client);

function deployed(...keys) {
  const given = (name) => (name === 'refreshSchedule' ? 'weekly' : name.toLowerCase());
  const Outputs = keys.flatMap(Object.entries).map(([name, OutputKey]) => ({ OutputKey, OutputValue: given(name) }));
  cloudFormation.on(DescribeStacksCommand).resolves({ Stacks: [{ Outputs, StackStatus: 'CREATE_COMPLETE' }] });
}
const refusal = (name, httpStatusCode) =>
  new S3ServiceException({ name, $fault: 'client', $metadata: { httpStatusCode } });
const writtenDaysAgo = (days) => s3.on(HeadObjectCommand).resolves({ LastModified: new Date(NOW - days * DAY) });
const links = async () => (await openLake({ stack: 'Library' })).pageLinks();
const secondsOf = ({ url }) => new URL(url).searchParams.get('X-Amz-Expires');

beforeEach(() => {
  vi.useFakeTimers({ now: NOW, toFake: ['Date'] });
  s3.reset();
  deployed(outputKeys, refreshOutputKeys);
  writtenDaysAgo(1);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

it('signs both pages for seven days', async () => {
  const result = await links();
  expect(result).toMatchObject({
    dashboard: { url: expect.stringContaining('/dashboard.html?'), written: '2024-03-11T09:00:00Z' },
    report: { url: expect.stringContaining('/report.html?') },
    expires: '2024-03-19T09:00:00Z',
    endsWithSession: false,
  });
  expect(secondsOf(result.dashboard)).toBe('604800');
});

it('ends a link with the temporary credentials that sign it', async () => {
  vi.stubEnv('AWS_SESSION_TOKEN', 'testing');
  expect(await links()).toMatchObject({ expires: '2024-03-19T09:00:00Z', endsWithSession: true });
  vi.stubEnv('AWS_CREDENTIAL_EXPIRATION', '2024-03-12T10:00:00Z');
  const result = await links();
  expect([result.expires, secondsOf(result.dashboard)]).toEqual(['2024-03-12T10:00:00Z', '3600']);
});

it('links to the dashboard although there is no report', async () => {
  s3.on(HeadObjectCommand, { Key: 'report.html' }).rejects(refusal('Unknown', 403));
  expect(await links()).toMatchObject({ dashboard: { url: expect.any(String) }, report: null });
});

it.each([
  [refusal('NotFound', 404), /no dashboard yet\. Its refresh runs weekly.*--function-name refreshfunction/s],
  [refusal('Unknown', 403), /no dashboard yet, or you lack the policy in its output CarrelViewerPolicy/],
])('gives no link to a page that cannot be read: %s', async (error, message) => {
  s3.on(HeadObjectCommand).rejects(error);
  await expect(links()).rejects.toThrow(message);
});

it('says how to turn the refresh on', async () => {
  deployed(outputKeys);
  await expect(links()).rejects.toThrow(/Library writes no dashboard.*refresh: \{ schedule: weekly \}/);
});

it.each([
  [['--link'], '--link needs --stack NAME'],
  [['--link', '--stack', 'Library', '--out', 'a.html'], "cannot be used with option '--out"],
  [[], 'Give --out FILE'],
])('dashboard %j is refused', async (args, message) => {
  expect(await carrel(folderWith(), ['dashboard', ...args])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});

it('forget names the pages among the copies that stay, if there are any', () => {
  const copies = (refresh) => new StackBackend('Library', {}).copiesOutside({ retention: {}, refresh }).join(' ');
  expect(copies({ schedule: 'weekly' })).toMatch(/dashboard and report.*next weekly refresh.*45 days/);
  expect(copies(undefined)).not.toContain('dashboard');
});

describe('doctor', () => {
  const verdicts = async () =>
    Promise.all(pageChecks(await openStack('Library')).map(async (check) => (await check.run()).verdict));

  it.each([
    [7.5, 'ok'],
    [8, 'FAIL'],
  ])('finds a weekly page of %d days %s', async (days, verdict) => {
    writtenDaysAgo(days);
    expect(await verdicts()).toEqual([verdict, verdict]);
  });

  it('skips a page that is not there yet, and checks none without a refresh', async () => {
    s3.on(HeadObjectCommand).rejects(refusal('Unknown', 403));
    expect(await verdicts()).toEqual(['skip', 'skip']);
    deployed(outputKeys);
    expect(await verdicts()).toEqual([]);
  });
});
