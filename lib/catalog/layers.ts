import { domainOf } from '../url/domains.js';
import { bySpecificity, covers } from './claims.js';
import {
  type Action,
  ANY_PLATFORM,
  type CatalogData,
  type ClaimData,
  type DatabaseData,
  GENERIC,
  type OwnCatalog,
} from './data.js';
import { withoutDateNote } from './date-notes.js';
import { nativeEngine, type RegexEngine, safeEngine } from './pattern.js';
import { isIndex, type Scheme } from './platform.js';
import { isNobodys, isShared } from './shared-hosts.js';

export interface Claim extends ClaimData {
  /** For its `path`. */
  readonly engine: RegexEngine;
  /** The built-in database from which a library's entry took this place. Its rules still hold there. */
  readonly taken?: string;
}

interface OwnLayer extends OwnCatalog {
  /** The library's proxies, which no stanza can claim. */
  readonly proxyHosts?: readonly string[];
}

export interface DatabaseFacts {
  readonly isIndex: boolean;
  /** The actions for which it has rules of its own, or of a family other than the generic one. */
  readonly actions: readonly Action[];
}

/** The part of the generic scheme that also holds on a platform with rules of its own. */
function fallbackOf({ rules, furtherPages, engine }: Scheme): Scheme {
  return { rules: rules?.filter(({ fallback }) => fallback), furtherPages, engine };
}

function entryOf<Entry>(entries: Readonly<Record<string, Entry>>, key: string): Entry | undefined {
  return Object.hasOwn(entries, key) ? entries[key] : undefined;
}

/** A library's own entries, the built-in ones and its stanzas, in that order of precedence. */
export class Layers {
  #hosts: ReadonlySet<string | undefined> | undefined;

  constructor(
    private readonly builtIn: CatalogData,
    private readonly own: OwnLayer = { claims: {}, databases: {}, families: {}, stanzas: {} },
  ) {}

  knowsDomain(domain: string): boolean {
    const { builtIn, own } = this;
    return Object.hasOwn(builtIn.claims, domain) || Object.hasOwn(own.claims, domain) || `.${domain}` in own.stanzas;
  }

  knowsHost(host: string): boolean {
    const claims = (): ClaimData[] => [this.builtIn, this.own].flatMap((data) => Object.values(data.claims).flat());
    this.#hosts ??= new Set([...claims().map((claim) => claim.host), ...Object.keys(this.own.stanzas)]);
    return this.#hosts.has(host) && !host.includes('*');
  }

  /** The claims that reach a host, in order of precedence. */
  claimsOn(host: string): Claim[] {
    const reaching = ({ claims }: CatalogData): ClaimData[] =>
      (entryOf(claims, domainOf(host)) ?? []).filter((claim) => covers(claim, host));
    const builtIn = reaching(this.builtIn);
    const own = reaching(this.own).map((claim) => {
      const taken = builtIn.find(({ path }) => path === undefined || path === claim.path)?.database ?? undefined;
      return { ...claim, engine: safeEngine, taken };
    });
    const title = this.#titleOf(host);
    return [
      // The sort is stable, so of two equal claims the library's stays first.
      ...[...own, ...builtIn.map((claim) => ({ ...claim, engine: nativeEngine }))].sort(bySpecificity),
      ...(title === undefined ? [] : [{ database: title, engine: nativeEngine }]),
    ];
  }

  /** All that is said about the URLs of a database, or of hosts without one, in order of precedence. */
  schemesOf(database: string | null, taken?: string): Scheme[] {
    const names = [...new Set([database, taken])].filter((name) => typeof name === 'string');
    const own = names.flatMap((name) => this.#withFamilies(entryOf(this.own.databases, name), safeEngine));
    const builtIn = names.flatMap((name) => this.#withFamilies(entryOf(this.builtIn.databases, name), nativeEngine));
    // A rule that a library adds to a built-in database must not take the generic ones from it.
    const hasRules = (builtIn.length > 0 ? builtIn : own).some(({ rules }) => rules?.length);
    const isOwn = ({ engine }: Scheme): boolean => engine === safeEngine;
    const joined = own.filter((scheme) => !isOwn(scheme));
    const generic = this.#family(GENERIC);
    const last = [...(hasRules ? generic.map(fallbackOf) : generic), ...this.#family(ANY_PLATFORM)];
    return [...own.filter(isOwn), ...builtIn, ...joined, ...last];
  }

  /** What the catalogue can tell of a database's use. */
  factsOf(database: string): DatabaseFacts {
    const own = this.#withFamilies(entryOf(this.own.databases, database), safeEngine);
    const schemes = [...own, ...this.#withFamilies(entryOf(this.builtIn.databases, database), nativeEngine)];
    const generic = new Set(this.#family(GENERIC).map(({ rules }) => rules));
    const rules = schemes.flatMap(({ rules = [] }) => (generic.has(rules) ? [] : rules));
    return {
      isIndex: isIndex(schemes),
      actions: [...new Set(rules.flatMap(({ action }) => (action === 'none' ? [] : action)))],
    };
  }

  #withFamilies(entry: DatabaseData | undefined, engine: RegexEngine): Scheme[] {
    return entry ? [{ ...entry, engine }, ...(entry.uses ?? []).flatMap((name) => this.#family(name))] : [];
  }

  #family(name: string): Scheme[] {
    const [own, builtIn] = [entryOf(this.own.families, name), entryOf(this.builtIn.families, name)];
    return [
      ...(own ? [{ ...own, engine: safeEngine }] : []),
      ...(builtIn ? [{ ...builtIn, engine: nativeEngine }] : []),
    ];
  }

  /**
   * The title of the stanza that names the host, or else its nearest domain. Shared hosts and date notes are left out
   * here, so that it also holds for the stanzas that a lake remembers from an earlier release.
   */
  #titleOf(host: string): string | undefined {
    const { stanzas, proxyHosts = [] } = this.own;
    const labels = host.split('.');
    const keys = [host, ...labels.map((_, from) => `.${labels.slice(from).join('.')}`)];
    const key = keys.find((each) => Object.hasOwn(stanzas, each));
    if (key === undefined || isNobodys(host, proxyHosts) || isShared(host) || isShared(key.replace(/^\./, '')))
      return undefined;
    return withoutDateNote(stanzas[key] ?? '');
  }
}
