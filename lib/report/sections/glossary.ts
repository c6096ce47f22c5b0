import { type Content, html } from '../html.js';
import { METRICS, type MetricKey } from '../metrics.js';

const WORDS: readonly MetricKey[] = [
  'use',
  'item',
  'query',
  'denial',
  'request',
  'session',
  'visitor',
  'bulk',
  'loggedDay',
  'coverage',
  'projectedCostPerUse',
  'projectedCostPerQuery',
  'vendorUse',
  'proxyShare',
  'loanCost',
];

export const glossarySection = (): Content =>
  html`<dl class="glossary">${WORDS.map((word) => html`<div><dt>${METRICS[word].name}</dt><dd>${METRICS[word].meaning}</dd></div>\n`)}</dl>`;
