import { type Command, Option } from 'commander';
import { type Done, dataCommand } from './parts.js';

export function addDashboardCommand(program: Command, done: Done): void {
  dataCommand(program, 'dashboard', 'write an interactive dashboard as one HTML file', 'dashboard --out dashboard.html')
    .option('--out <file>', 'the file to write')
    .addOption(new Option('--link', "print a link to the dashboard that a stack's refresh wrote").conflicts('out'))
    .action(async (options) => done(await (await import('../commands/dashboard.js')).dashboardCommand(options)));
}
