import { isMap, isNode, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import { z } from 'zod';
import { UsageError } from '../../base/errors.js';
import { type Vendor, vendorSchema } from './vendor.js';

export const MAX_VENDORS_BYTES: number = 2 ** 20;
const MAX_VENDORS = 1000;
const VARIABLE = /\$\{([A-Za-z_]\w*)\}/g;
const KEYS = Object.keys(vendorSchema.shape);

export type Environment = Readonly<Record<string, string | undefined>>;

/** A vendor that cannot be asked, although the rest of the file is sound. */
export interface UnusableVendor {
  readonly database: string;
  readonly problem: string;
}

export type Entry = Vendor | UnusableVendor;

const fileSchema = z.object({ vendors: z.array(z.record(z.string(), z.unknown())).min(1) });

/** Vendors' own pages spell the keys as `customer_id` or `APIKey`. */
const folded = (key: string): string => key.toLowerCase().replace(/[ _-]/g, '');

/** Gives the file's entries, and a function that says where one's key stands. */
function parse(text: string, name: string): [Record<string, unknown>[], (index: number, key?: string) => string] {
  if (text.length > MAX_VENDORS_BYTES) throw new UsageError(`${name}: a vendors file may hold 1 MB at most.`);
  if (text.includes('\0')) throw new UsageError(`${name}: it is not UTF-8 text. Save it as UTF-8.`);
  const lineCounter = new LineCounter();
  // The failsafe schema reads every value as text, so the id 00123 and the release 5.0 stay as they were typed.
  const options = { schema: 'failsafe', merge: true, lineCounter, logLevel: 'error' } as const;
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), options);
  const place = (offset = 0): string => `${name}:${lineCounter.linePos(offset).line}`;
  // The parser's own messages are never shown, because they quote the file.
  const notYaml = (offset?: number): UsageError =>
    new UsageError(
      `${place(offset)}: this is not valid YAML. Indent with spaces, give each key once, and put single quotes around \${NAME} and any value with punctuation.`,
    );
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) throw notYaml(fault.pos[0]);
  visit(document, {
    Alias(_, alias) {
      if (!alias.resolve(document)) throw notYaml(alias.range?.[0]);
    },
  });
  let contents: unknown;
  try {
    contents = document.toJS({ maxAliasCount: 10 * MAX_VENDORS });
  } catch {
    throw notYaml();
  }
  const entries = fileSchema.safeParse(contents).data?.vendors;
  if (!entries) throw new UsageError(`${name}: write "vendors:", and under it a list with each vendor's settings.`);
  if (entries.length > MAX_VENDORS) throw new UsageError(`${name}: a file may list ${MAX_VENDORS} vendors at most.`);
  function at(index: number, wanted = ''): string {
    const entry = document.getIn(['vendors', index], true);
    const keys = isMap(entry) ? entry.items.map(({ key }) => key) : [];
    const node = keys.find((key) => isScalar(key) && folded(String(key.value)) === folded(wanted)) ?? entry;
    return `${place(isNode(node) ? node.range?.[0] : 0)}: vendor ${index + 1}`;
  }
  return [entries, at];
}

/**
 * Reads the text of a vendors file, which messages call `name`. A fault in the file throws `UsageError`. A variable that
 * is unset, or whose value does not fit, makes only its own vendor unusable. No message quotes the file.
 */
export function readVendors(text: string, name: string, environment: Environment): Entry[] {
  const [entries, at] = parse(text, name);
  const faults: string[] = [];
  const vendors = entries.map((entry, index): Entry => {
    const values: Record<string, unknown> = {};
    const fromEnvironment = new Set<string>();
    const unset = new Set<string>();
    for (const [typedKey, value] of Object.entries(entry)) {
      const key = KEYS.find((known) => folded(known) === folded(typedKey));
      if (key === undefined || key in values) {
        // A credential that lacks its colon is read as a key, so not even a key is quoted.
        faults.push(`${at(index, typedKey)} has an unknown or repeated key. The keys are ${KEYS.join(', ')}.`);
        continue;
      }
      const filled = (part: unknown): unknown => {
        if (typeof part !== 'string') return part ?? undefined;
        if (/^(?:null|~|)$/.test(part.trim())) return undefined;
        return part.replace(VARIABLE, (_, variable: string) => {
          const found = Object.hasOwn(environment, variable) ? environment[variable]?.trim() : undefined;
          fromEnvironment.add(key);
          if (!found) unset.add(variable);
          return found ?? '';
        });
      };
      values[key] = Array.isArray(value) ? value.map(filled) : filled(value);
    }
    const { data, error } = vendorSchema.safeParse(values);
    const problems: string[] = [];
    for (const { path, message } of error?.issues ?? []) {
      const key = String(path[0]);
      (fromEnvironment.has(key) ? problems : faults).push(`${at(index, key)}: ${key}: ${message}.`);
    }
    const database = String(values.database || `Vendor ${index + 1}`);
    if (unset.size > 0)
      return { database, problem: `The environment has no value for ${[...unset].join(' or ')}. Set it.` };
    return data ?? { database, problem: [...new Set(problems)].join(' ') };
  });
  if (faults.length > 0) throw new UsageError([...new Set(faults)].slice(0, 20).join('\n'));
  return vendors;
}
