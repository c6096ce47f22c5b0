// Starts the dashboard: unpacks its data, and draws it again whenever the link changes.
import { render } from 'preact';
import type { DashboardData } from '../../../analysis/dashboard/data.js';
import { hashOf, type State, stateOf } from '../state.js';
import { App } from './app.js';
import './style.css';

async function unpack(base64: string): Promise<DashboardData> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

function start(data: DashboardData, root: HTMLElement): void {
  const draw = (isPrinting = false): void =>
    render(<App data={data} state={stateOf(location.hash)} go={go} isPrinting={isPrinting} />, root);
  function go(state: State, replaces: boolean): void {
    history[replaces ? 'replaceState' : 'pushState']('visited', '', hashOf(state));
    draw();
  }
  addEventListener('hashchange', () => {
    draw();
    // The browser restores the scroll position of a page that Back returns to. A new one starts at its top.
    if (history.state === null) scrollTo(0, 0);
    history.replaceState('visited', '');
  });
  addEventListener('beforeprint', () => draw(true));
  addEventListener('afterprint', () => draw());
  history.replaceState('visited', '');
  draw();
}

const root = document.getElementById('dashboard') as HTMLElement;
unpack(document.getElementById('data')?.textContent ?? '').then(
  (data) => start(data, root),
  () => {
    root.textContent =
      'This dashboard cannot be opened. The file may be damaged, so ask for a new copy, or the browser may be older than 2023.';
  },
);
