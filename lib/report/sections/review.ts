import type { Cost } from '../../analysis/costs.js';
import type { ReportData } from '../../analysis/report-data.js';
import { allIn, daysOf, type Review, type Reviewed } from '../../analysis/review.js';
import { addDays } from '../../base/calendar.js';
import { sum } from '../../base/numbers.js';
import { counted, grouped } from '../../text/counts.js';
import { type Content, html, note } from '../html.js';
import { caveatsOf, FEW_DAYS, priceText, reasonOf, STANDINGS } from '../review-words.js';
import { listed, money } from '../words.js';
import { beyondFilter, ignoredFilters, noCosts } from './cost-notes.js';

/** So many of each kind are set out in full, so that a long list of the unused cannot crowd out the dearest. */
const MOST_OF_A_KIND = 5;
/** A year that ended this lately is still reviewed, since the logs have little of the next. */
const RECENT_DAYS = 90;

const namesOf = (list: readonly Reviewed<Cost>[]): string =>
  listed(
    list.map(({ row }) => row.database_name),
    12,
  );

function entry(reviewed: Reviewed<Cost>, { subject }: ReportData): Content {
  const { row, standing, price } = reviewed;
  const { covered, paid } = daysOf(row);
  const caveats = [
    price !== null &&
      covered < paid &&
      covered >= FEW_DAYS &&
      `Projected from ${grouped(covered)} of the ${counted(paid, 'day')} paid for.`,
    ...caveatsOf(reviewed),
    beyondFilter(row, subject),
  ].filter(Boolean);
  const figures = [priceText(reviewed), `${money(row.cost, row.currency)} paid`].filter(Boolean).join(' · ');
  return html`<li><p class="entry"><span><strong>${row.database_name}</strong> <span class="standing ${standing}">${STANDINGS[standing]}</span></span> <span class="figures">${figures}</span></p>
<p>${reasonOf(reviewed)}${caveats.length > 0 && html` <span class="caveat">${caveats.join(' ')}</span>`}</p></li>\n`;
}

function yearPart(review: Review<Cost>, data: ReportData, hasOtherCurrency: boolean): Content {
  const { year, currency, toReview, fair, indexes, unranked } = review;
  const shown = toReview.filter(
    (each) => toReview.filter(({ standing }) => standing === each.standing).indexOf(each) < MOST_OF_A_KIND,
  );
  const rest = toReview.filter((each) => !shown.includes(each));
  const unused = toReview.filter(({ standing }) => standing === 'unused');
  const list = (entries: readonly Reviewed<Cost>[]): Content =>
    html`<ul class="review">${entries.slice(0, MOST_OF_A_KIND).map((each) => entry(each, data))}</ul>
${entries.length > MOST_OF_A_KIND && html`<p>Also: ${namesOf(entries.slice(MOST_OF_A_KIND))}.</p>`}`;
  const count = allIn(review).length;
  const summary = [
    toReview.length === 0 &&
      (count > unranked.length ? 'None stands out as unused, or as dear per use.' : 'The logs can judge none of them.'),
    toReview.length > 0 &&
      count > 1 &&
      `${grouped(toReview.length)} of ${counted(count, 'subscription')} ${toReview.length === 1 ? 'is worth a look' : 'are worth a look, the worst first'}.`,
    unused.length > 1 &&
      `The ${grouped(unused.length)} that had no use through the proxy cost ${money(sum(unused.map(({ row }) => row.cost)), currency)} together.`,
    unranked.length > 0 &&
      unranked.length < count &&
      `The logs cannot judge ${grouped(unranked.length)} of the ${grouped(count)}.`,
  ].filter(Boolean);
  return [
    html`<h3>Fiscal year ${year}${hasOtherCurrency && `, paid in ${currency ?? 'no stated currency'}`}</h3>`,
    summary.length > 0 && html`<p>${summary.join(' ')}</p>`,
    shown.length > 0 && html`<ol class="review">${shown.map((each) => entry(each, data))}</ol>`,
    rest.length > 0 && html`<p>Also to review: ${namesOf(rest)}.</p>`,
    fair.length > 0 &&
      (data.subject.database === undefined && fair.length > 1
        ? html`<p>At or under the median cost per use: ${namesOf(fair)}.</p>`
        : list(fair)),
    indexes.length > 0 && [html`<h4>Indexes, the dearest per query first</h4>`, list(indexes)],
    unranked.length > 0 && [
      html`<h4>Not ranked, because the logs cannot tell</h4>`,
      // To set out only the first few would single them out for their names.
      unranked.length > MOST_OF_A_KIND
        ? html`<p>${namesOf(unranked)}. Ask their vendors for counts before you decide.</p>`
        : list(unranked),
    ],
  ];
}

export function reviewSection(data: ReportData): Content {
  const { reviews = [], quality, subject } = data;
  const [latest] = reviews;
  if (!latest) return noCosts(data);
  const recently = addDays(quality.days.at(-1) ?? data.today, -RECENT_DAYS);
  const current = reviews.filter(
    (review) => review.year === latest.year || allIn(review).some(({ row }) => row.last_day >= recently),
  );
  const ignored = ignoredFilters(subject);
  return [
    ignored && html`<p><span class="partial">Not filtered</span> ${ignored}</p>`,
    current.map((review) =>
      yearPart(
        review,
        data,
        current.some(({ currency }) => currency !== review.currency),
      ),
    ),
    note([
      'Dear means above the median cost per use. These are questions to ask, not decisions: the logs miss readers who bypass the proxy. ',
      current.flatMap(allIn).some(({ row, price }) => price !== null && row.coverage < 1) &&
        'A projected figure is an estimate, which takes the days without logs to be like the others. ',
      subject.database !== undefined && "Ranks and medians are among all the library's subscriptions. ",
      html`<a href="#costs">Cost per use</a> has every subscription${current.length < reviews.length && ', and the earlier years'}.`,
    ]),
  ];
}
