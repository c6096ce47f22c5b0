import { describe, expect, it } from 'vitest';
import { catalogWith } from '../../lib/catalog/built-in.js';
import { parseConfig } from '../../lib/config/schema.js';
import { folderWith } from '../support/folders.js';
import { tag } from './support.js';

function read(catalog, files) {
  const warnings = [];
  const config = parseConfig({ catalog }, 'carrel.yaml', {
    folder: folderWith(files),
    warn: (text) => warnings.push(text),
  });
  const compiled = catalogWith(config.catalog);
  return { config, warnings, compiled, of: (url) => tag(compiled, url) };
}

const own = (text) => read({ files: 'own.yaml' }, { 'own.yaml': text });
const JSTOR = 'https://www.jstor.org';

describe("a library's own file", () => {
  it('adds a database, with the generic rules until it has its own', () => {
    const { of } = own(`databases:
      - { name: Bare, domains: [example.org] }
      - { name: Ruled, domains: [example.com], rules: [{ action: view, path: '^/read/(?<item>\\d+)' }] }`);
    expect(of('https://example.org/a/1.pdf')).toMatchObject({ database: 'Bare', action: 'download' });
    expect(of('https://example.org/a/1.pdf').rule).toMatch(/^generic/);
    expect(of('https://example.com/READ/7')).toMatchObject({ database: 'Ruled', itemId: '7', rule: 'own.yaml:3' });
    expect(of('https://example.org/record/1').action).toBe('landing');
    expect(of('https://example.com/record/1').action).toBeNull();
    expect(of('https://example.com/a/1.pdf').action, 'the PDF rules hold everywhere').toBe('download');
  });

  it("puts rules before a built-in database's, which stay", () => {
    const { of } = own("name: jstor\nrules: [{ action: landing, path: '^/stable/(?<item>\\d+)$' }]");
    expect(of(`${JSTOR}/stable/7`)).toMatchObject({ database: 'JSTOR', action: 'landing' });
    expect(of(`${JSTOR}/stable/pdf/7.pdf`)).toMatchObject({ database: 'JSTOR', action: 'download', itemId: '7' });
  });

  it('leaves the generic rules to a built-in database that had them', () => {
    const { of } = own("name: ESDU\nrules: [{ action: view, path: '^/x' }]");
    expect(['x', 'record/1'].map((path) => of(`https://www.esdu.com/${path}`).action)).toEqual(['view', 'landing']);
  });

  it('takes over a domain, or a part of one, with its rules', () => {
    const renamed = own('name: Archive\ndomains: [jstor.org]').of(`${JSTOR}/stable/pdf/7.pdf`);
    expect(renamed).toMatchObject({ database: 'Archive', action: 'download', itemId: '7' });
    const { of } = own("name: Reports\nhosts: [{ host: www.jstor.org, path: '/resrep' }]");
    expect(of(`${JSTOR}/stable/resrep7`)).toMatchObject({ database: 'Reports', action: 'view' });
    expect(of(`${JSTOR}/stable/7`).database).toBe('JSTOR');
  });

  it('names a code, and keeps the built-in ones', () => {
    const { of } = own('name: EBSCOhost\nsubDatabases: { names: { zzq9: Local Index } }');
    const { subDatabase } = of('https://search.ebscohost.com/login.aspx?db=zzq9&db=bth');
    expect(subDatabase).toBe('Business Source Complete; Local Index');
  });

  it('joins a built-in family, and hides a host', () => {
    const { of } = own(
      'databases: [{ name: A, domains: [example.com], uses: atypon }]\nignore: { domains: jstor.org }',
    );
    expect(of('https://example.com/doi/abs/10.5555/a').rule).toMatch(/^atypon/);
    expect(of(`${JSTOR}/stable/7`)).toMatchObject({ database: null, action: null });
  });

  it('runs its patterns in an engine that does not backtrack', () => {
    const { of } = own("name: A\ndomains: [example.com]\nrules: [{ action: download, path: '^/(\\w+/?)+\\.pdf$' }]");
    expect(of(`https://example.com/${'a'.repeat(500)}!`).action).toBeNull();
    expect(of('https://example.com/a/b.pdf').action).toBe('download');
  });

  it('is read with a BOM and Windows line ends', () => {
    expect(own('\ufeffname: A\r\ndomains: [Example.com]\r\n').of('https://example.com/').database).toBe('A');
  });

  it('is refused with its line, or when it is missing', () => {
    expect(() => own("name: A\ndomains: [example.com]\nrules:\n  - { action: view, path: '(' }")).toThrow(
      /^own\.yaml:4/,
    );
    expect(() => read({ files: ['gone.yaml'] }, {})).toThrow('carrel.yaml: catalog.files: there is no file gone.yaml');
  });

  it('gets a warning for an example that does not hold', () => {
    const { warnings } = own(
      "name: A\ndomains: [example.com]\nexamples:\n  - { url: 'https://example.com/', action: view }",
    );
    expect(warnings).toEqual(['own.yaml:4: the example does not hold: action is none, not view.']);
  });
});

describe("a library's stanzas", () => {
  const { config, warnings, compiled, of } = read(
    { stanzas: ['ezproxy/config.txt'] },
    {
      'ezproxy/config.txt': [
        '\ufeffName libproxy.example.edu',
        'Host before-any-title.example.net',
        'TokenKey s3cretkey',
        '# Title Commented out',
        'Title -Hide Marsh Abstracts (updated 20240101)\r',
        'URL -Form=post marsh https://account:s3cretword@www.example.com/in?key=s3cretvalue',
        'FormVariable pass=s3cretform',
        'hj https://cdn.marsh-files.example:8443/',
        'DJ example.org',
        'Domain ac.uk',
        'Domain jstor.org',
        'HJ ad.doubleclick.net',
        'IncludeFile more/law.txt',
        'IncludeFile databases/kept-by-oclc.txt',
        'T jstor',
        'U \\',
        '  https://mirror.example.net/',
      ],
      'ezproxy/more/law.txt': [
        'T Marsh Law',
        'H law.example.org',
        'D .deep.example.org',
        'D example.org',
        'IncludeFile config.txt',
      ],
    },
  );

  it.each([
    ['www.example.com', 'Marsh Abstracts'],
    ['other.example.com', null],
    ['cdn.marsh-files.example', 'Marsh Abstracts'],
    ['example.org', 'Marsh Abstracts'],
    ['a.b.example.org', 'Marsh Abstracts'],
    ['law.example.org', 'Marsh Law'],
    ['x.deep.example.org', 'Marsh Law'],
    ['mirror.example.net', 'JSTOR'],
    ['www.jstor.org', 'JSTOR'],
    ['ad.doubleclick.net', null],
    ['www.unknown-college.ac.uk', null],
    ['before-any-title.example.net', null],
  ])('give %s to %s', (host, database) => {
    expect(of(`https://${host}/`).database).toBe(database);
  });

  it('help to restore a hyphen', () => expect(compiled.knowsHost('cdn.marsh-files.example')).toBe(true));

  it('leave nothing else of the file in the config', () => {
    expect(JSON.stringify(config)).not.toMatch(/s3cret|account|libproxy|Commented/);
  });

  it('warn of an included file that is not there', () => {
    expect(warnings).toEqual([
      expect.stringMatching(/^ezproxy\/config\.txt:14: the file of this IncludeFile is not there/),
    ]);
  });
});
