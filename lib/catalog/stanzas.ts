import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { plainTextOf } from '../text/search-text.js';
import { domainOf } from '../url/domains.js';
import { withoutDateNote } from './date-notes.js';

type Directive = 'title' | 'url' | 'host' | 'domain' | 'include' | 'name';

const directives: ReadonlyMap<string, Directive> = new Map([
  ...['title', 't'].map((word) => [word, 'title'] as const),
  ...['url', 'u'].map((word) => [word, 'url'] as const),
  ...['host', 'h', 'hostjavascript', 'hj'].map((word) => [word, 'host'] as const),
  ...['domain', 'd', 'domainjavascript', 'dj'].map((word) => [word, 'domain'] as const),
  ['includefile', 'include'],
  ['name', 'name'],
]);

/** Only the host leaves here: a stanza's URL may hold an account's password. */
function hostOf(text: string | undefined): string | undefined {
  const url = text?.includes('://') ? text : `https://${text?.replace(/^\*?\./, '')}`;
  const host = URL.canParse(url) ? new URL(url).hostname : '';
  return /^[\w-]+(?:\.[\w-]+)+$/.test(host) ? host : undefined;
}

/** The key under which a line claims its hosts. A whole suffix, such as `ac.uk`, is nobody's database. */
function claimOf(directive: Directive, value: string): string | undefined {
  const words = value.split(/\s+/);
  const host = hostOf(directive === 'url' ? words.find((word) => word.includes('://')) : words[0]);
  if (host === undefined || directive !== 'domain') return host;
  return domainOf(`x.${host}`).length <= host.length ? `.${host}` : undefined;
}

const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

/** Gathers the hosts that EZproxy configs name, each under the title of the first stanza that does. */
export class StanzaReader {
  readonly titles = new Map<string, string>();
  /** The `IncludeFile` lines whose files are not there, as `file:line`. OCLC keeps those of a hosted proxy. */
  readonly missing: string[] = [];
  /** The proxy's own host, from the `Name` line. */
  readonly proxyHosts: string[] = [];
  private readonly seen = new Set<string>();
  private title: string | null = null;

  /** `name` is what messages call the file. */
  read(path: string, name: string): void {
    this.title = null;
    this.readFile(path, name, dirname(path));
  }

  private readFile(path: string, name: string, home: string): void {
    if (this.seen.has(realpathSync(path))) return;
    this.seen.add(realpathSync(path));
    const lines = new TextDecoder().decode(readFileSync(path)).split(/\r\n?|\n/);
    for (let index = 0; index < lines.length; index++) {
      const at = `${name}:${index + 1}`;
      let line = lines[index]?.trim() ?? '';
      while (line.endsWith('\\') && !line.startsWith('#')) line = line.slice(0, -1) + (lines[++index]?.trimEnd() ?? '');
      const [, word = '', value = ''] = /^(\w+)\s+(?:-\S+\s+)*(.*)$/.exec(line) ?? [];
      const directive = directives.get(word.toLowerCase());
      if (directive === 'title') this.title = plainTextOf(withoutDateNote(value));
      else if (directive === 'name') this.proxyHosts.push(...[hostOf(value)].filter((host) => host !== undefined));
      else if (directive === 'include') {
        // EZproxy looks in its own folder, which is that of config.txt.
        const file = value.replace(/^"|"$/g, '').replaceAll('\\', '/');
        const found = [resolve(home, file), resolve(dirname(path), file)].find(isFile);
        if (found) this.readFile(found, file, home);
        else this.missing.push(at);
      } else if (directive) this.claim(claimOf(directive, value));
    }
  }

  private claim(key: string | undefined): void {
    if (key !== undefined && this.title !== null && !this.titles.has(key)) this.titles.set(key, this.title);
  }
}
