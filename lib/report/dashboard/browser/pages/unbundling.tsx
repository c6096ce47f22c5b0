import type { VNode } from 'preact';
import type { Unbundling } from '../../../../analysis/dashboard/data.js';
import { isTooUnpriced, TOO_UNPRICED } from '../../../../analysis/enough.js';
import { counted, grouped } from '../../../../text/counts.js';
import { money, percent } from '../../../words.js';
import { UNKNOWN } from '../../figures/amount.js';
import {
  type Estimate,
  estimateOf,
  MOST_LOAN_COST,
  packageName,
  packagesIn,
  planOf,
  ticked,
  typedNumber,
} from '../../figures/unbundling.js';
import { Input, Select } from '../components/controls.js';
import { Note, Nothing, Page, Section, ToLoad } from '../components/page.js';
import { Tiles } from '../components/tiles.js';
import { useDashboard } from '../context.js';
import { PlannedTitles } from '../parts/planned-titles.js';

const SOURCES: Readonly<Record<string, string>> = {
  vendor: "Uses are the vendor's, of content that needs a licence.",
  proxy: 'Uses are those through the proxy, and leave out readers who bypass it.',
  both: "Uses are the vendor's on some platforms, and the proxy's on others.",
};

function Total({ row, estimate }: { row: Unbundling; estimate: Estimate }): VNode {
  const { total, saving, undecided, kept, titles, yearlyCost } = estimate;
  const isScaled = yearlyCost !== null && Math.abs(yearlyCost - row.cost) > 0.5;
  const amount = (value: number): string => money(Math.abs(value), row.currency);
  return (
    <div class="total" aria-live="polite" aria-atomic="true">
      <Tiles
        tiles={[
          isScaled
            ? { name: `${amount(row.cost)} as it is, scaled to a year`, value: amount(yearlyCost) }
            : { name: 'Cost as it is', value: amount(row.cost) },
          {
            name: isTooUnpriced(row) ? 'Estimated cost of the priced titles' : 'Estimated cost unbundled',
            value: undecided === 0 ? amount(total) : total > 0 ? `at least ${amount(total)}` : UNKNOWN,
          },
          {
            name: saving !== null && saving < 0 ? 'Estimated extra cost' : 'Estimated saving',
            value: saving === null ? UNKNOWN : amount(saving),
          },
          { name: 'Titles kept', value: `${grouped(kept)} of ${grouped(titles.length)}` },
        ]}
      />
    </div>
  );
}

function Planner({ row, packages }: { row: Unbundling; packages: readonly Unbundling[] }): VNode {
  const { data, state, choose } = useDashboard();
  const { cost, share, keep, drop, package: asked } = state.choices;
  // Ticks belong to one package, which a filter may have put out of sight.
  const isAsked = asked === packageName(row);
  const plan = planOf(isAsked ? state.choices : { ...state.choices, keep: '', drop: '' }, data.loans);
  const estimate = estimateOf(row, data.titles, plan);
  const amount = (value: number): string => money(value, row.currency);
  const usual = { cost: `${data.loans.cost}`, share: `${Number((100 * data.loans.share).toPrecision(6))}` };
  const problem = (text: string | undefined, most: number, used: string): string | false =>
    text !== undefined &&
    typedNumber(text, most) === undefined &&
    `Type a number from 0 to ${grouped(most)}. Until then, ${used} is used.`;
  return (
    <>
      <div class="controls">
        <Select
          label="Package"
          value={packageName(row)}
          options={packages.map((each) => [packageName(each), packageName(each)])}
          changes={(name) => ({ package: name, keep: null, drop: null })}
        />
        <Input
          label={`Cost of a loan${row.currency ? `, ${row.currency}` : ''}`}
          name="cost"
          usual={usual.cost}
          problem={problem(cost, MOST_LOAN_COST, usual.cost)}
        />
        <Input label="Loans per 100 uses" name="share" usual={usual.share} problem={problem(share, 100, usual.share)} />
        <button
          type="button"
          aria-disabled={!(cost || share || keep || drop)}
          onClick={() => choose({ cost: null, share: null, keep: null, drop: null })}
        >
          Start again
        </button>
      </div>
      <Total row={row} estimate={estimate} />
      <p>
        This is an estimate for one year: {amount(estimate.prices)} for the titles that are ticked, and{' '}
        {amount(estimate.loans)} for loans from the rest.
        {estimate.undecided > 0 &&
          ` It lacks the loans from ${counted(estimate.undecided, 'title')} whose use Carrel cannot tell.`}
        {isTooUnpriced(row) &&
          ` The saving is unknown, since ${percent(TOO_UNPRICED)} or more of the uses have no price.`}
      </p>
      {row.caveat && <p class="warning">{row.caveat}</p>}
      <PlannedTitles
        titles={estimate.titles}
        currency={row.currency}
        onTick={(title, isKept) => choose({ package: packageName(row), ...ticked(plan, title, isKept) })}
      />
      <Section title="What the estimate leaves out">
        <p>
          It leaves out titles without a price, perpetual access to back issues, articles that are free elsewhere,
          publishing fees that a package covers, price rises, and the wait for a loan.
        </p>
        <Note>
          A title starts ticked if its price is no more than its loans would cost, and no other package holds its
          current issues. {row.source && SOURCES[row.source]}{' '}
          {row.is_scaled && 'The cost of loans rests on part of a year, scaled up. '}
          The figures are for the whole of the subscription and of its period: the filters choose only which packages
          are offered.
        </Note>
      </Section>
    </>
  );
}

export function UnbundlingPage(): VNode {
  const { data, scope, state } = useDashboard();
  const packages = packagesIn(data, scope);
  const asked = state.choices.package;
  const row = packages.find((each) => packageName(each) === asked) ?? packages[0];
  return (
    <Page title="Unbundling" metrics={row ? ['use', 'price', 'loanCost', 'saving'] : []}>
      {row && asked && asked !== packageName(row) && (
        <p class="warning">“{asked}” is not among the packages here, so another is shown.</p>
      )}
      {row ? (
        <Planner row={row} packages={packages} />
      ) : data.unbundling.length > 0 ? (
        <Nothing>
          No package with prices falls within these filters. A price counts only for its own fiscal year.
        </Nothing>
      ) : (
        <ToLoad command="load prices FILE">
          To see whether a package costs less than its journals one by one, Carrel needs their prices, for the fiscal
          year of a loaded subscription.
        </ToLoad>
      )}
    </Page>
  );
}
