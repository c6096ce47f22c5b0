import { Argument, type Command, InvalidArgumentError } from 'commander';
import { kindNames } from '../../api/load/kinds.js';
import { type Done, dataCommand, day, oneOf } from './parts.js';

function kind(): Argument {
  const argument = new Argument('<kind>', 'the table').choices(kindNames);
  const parse = argument.parseArg;
  return argument.argParser((text: string, previous) => parse?.(text.toLowerCase(), previous));
}

/** Adds one `--column cost=Betrag` to the earlier ones. */
function column(text: string, earlier: Readonly<Record<string, string>> = {}): Record<string, string> {
  const [, name, header] = /^\s*([^=]*[^=\s])\s*=(.*)$/s.exec(text.normalize()) ?? [];
  if (name === undefined || header === undefined)
    throw new InvalidArgumentError("Give the column and the file's header for it, such as cost=Betrag.");
  if (Object.hasOwn(earlier, name.toLowerCase())) throw new InvalidArgumentError(`${name} is given twice.`);
  return { ...earlier, [name.toLowerCase()]: header };
}

const repeated = (text: string, earlier: readonly string[] = []): string[] => [...earlier, text];

function addExports(program: Command, done: Done): void {
  const exports = program.command('export').description('write data for other programs');

  dataCommand(
    exports,
    'user <name>',
    'write all that the lake holds on one person, as JSON',
    'export user u1042 --out u1042.json',
  )
    .option('--out <file>', 'the file to write (default: standard output)')
    .action(async (name, options) =>
      done(await (await import('../commands/export.js')).exportUserCommand(name, options)),
    );

  dataCommand(exports, 'views', 'write the views for a spreadsheet', 'export views --format xlsx --out usage.xlsx')
    .requiredOption('--out <path>', 'the workbook, or the folder for the CSV files')
    .addOption(oneOf('--format <format>', 'xlsx if the path ends so, else csv', 'xlsx', 'csv').default(undefined))
    .option('--view <name...>', 'only these views')
    .action(async (options) => done(await (await import('../commands/export.js')).exportViewsCommand(options)));

  dataCommand(
    exports,
    'sessions',
    'write one JSON object per session',
    'export sessions --format jsonl > sessions.jsonl',
  )
    .addOption(oneOf('--format <format>', 'the layout', 'jsonl'))
    .option('--feed <name>', "only this feed's sessions")
    .option('--from <day>', 'the first day', day)
    .option('--to <day>', 'the last day', day)
    .option('--out <file>', 'the file to write (default: standard output)')
    .action(async (options) => done(await (await import('../commands/export.js')).exportSessionsCommand(options)));
}

/** The commands that answer a librarian's questions, and `load`, which they need. */
export function addAnswerCommands(program: Command, done: Done): void {
  dataCommand(
    program,
    'load',
    'load patrons, subscriptions, prices, title lists, COUNTER reports or items',
    'load subscriptions costs.csv',
    'load subscriptions costs.xlsx --sheet 2025 --column cost=Betrag',
    'load patrons users.csv --as-of 2024-09-01',
    'load titles kbart/*.txt --package "Science Collection"',
    'load counter reports/*.tsv',
    'load prices prices.csv',
  )
    .addArgument(kind())
    .argument(
      '<file...>',
      '.xlsx or CSV, as a spreadsheet saves it; items may be JSON Lines; titles are one or more KBART lists; counter is one or more COUNTER reports, also as JSON',
    )
    .option('--as-of <day>', 'the day from which these patrons hold; earlier snapshots stay', day)
    .option('--sheet <name>', "the workbook's sheet (default: the only one with such a table)")
    .option('--encoding <name>', 'the encoding of a CSV file that is not UTF-8, such as windows-1252')
    .option('--column <name=header>', "a column's header in this file, such as cost=Betrag; may be repeated", column)
    .option('--user-domain <domain>', 'add this to each patron, for a log that has ann@example.edu')
    .option('--database <name>', 'the database of these COUNTER reports, or of the titles whose title_url names none')
    .option('--package <name>', 'the package that these titles make up')
    .option('--replace', 'first take out the earlier titles of that package, or else of that database')
    .action(async (table, paths, options) =>
      done(await (await import('../commands/load/load.js')).loadCommand(table, paths, options)),
    );

  dataCommand(
    program,
    'report',
    'write a report as one HTML file',
    'report --out report.html --from 2024-07-01 --to 2025-06-30',
  )
    .requiredOption('--out <file>', 'the file to write')
    .option('--from <day>', 'the first day', day)
    .option('--to <day>', 'the last day', day)
    .option('--database <name>', 'only this database, product or package; repeat it to add more', repeated)
    .option(
      '--group <attribute=value>',
      'only this patron group, such as faculty=Law; repeat it to add a value, or to narrow by another attribute',
      repeated,
    )
    .action(async (options) => done(await (await import('../commands/report.js')).reportCommand(options)));

  dataCommand(
    program,
    'investigate',
    "rank the visitors behind a vendor's complaint, or an alarm",
    'investigate --from 2024-03-12 --to 2024-03-12 --users audit/',
    'investigate --database JSTOR --from "2024-03-12 09:00" --to "2024-03-12 11:00" --users users.csv',
  )
    .option('--database <name>', 'the database, product or package (default: all)')
    .requiredOption('--from <time>', "the first moment, in the lake's zone unless it has an offset")
    .requiredOption('--to <time>', 'the last moment')
    .option('--item <id>', 'only visitors who were served this item or DOI')
    .option('--users <file>', 'name the visitors by this list, audit file or folder of audit files; nothing is stored')
    .option('--sheet <name>', 'only this sheet, if that list is a workbook')
    .option('--encoding <name>', "that list's encoding, if it is not UTF-8")
    .addOption(oneOf('--format <format>', 'how to print the rows', 'table', 'csv', 'json'))
    .action(async (options) => done(await (await import('../commands/investigate.js')).investigateCommand(options)));

  addExports(program, done);
}
