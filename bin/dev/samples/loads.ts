import { counterFiles } from './counter/reports.js';

/** The commands that load every sample reference file, given the path of `sample-logs`. */
export function sampleLoads(folder = 'sample-logs'): string[][] {
  return [
    ['load', 'titles', `${folder}/titles.txt`, '--package', 'Sample Collection'],
    ['load', 'titles', `${folder}/health-titles.txt`, '--package', 'Sample Health Package'],
    ...['patrons', 'subscriptions', 'items'].map((kind) => ['load', kind, `${folder}/${kind}.csv`]),
    ['load', 'counter', ...[...counterFiles().keys()].map((name) => `${folder}/counter/${name}`)],
    ['load', 'prices', `${folder}/prices.csv`],
  ];
}
