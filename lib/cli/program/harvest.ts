import { type Command, Option } from 'commander';
import { command, type Done, oneOf } from './parts.js';

/** The commands that say what the items are. Neither needs a lake. */
export function addHarvestCommands(program: Command, done: Done): void {
  command(
    program,
    'harvest <site>',
    "crawl your own collection's site, and write its items as JSON Lines",
    'harvest site.yaml --out items.jsonl',
    'harvest site.yaml --try https://digital.example.edu/item/42',
  )
    .option('--out <file>', 'the file to write')
    .option('--resume', 'go on from where the last harvest to this file stopped')
    .addOption(new Option('--try <url>', "print one page's fields, and write nothing").conflicts('resume'))
    .action(async (path, options) =>
      done(await (await import('../commands/harvest/harvest.js')).harvestCommand(path, options)),
    );

  command(
    program,
    'terms <file>',
    'count the terms of an HTML or text document; - reads it from standard input',
    'terms finding-aid.html --format csv',
  )
    .addOption(oneOf('--format <format>', 'how to print the rows', 'table', 'csv', 'json'))
    .action(async (path, options) => done(await (await import('../commands/terms.js')).termsCommand(path, options)));
}
