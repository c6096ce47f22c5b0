import { BadFileError } from '../../base/errors.js';
import { lastDayOf } from '../../base/month-runs.js';
import { NO_USE, NOT_READY, PARTIAL, TOO_OLD } from '../counter/exceptions.js';
import { monthRanges } from '../counter/months.js';
import type { Glance, ReportFile, StoredReport } from '../counter/report.js';
import { isEmptyReport } from './empty-report.js';
import { halvesOf, type Run, runsOf } from './months.js';
import type { FetchedReport } from './results.js';
import type { Vendor } from './vendor.js';
import { isFault, type VendorServer } from './vendor-server.js';
import { type Fault, hasCode, mayBeRefusal, sentenceOf } from './verdict.js';

const MOST_NOTES = 10;
/** The reader's warnings about exceptions and about the database's name, which a run words for itself. */
const SAID_ELSEWHERE = /^(?:Note that|The catalogue has no database)/;
const MOST_FAILURES_IN_A_ROW = 2;
/** What the views need in order to tell journals from books, paid content from open, and reading from mining. */
const ATTRIBUTES: Readonly<Record<string, readonly string[]>> = {
  TR: ['Access_Type', 'Access_Method'],
  DR: ['Access_Method'],
  PR: ['Access_Method'],
};

export type StoreAnswer = (file: ReportFile) => Promise<readonly StoredReport[]>;

/** An answer without a fault. Nothing is `stored` of one that speaks for no month. */
interface Answer {
  readonly glance: Glance;
  readonly stored: readonly StoredReport[];
}

export function datesOf({ dates }: Vendor, run: Run): Record<string, string> {
  const [first = '', last = ''] = [run[0], run.at(-1)];
  if (dates === 'month') return { begin_date: first, end_date: last };
  return { begin_date: `${first}-01`, end_date: lastDayOf(last) };
}

/** The fetching of one report's months from one vendor. */
export class ReportFetch {
  state: FetchedReport['state'] = 'stopped';
  /** The months that each note is about. */
  readonly #notes = new Map<string, Set<string>>();
  readonly #loaded: string[] = [];
  readonly #partial: string[] = [];
  #attributes: string | undefined;
  #wereDatesTaken = false;
  #isSpent = false;

  /** `held` is added to as months are stored. */
  constructor(
    private readonly server: VendorServer,
    readonly report: string,
    private readonly wanted: readonly string[],
    private readonly held: Set<string>,
  ) {
    // Release 5.1 always shows Data_Type, and refuses it as an attribute.
    const always = server.vendor.release === '5.0' ? ['Data_Type'] : [];
    this.#attributes = ATTRIBUTES[report] && [...always, ...ATTRIBUTES[report]].join('|');
  }

  get result(): FetchedReport {
    const { report, state } = this;
    const missing = this.wanted.filter((month) => !this.#loaded.includes(month));
    const notes = [...this.#notes].map(([note, months]) =>
      months.size > 0 ? `${monthRanges([...months])}: ${note}` : note,
    );
    return { report, state, loaded: [...this.#loaded].sort(), partial: [...this.#partial].sort(), missing, notes };
  }

  note(sentence: string, months: Run = []): void {
    this.#notes.set(sentence, new Set([...(this.#notes.get(sentence) ?? []), ...months]));
  }

  /** Fetches `months`, the latest first. It returns the fault that stops the vendor, if there is one. */
  async run(months: readonly string[], store: StoreAnswer, onAsking: (run: Run) => void): Promise<Fault | undefined> {
    const waiting = runsOf(months);
    let [failuresInARow, hasFailed] = [0, false];
    for (let run = waiting.pop(); run && failuresInARow < MOST_FAILURES_IN_A_ROW; run = waiting.pop()) {
      onAsking(run);
      const answer = await this.#ask(run, store);
      if (!isFault(answer)) {
        failuresInARow = 0;
        waiting.push(...this.#take(run, answer));
        if (this.#isSpent) for (const earlier of waiting.splice(0)) this.#remark(answer.glance, earlier, TOO_OLD);
      } else if (answer.fault === 'barred' || answer.fault === 'busy') {
        this.state = 'failed';
        return answer;
      } else if (answer.fault === 'unsupported' && !this.#wereDatesTaken) {
        this.note(answer.reason);
        this.state = 'skipped';
        return undefined;
      } else if ((answer.fault === 'dates' || answer.fault === 'heavy') && run.length > 1) {
        waiting.push(...halvesOf(run));
      } else {
        this.#noteFault(answer, run);
        if (answer.fault !== 'dates') [failuresInARow, hasFailed] = [failuresInARow + 1, true];
      }
    }
    // A vendor that has never taken any date may want the other form of them.
    if (!hasFailed && months.length > 0 && !this.#wereDatesTaken && this.held.size === 0) {
      const other = this.server.vendor.dates === 'day' ? 'month' : 'day';
      this.note(`The vendor took no date. Ask for other months, or set dates: ${other} for it.`);
      hasFailed = true;
    }
    this.state = hasFailed ? 'failed' : 'done';
    return undefined;
  }

  async #ask(run: Run, store: StoreAnswer): Promise<Answer | Fault> {
    const { report, server } = this;
    const { database, release } = server.vendor;
    const attempt = (attributes: string | undefined) =>
      server.ask({
        report,
        parameters: { ...datesOf(server.vendor, run), ...(attributes && { attributes_to_show: attributes }) },
        final: run.length > 1 ? ['heavy'] : [],
        async take(path, glance): Promise<Answer | Fault> {
          if (attributes && mayBeRefusal(glance)) return { fault: 'rejected', reason: '' };
          if (!glance.hasItems) {
            if (hasCode(glance, NOT_READY, TOO_OLD)) return { glance, stored: [] };
            const isZero = hasCode(glance, NO_USE) || (await isEmptyReport(path));
            // A vendor may say that its data is incomplete, and send none.
            if (!isZero && hasCode(glance, PARTIAL)) return { glance, stored: [] };
            if (!isZero) throw new BadFileError('It is no report.');
          }
          return { glance, stored: await store({ path, name: report, database, report, release, months: run }) };
        },
      });
    const first = await attempt(this.#attributes);
    if (!this.#attributes || !isFault(first) || first.fault !== 'rejected') return first;
    const second = await attempt(undefined);
    if (isFault(second)) return second;
    this.#attributes = undefined;
    this.note('The vendor refused the attributes, so its counts are not split by access type or method.');
    return second;
  }

  /** Records an answer, and returns the runs that must be asked for again because it does not speak for them. */
  #take(run: Run, { glance, stored }: Answer): Run[] {
    const months = stored.flatMap((each) => each.months);
    const partialMonths = stored.flatMap((each) => each.partialMonths);
    for (const warning of stored.flatMap((each) => each.warnings)) {
      const sentence = warning.slice(`${this.report}: `.length);
      if (!SAID_ELSEWHERE.test(sentence) && this.#notes.size < MOST_NOTES)
        this.note(this.server.secrets.quote(sentence));
    }
    this.#wereDatesTaken = true;
    this.#loaded.push(...months);
    this.#partial.push(...partialMonths);
    for (const month of months) if (!partialMonths.includes(month)) this.held.add(month);
    const codes = glance.exceptions.map(({ code }) => code);
    for (const code of codes) if (![NO_USE, NOT_READY, TOO_OLD].includes(code)) this.#remark(glance, [], code);
    const rest = run.filter((month) => !months.includes(month));
    if (rest.length < run.length) return runsOf(rest);
    if (run.length > 1) return halvesOf(run);
    const [month = ''] = run;
    const why = codes.find((code) => code === NOT_READY || code === TOO_OLD);
    if (why) this.#remark(glance, run, why);
    else this.note("The vendor's answer does not cover it. Run it again later.", run);
    // What a vendor has dropped lies before all that it has, so the earlier months need not be asked for one by one.
    this.#isSpent = why === TOO_OLD && [...this.held].some((later) => later > month);
    return [];
  }

  #remark({ exceptions }: Glance, months: Run, code: number): void {
    const exception = exceptions.find((each) => each.code === code);
    // The vendor's words often name the month, and would make a note of each.
    if (code === NOT_READY)
      this.note('The vendor does not have it ready (exception 3031). Run it again later.', months);
    else if (code === TOO_OLD)
      this.note('The vendor no longer has it (exception 3032). If you kept a report, use carrel load counter.', months);
    else if (exception && this.#notes.size < MOST_NOTES) this.note(sentenceOf(exception, this.server.secrets), months);
  }

  #noteFault({ fault, reason }: Fault, run: Run): void {
    this.note(fault === 'dates' ? 'The vendor does not accept these dates (exception 3020).' : reason, run);
  }
}
