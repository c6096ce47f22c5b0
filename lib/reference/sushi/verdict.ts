import type { Saved } from '../../http/download.js';
import { type Failed, reasonOf } from '../../http/request.js';
import {
  type CounterException,
  isFailure,
  meaningOf,
  NO_USE,
  NOT_READY,
  PARTIAL,
  TOO_OLD,
} from '../counter/exceptions.js';
import type { Glance } from '../counter/report.js';
import type { Secrets } from './secrets.js';

export type FaultKind =
  /** The vendor is making the report. */
  | 'queued'
  /** The server is busy or out of reach, whatever it is asked. */
  | 'busy'
  /** The server failed on this request, and may not again. */
  | 'broke'
  /** The answer was too slow or too large, and one for fewer months may not be. */
  | 'heavy'
  /** No request to this vendor will do until somebody acts. */
  | 'barred'
  | 'unsupported'
  | 'dates'
  /** The server did not take the request, perhaps because of its attributes. */
  | 'rejected';

export interface Fault {
  readonly fault: FaultKind;
  /** Whole sentences, free of credentials. */
  readonly reason: string;
  /** Whether an exception has named the credential that was refused. */
  readonly isOfCredentials?: boolean;
}

export const TRY_LATER = 'Run it again later, and tell the vendor if it lasts.';
const CREDENTIALS = 'customerId, requestorId and apiKey';
const REMEDIES: Readonly<Record<number, string>> = {
  1030: `Check ${CREDENTIALS}, and ask the vendor whether it needs a platform.`,
  2000: 'Check requestorId.',
  2010: 'Check customerId, and that requestorId belongs with it.',
  2011: "Set customerId to your library's own.",
  2020: 'Check apiKey.',
  2030: "Register this machine's IP address with the vendor.",
};
const IGNORED = [3050, 3060, 3061, 3062];
const SLOW_CODES = /^UND_ERR_(?:HEADERS|BODY)_TIMEOUT$/;

export const hasCode = ({ exceptions }: Glance, ...codes: number[]): boolean =>
  exceptions.some(({ code }) => codes.includes(code));

/** An exception as a sentence: what it means, and the vendor's own words. */
export function sentenceOf({ code, message, data = '' }: CounterException, secrets: Secrets): string {
  const said = [message, data].flatMap((text) => secrets.quote(text) || []).join(': ');
  const meaning = meaningOf(code).replace(/^./, (first) => first.toUpperCase());
  return `${meaning} (exception ${code}${said && `, "${said}"`}).`;
}

export function faultOfNetwork({ reason, timedOut, mayPass, status }: Failed): Fault {
  if (status) return { fault: 'barred', reason: `The server answered ${reason}. Check url.` };
  if (timedOut || SLOW_CODES.test(reason)) return { fault: 'heavy', reason: `The request timed out. ${TRY_LATER}` };
  return {
    fault: mayPass ? 'busy' : 'barred',
    reason: `The server could not be reached, or hung up (${reason}). Check url and the network, or run it again later.`,
  };
}

function faultOfStatus(status: number): Fault | undefined {
  const fault = (kind: FaultKind, remedy: string): Fault => ({
    fault: kind,
    reason: `The server answered ${reasonOf(status)}. ${remedy}`,
  });
  if (status === 202) return fault('queued', 'The report is queued.');
  if (status < 300) return undefined;
  if (status === 401 || status === 403)
    return fault('barred', `Check ${CREDENTIALS}, and whether the vendor must know this machine's IP address.`);
  if (status === 404 || status === 501) return fault('unsupported', 'It does not offer this report at this url.');
  if (status === 429 || status === 503) return fault('busy', TRY_LATER);
  if (status === 408 || status === 413 || status === 504) return fault('heavy', TRY_LATER);
  return status >= 500 ? fault('broke', TRY_LATER) : fault('rejected', 'Check url and release, or ask the vendor.');
}

function kindOf({ code, message, data }: CounterException, status: number): [FaultKind, string] {
  const remedy = REMEDIES[code];
  if (remedy) return ['barred', remedy];
  if (code === 1011) return ['queued', ''];
  if (code === 1010) return ['busy', TRY_LATER];
  if (code === 1020) return ['busy', 'It may have a daily quota. Run it again tomorrow.'];
  if (code === 3000 || code === 3010) return ['unsupported', ''];
  if (code === 3020) return ['dates', ''];
  if (code === 3070 || /attribute/i.test(`${message} ${data}`))
    return ['rejected', 'Ask the vendor what it needs, such as a platform.'];
  if (code === 1000) return [status === 429 ? 'busy' : 'broke', `${TRY_LATER} Some vendors need dates: month.`];
  // The status says more than a code that the vendor has invented. COUNTER's own codes below 2000 are for passing faults.
  const byStatus = faultOfStatus(status)?.fault;
  if (byStatus === 'barred' || byStatus === 'rejected' || (!byStatus && code >= 2000))
    return [byStatus ?? 'rejected', `Check url, ${CREDENTIALS}, or ask the vendor.`];
  return [byStatus ?? 'broke', TRY_LATER];
}

/** What is wrong with an answer, if it is no report. An exception's code counts for more than the HTTP status. */
export function faultOf({ status }: Saved, glance: Glance, secrets: Secrets): Fault | undefined {
  const { exceptions, hasItems } = glance;
  const faults = exceptions
    // A report that has its items is kept, whatever code the vendor has invented for a note on it.
    .filter((each) => isFailure(each) && !(hasItems && status === 200 && isInvented(each.code)))
    .sort((a, b) => a.code - b.code)
    .map((each): Fault => {
      const [fault, remedy] = kindOf(each, status);
      return {
        fault,
        reason: `${sentenceOf(each, secrets)} ${remedy}`.trim(),
        isOfCredentials: each.code >= 2000 && each.code in REMEDIES,
      };
    });
  if (faults.length > 0) return faults.find(({ fault }) => fault === 'barred') ?? faults[0];
  const byStatus = faultOfStatus(status);
  if (byStatus?.fault === 'queued') return hasItems ? undefined : byStatus;
  if (hasCode(glance, NO_USE, NOT_READY, TOO_OLD, PARTIAL)) return undefined;
  const said = exceptions.slice(0, 3).map((each) => sentenceOf(each, secrets));
  if (!byStatus) return undefined;
  return {
    fault: hasCode(glance, ...IGNORED) ? 'rejected' : byStatus.fault,
    reason: [...said, byStatus.reason].join(' '),
  };
}

const isInvented = (code: number): boolean =>
  !(code in REMEDIES) && ![1000, 1010, 1011, 1020, 3000, 3010, 3020, 3070].includes(code);

/** Whether an answer without items may be empty only because of the attributes that were asked for. */
export const mayBeRefusal = (glance: Glance): boolean => !glance.hasItems && hasCode(glance, ...IGNORED);
