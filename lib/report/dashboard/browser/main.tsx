import type { DashboardData } from '../../../analysis/dashboard/data.js';
import './style.css';

async function unpack(base64: string): Promise<DashboardData> {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

unpack(document.getElementById('data')?.textContent ?? '').then(({ today }) => {
  document.title = `Library use, to ${today}`;
});
