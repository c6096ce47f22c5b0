import { describe, expect, it } from 'vitest';
import { catalogWith } from '../../lib/catalog/built-in.js';
import { withoutDateNote } from '../../lib/catalog/date-notes.js';
import { readOwnCatalog } from '../../lib/catalog/own.js';
import { folderWith } from '../support/folders.js';

it.each([
  ...['(OCLC IncludeFile updated 20220109)', '(OCLC Include File updated 20220109)', '(Added 20230816)', '(20250710)'],
  ...['[updated 2024-01-01]', '(rev. 3/12/2024)', '(Last Modified Jan 5, 2024)', '(2024-01-01)', '(added May 2021)'],
  ...['- updated 20240101', 'Updated: 12.03.2024', '20240101', '(Added 20230816) (updated 20240101)'],
])('a title loses the note %s', (note) => {
  expect(withoutDateNote(`Marsh (Law) ${note}`)).toBe('Marsh (Law)');
});

it.each(['Marsh Times (1851-2019)', 'Marsh Census (1990)', 'Marsh 2000', 'Marsh (Revised Edition)', 'Marsh, 1914-18'])(
  'the title %s stays whole',
  (title) => expect(withoutDateNote(title)).toBe(title),
);

describe('of the hosts that a stanza names', () => {
  const lines = [
    ...[
      'Name proxy.example.edu',
      'Title Marsh',
      'DJ example.edu',
      'DJ amazonaws.com',
      'DJ cloudfront.net',
      'DJ doi.org',
    ],
    ...[
      'H s3.amazonaws.com',
      'H marsh.s3.amazonaws.com',
      'DJ d1.cloudfront.net',
      'H www.google.co.uk',
      'DJ google.com',
    ],
    ...['HJ cdn.jsdelivr.net', 'DJ s3.eu-west-1.amazonaws.com', 'DJ oclc.org', 'H hdl.handle.net'],
  ];
  const options = {
    origin: '',
    folder: folderWith({ 'config.txt': lines }),
    warn() {},
    proxyHosts: ['old.example.edu'],
  };
  const catalog = catalogWith(readOwnCatalog({ stanzas: ['config.txt'] }, options));

  it.each(['marsh.s3.amazonaws.com', 'd1.cloudfront.net', 'journals.example.edu'])('%s is its own', (host) => {
    expect(catalog.databaseOn(host)).toBe('Marsh');
  });

  it.each([
    ...['other.s3.amazonaws.com', 's3.amazonaws.com', 'other.s3.eu-west-1.amazonaws.com', 'd2.cloudfront.net'],
    ...['www.google.co.uk', 'www.google.com', 'dx.doi.org', 'hdl.handle.net', 'cdn.jsdelivr.net'],
    ...['proxy.example.edu', 'login.proxy.example.edu', 'old.example.edu', 'login.lib.idm.oclc.org'],
  ])('%s is shared', (host) => expect(catalog.databaseOn(host)).not.toBe('Marsh'));
});

it('the stanzas that an older lake remembers lose their date notes and shared hosts too', () => {
  const stanzas = { 'db.example.com': 'Marsh (Added 20230816)', '.amazonaws.com': 'Marsh (Added 20230816)' };
  const catalog = catalogWith({ claims: {}, databases: {}, families: {}, stanzas });
  expect(['db.example.com', 'other.s3.amazonaws.com'].map((host) => catalog.databaseOn(host))).toEqual(['Marsh', null]);
});
