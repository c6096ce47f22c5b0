import { Discovery, type Shape, type UncountedRedirects, type UnnamedDomain } from '../analysis/discovery.js';
import { type TitleShare, titleShares, type UntitledKey, untitledKeys } from '../analysis/title-shares.js';
import type { Period } from '../base/calendar.js';
import { catalogWith } from '../catalog/built-in.js';
import type { Backend } from './backend.js';
import { checkCount, checkedPeriod, DEFAULT_TOP, MAX_TOP } from './checks.js';

export interface DiscoverOptions extends Period {
  /**
   * How many domains, databases and keys to list.
   * @default 20
   */
  readonly top?: number;
}

/** The traffic that the catalogue does not explain. */
export interface Discoveries {
  /** The served requests to vendors, and those of them that have a database. */
  readonly requests: number;
  readonly named: number;
  /** The busiest domains without a database. */
  readonly unnamed: readonly UnnamedDomain[];
  /** The busiest URL shapes without an action. */
  readonly shapes: readonly Shape[];
  /** The databases whose downloads are mostly redirects that no rule counts. */
  readonly uncountedRedirects: readonly UncountedRedirects[];
  /** How many of each database's uses have a title. */
  readonly titleShares: readonly TitleShare[];
  /** The busiest ISSNs, ISBNs and codes that lead to no title. */
  readonly untitled: readonly UntitledKey[];
}

export async function discover(backend: Backend, options: DiscoverOptions): Promise<Discoveries> {
  const { top = DEFAULT_TOP } = options;
  const period = checkedPeriod(options);
  checkCount('--top', top, MAX_TOP);
  return backend.read(async ({ engine, config }) => {
    const discovery = new Discovery(engine, config, period);
    const { requests, named, unnamed } = await discovery.coverage(catalogWith(config.catalog));
    const shapes = await discovery.shapes(top);
    return {
      requests,
      named,
      unnamed: unnamed.slice(0, top),
      shapes,
      uncountedRedirects: await discovery.uncountedRedirects(),
      titleShares: await titleShares(engine, period),
      untitled: await untitledKeys(engine, period, top),
    };
  });
}
