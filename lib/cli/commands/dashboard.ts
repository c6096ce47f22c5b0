import { writeFile } from 'node:fs/promises';
import { checkOutFile, replaceFile } from '../../api/out-file.js';
import { UsageError } from '../../base/errors.js';
import { type LakeFlags, lakeOf } from '../lake-of.js';
import { print, warn } from '../output/terminal.js';

interface DashboardFlags extends LakeFlags {
  readonly out?: string;
  readonly link?: boolean;
}

const inWords = (moment: string): string => `${moment.slice(0, 10)} at ${moment.slice(11, 16)} UTC`;

/** The dashboard's link is alone on standard output, for a script to send on. */
async function printLink(flags: LakeFlags): Promise<number> {
  const { dashboard, report, expires, endsWithSession } = await lakeOf(flags).pageLinks();
  await print(`${dashboard.url}\n`);
  warn(`The dashboard was written on ${inWords(dashboard.written)}. Anyone who has the link can open it.`);
  warn(
    endsWithSession
      ? `The link expires with your temporary AWS credentials, on ${inWords(expires)} at the latest. An IAM user's key gives a link 7 days.`
      : `The link expires on ${inWords(expires)}.`,
  );
  if (report) warn(`The report, for as long: ${report.url}`);
  return 0;
}

export async function dashboardCommand(flags: DashboardFlags): Promise<number> {
  if (flags.link) return printLink(flags);
  if (flags.out === undefined) throw new UsageError('Give --out FILE to write the dashboard, or --stack NAME --link.');
  checkOutFile(flags.out);
  const html = await lakeOf(flags).dashboard();
  await replaceFile(flags.out, (draft) => writeFile(draft, html));
  warn(`Wrote ${flags.out}.`);
  return 0;
}
