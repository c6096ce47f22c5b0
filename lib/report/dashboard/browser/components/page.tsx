// The frame of a page, and its plain parts.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { daysIn } from '../../../../analysis/trend.js';
import { sum } from '../../../../base/numbers.js';
import { counted, grouped } from '../../../../text/counts.js';
import { METRICS, type MetricKey } from '../../../metrics.js';
import { within } from '../../figures/series.js';
import type { Logs } from '../../figures/usage.js';
import { useDashboard } from '../context.js';
import { Link } from './controls.js';

interface Children {
  readonly children?: ComponentChildren;
}

interface PageProps extends Children {
  readonly title: string;
  /** The figures that the page shows, each of which is explained at its foot. */
  readonly metrics?: readonly MetricKey[];
  /** For a page that rests on other logs than the proxy's. */
  readonly logs?: Logs;
  /** Says why the page does not follow the subject, if it does not. */
  readonly withoutSubject?: string;
}

let isFirstPage = true;

export function Page({ title, metrics = [], logs: own, withoutSubject, children }: PageProps): VNode {
  const { scope, logs } = useDashboard();
  const { period, subject } = scope;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = `${title} · Library use`;
    // A screen reader is told of the new page only if the focus moves to it.
    if (!isFirstPage) heading.current?.focus({ preventScroll: true });
    isFirstPage = false;
  }, [title]);
  const [logged, days] = [sum(within((own ?? logs).byMonth, period)), sum(period.months.map(daysIn))];
  const about = [
    period.name,
    !withoutSubject && subject,
    days > 0 && (logged === days ? 'logs for every day' : `logs for ${grouped(logged)} of ${counted(days, 'day')}`),
  ];
  return (
    <>
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      <p class="about" aria-live="polite">
        {about.filter(Boolean).join(' · ')}
      </p>
      {subject !== null && withoutSubject && (
        <p class="warning">
          The subject {subject} does not apply here. {withoutSubject}
        </p>
      )}
      {children}
      {metrics.length > 0 && (
        <Section title="What the figures mean">
          <dl class="meanings">
            {metrics.map((key) => (
              <div key={key}>
                <dt>{METRICS[key].name}</dt>
                <dd>{METRICS[key].meaning}</dd>
              </div>
            ))}
          </dl>
        </Section>
      )}
    </>
  );
}

export const Section = ({ title, children }: Children & { title: string }): VNode => (
  <section>
    <h2>{title}</h2>
    {children}
  </section>
);

export const Note = ({ children }: Children): VNode => <p class="note">{children}</p>;

/** Stands in place of data when there is none. */
export const Nothing = ({ children }: Children): VNode => <p class="nothing">{children}</p>;

/** Says what is missing, and which command would bring it. */
export const ToLoad = ({ command, children }: Children & { command: string }): VNode => (
  <Nothing>
    {children} Whoever runs Carrel can add that with <code>carrel {command}</code>, and make the dashboard again.
  </Nothing>
);

/** For a link to something that this file lacks, as an older dashboard's may be. */
export const NotFound = ({ what, list }: { what: string; list: string }): VNode => (
  <Page title={`No such ${what}`}>
    <Nothing>
      This file lacks the {what} that the link names. <Link to={list}>Choose from the list of {what}s.</Link>
    </Nothing>
  </Page>
);
