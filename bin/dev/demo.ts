// npm run demo: the sample logs, from ingest to report.
import { spawnSync } from 'node:child_process';

const steps: string[][] = [
  ['ingest', 'sample-logs/logs', '--config', 'sample-logs/carrel.yaml'],
  ...['patrons', 'subscriptions', 'items'].map((kind) => ['load', kind, `sample-logs/${kind}.csv`]),
  ['load', 'titles', 'sample-logs/titles.txt', '--package', 'Sample Collection'],
  [
    'query',
    'SELECT month, database_name, searches, views, downloads, visitors FROM database_usage ORDER BY month, downloads DESC',
  ],
  ['report', '--out', 'demo-report.html'],
];

for (const step of steps) {
  const args = [...step, '--lake', 'demo-lake'];
  console.log(`\n$ carrel ${args.map((arg) => (arg.includes(' ') ? `"${arg}"` : arg)).join(' ')}`);
  const { status } = spawnSync(process.execPath, ['dist/carrel.js', ...args], { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
