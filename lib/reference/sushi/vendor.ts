import { z } from 'zod';

const MAX_VALUE = 2000;
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;
const REPORTS = 'TR TR_B1 TR_B2 TR_B3 TR_J1 TR_J2 TR_J3 TR_J4 DR DR_D1 DR_D2 PR PR_P1 IR_M1'.split(' ');
export const DEFAULT_REPORTS: readonly string[] = ['TR', 'DR', 'PR'];

export interface Vendor {
  readonly database: string;
  readonly url: string;
  readonly release: '5.0' | '5.1';
  readonly customerId: string;
  readonly requestorId?: string;
  readonly apiKey?: string;
  readonly platform?: string;
  /** In capitals. */
  readonly reports?: readonly string[];
  /** Whether dates are sent as `2024-01-31` or as `2024-01`. */
  readonly dates: 'day' | 'month';
}

function isSafe(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === 'https:' || (protocol === 'http:' && LOOPBACK.test(hostname));
}

const text = z
  .string({ error: ({ input }) => (input === undefined ? 'this key needs a value' : 'put the value in single quotes') })
  .trim()
  .min(1, { error: 'this key needs a value', abort: true })
  .max(MAX_VALUE, { error: `a value may have ${MAX_VALUE} characters at most`, abort: true });

const url = text
  .refine(URL.canParse, { error: "give the address of the vendor's SUSHI server, starting with https", abort: true })
  .refine(isSafe, 'it must start with https, since the credentials travel in it')
  .refine((address) => !/^[^/]*\/\/[^/?#]*@/.test(address), 'it may not hold a login. Use requestorId and apiKey');

const release = text
  .regex(/^r?5(?:\.?[01](?:\.\d+)*)?$/i, 'give 5.0 or 5.1')
  .transform((typed): Vendor['release'] => (/^r?5\.?1/i.test(typed) ? '5.1' : '5.0'));

const someReports = `list one or more of ${REPORTS.join(', ')}`;
const reports = z
  .union([z.string(), z.array(z.string())], someReports)
  .transform((typed) => [
    ...new Set(
      String(typed)
        .toUpperCase()
        .replaceAll('-', '_')
        .match(/[^\s,;]+/g),
    ),
  ])
  .refine((ids) => ids.length > 0 && ids.every((id) => REPORTS.includes(id)), someReports);

/** No message of it quotes a value. */
export const vendorSchema: z.ZodType<Vendor> & { readonly shape: object } = z.object({
  database: text,
  url,
  release,
  customerId: text,
  requestorId: text.optional(),
  apiKey: text.optional(),
  platform: text.optional(),
  reports: reports.optional(),
  dates: text
    .toLowerCase()
    .pipe(z.enum(['day', 'month'], 'give day or month'))
    .default('day'),
});

/**
 * The address of a report, or without `report` of the list of them. Vendors register their URL with or without the
 * release and `/reports`, and some with a query.
 */
export function addressOf(vendor: Vendor, report = '', parameters: Readonly<Record<string, string>> = {}): string {
  const address = new URL(vendor.url);
  const base = address.pathname.replace(/(?:\/(?:status|members|reports(?:\/(?:[tdpi]r(?:_\w\d)?))?))?\/*$/i, '');
  const prefix = vendor.release === '5.1' && !/\/r51(?:\/|$)/i.test(base) ? '/r51' : '';
  address.pathname = `${base}${prefix}/reports${report && `/${report.toLowerCase()}`}`;
  address.hash = '';
  const { customerId, requestorId, apiKey, platform } = vendor;
  const all = { customer_id: customerId, requestor_id: requestorId, api_key: apiKey, platform, ...parameters };
  for (const [name, value] of Object.entries(all)) if (value !== undefined) address.searchParams.set(name, value);
  // Not every server reads a plus as a space.
  address.search = address.search.replaceAll('+', '%20');
  return address.href;
}
