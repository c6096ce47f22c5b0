import { type PlotOptions, plot } from '@observablehq/plot';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { KeyEntry } from '../../../charts/palette.js';
import { useDashboard } from '../context.js';

interface ChartProps {
  /** Names its table in a link. */
  readonly id: string;
  readonly label: string;
  readonly options: (width: number) => PlotOptions;
  /** In words, each of the values that stand side by side along the x axis. */
  readonly values: readonly string[];
  readonly legend: readonly KeyEntry[];
  /** The same values as a table. */
  readonly children: ComponentChildren;
}

const PAPER_WIDTH = 680;

function useWidth(element: { current: HTMLElement | null }): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = (): void => setWidth(element.current?.clientWidth ?? 0);
    measure();
    addEventListener('resize', measure);
    return () => removeEventListener('resize', measure);
  }, []);
  return width;
}

/** A chart whose values are read by pointing, or by the arrow keys. To a screen reader it is a slider over them. */
export function Chart({ id, label, options, values, legend, children }: ChartProps): VNode {
  const { state, choose, isPrinting } = useDashboard();
  const canvas = useRef<HTMLDivElement>(null);
  const screenWidth = useWidth(canvas);
  const width = isPrinting ? PAPER_WIDTH : screenWidth;
  const [[left, right], setSpan] = useState([0, 1]);
  const [pointed, setPointed] = useState<number | null>(null);
  useLayoutEffect(() => {
    if (width === 0) return;
    const svg = plot({ ...options(width), style: { fontSize: '12px' } });
    for (const title of svg.querySelectorAll('title')) title.remove();
    canvas.current?.replaceChildren(svg);
    const [from = 0, to = width] = Array.from(svg.scale('x')?.range ?? [], Number);
    setSpan([from, to]);
  }, [width, values.join()]);

  const last = values.length - 1;
  const point = (place: number): void => setPointed(Math.max(0, Math.min(last, place)));
  const at = pointed === null ? null : Math.min(last, pointed);
  const step = (right - left) / values.length;
  const hover = (event: PointerEvent): void =>
    point(Math.floor((event.clientX - (canvas.current?.getBoundingClientRect().left ?? 0) - left) / step));
  function press(event: KeyboardEvent): void {
    const leap = values.length > 90 ? 28 : 12;
    const moves: Record<string, number> = {
      ArrowLeft: -1,
      ArrowDown: -1,
      ArrowRight: 1,
      ArrowUp: 1,
      PageDown: -leap,
      PageUp: leap,
      Home: -last,
      End: last,
    };
    const move = moves[event.key];
    if (move === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    point((at ?? last) + move);
  }
  const isOpen = state.choices[`${id}.table`] === 'shown';
  return (
    <>
      <figure>
        <p class={at === null ? 'readout idle' : 'readout'} aria-hidden="true">
          {at === null ? 'Point at the chart, or use the arrow keys on it, to read a value.' : values[at]}
        </p>
        <div
          class="chart"
          role="slider"
          tabIndex={0}
          aria-label={label}
          aria-valuemin={0}
          aria-valuemax={last}
          aria-valuenow={at ?? last}
          aria-valuetext={values[at ?? last]}
          onPointerMove={hover}
          onPointerDown={hover}
          onPointerLeave={({ currentTarget, pointerType }) =>
            pointerType === 'mouse' && document.activeElement !== currentTarget && setPointed(null)
          }
          onFocus={() => point(at ?? last)}
          onBlur={() => setPointed(null)}
          onKeyDown={press}
        >
          <div ref={canvas} aria-hidden="true" />
          {at !== null && (
            <div class="cursor" style={{ left: `${left + at * step}px`, width: `${Math.max(2, step)}px` }} />
          )}
        </div>
        <figcaption>
          <span>{label}</span>
          {legend.map(({ colour, label: text }) => (
            <span key={text} class="key">
              <span class="swatch" style={{ background: colour }} /> {text}
            </span>
          ))}
          <button
            type="button"
            aria-expanded={isOpen}
            onClick={() => choose({ [`${id}.table`]: isOpen ? null : 'shown' })}
          >
            {isOpen ? 'Hide the table' : 'Show as a table'}
          </button>
        </figcaption>
      </figure>
      {isOpen && children}
    </>
  );
}
