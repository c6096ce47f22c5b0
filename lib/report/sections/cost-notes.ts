// What the review and the tables of costs both say.
import type { Cost } from '../../analysis/costs.js';
import type { ReportData } from '../../analysis/report-data.js';
import type { Subject } from '../../analysis/scope.js';
import { isChosenName } from '../../analysis/subscription-members.js';
import { type Content, html, nothing } from '../html.js';
import { listed } from '../words.js';

export function noCosts({ costs }: ReportData): Content {
  return nothing(
    costs
      ? html`No subscription that is loaded has logs here. Add its year with <code>carrel load subscriptions FILE</code>.`
      : html`Load what you pay with <code>carrel load subscriptions FILE</code>, to see each subscription's cost per use.`,
  );
}

/** Says that a package's figures take in more than the report's databases, if they do. */
export function beyondFilter({ paysFor = [] }: Cost, subject: Subject): string | false {
  const others = paysFor.filter((name) => !isChosenName(subject, name));
  return (
    others.length > 0 &&
    `Its cost and uses are the whole package's, with ${listed(others)}, which this report otherwise leaves out.`
  );
}

/** Says which of the report's filters the costs ignore. */
export function ignoredFilters({ from, to, group }: Subject): string {
  return [
    group && 'These figures are for all readers, not only this group. ',
    (from ?? to) !== undefined &&
      "Costs and their uses are for each subscription's whole period, not only the days of this report. ",
  ]
    .filter(Boolean)
    .join('');
}
