import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { carrel } from '../support/cli.js';
import { folderWith } from '../support/folders.js';

const PDF = 'https://www.jstor.org/stable/pdf/10.1086/AB12.pdf';

describe('carrel explain', () => {
  it('prints one object a line, with its keys in order, and needs no lake', async () => {
    const folder = folderWith();
    const input = `https://db.example.com/a.js\r\n\r\nnonsense\n`;
    const { code, stdout } = await carrel(folder, ['explain', PDF, '-', '--json'], { input });
    const [first, ...others] = stdout
      .trimEnd()
      .split('\n')
      .map((text) => JSON.parse(text));
    expect(code).toBe(0);
    expect(Object.entries(first)).toEqual(
      Object.entries({
        url: PDF,
        host: 'www.jstor.org',
        domain: 'jstor.org',
        site: 'jstor',
        via_login: false,
        asset: false,
        database_name: 'JSTOR',
        sub_database: null,
        action: 'download',
        search_text: null,
        item_id: '10.1086/ab12',
        doi: '10.1086/ab12',
        issn: null,
        isbn: null,
        title_key: null,
        rule: expect.any(String),
      }),
    );
    expect(others).toMatchObject([{ url: 'https://db.example.com/a.js', asset: true }, { url: null }]);
    expect(readdirSync(folder)).toEqual([]);
  });

  it("unwraps and scrubs by the config's settings", async () => {
    const folder = folderWith({ 'my.yaml': 'feeds: { a: { proxyHosts: [libproxy.example.edu], scrub: [card] } }' });
    const url = 'https://www-jstor-org.libproxy.example.edu/stable/11?card=29001';
    const { stdout } = await carrel(folder, ['explain', url, '--config', 'my.yaml']);
    expect(stdout).toMatch(/^url +https:\/\/www\.jstor\.org\/stable\/11\?card=REDACTED$/m);
    expect(stdout).toMatch(/^action +view$/m);
  });
});
