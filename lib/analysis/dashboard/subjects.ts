import type { Config } from '../../config/config.js';
import type { KnownNames } from '../../reference/names.js';

export interface NamedSubject {
  readonly name: string;
  /** Databases and products, as the lake spells them. */
  readonly members: readonly string[];
}

/** Finds what the config's `subjects` mean by each name. One that is unknown is left out, with a warning. */
export function namedSubjects(
  { subjects = {} }: Config,
  names: KnownNames,
  warn: (message: string) => void,
): NamedSubject[] {
  return Object.entries(subjects).map(([name, typed]) => ({
    name,
    members: typed.flatMap((each) => {
      const match = names.lookUp(each);
      if (match.name === undefined) warn(`subjects.${name}: ${match.problem} It is left out.`);
      else if (match.kind === 'product')
        warn(`subjects.${name}: ${match.name} is a product, so the whole of each database that has shown it is taken.`);
      else if (!match.isExact) warn(`subjects.${name}: "${each}" was taken as ${match.name}.`);
      return match.name ?? [];
    }),
  }));
}
