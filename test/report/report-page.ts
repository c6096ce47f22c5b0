import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { succeed } from '../support/library.js';

/** Writes a report, and reads it as text. `rows` has a section's rows, or those of its table with this caption. */
export async function report(folder, ...args) {
  const { stderr } = await succeed(folder, 'report', '--out', 'report.html', ...args);
  const source = readFileSync(join(folder, 'report.html'), 'utf8');
  const { document } = parseHTML(source);
  const texts = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent);
  const text = (id) => document.getElementById(id).textContent.replace(/\s+/g, ' ');
  const rows = (id, caption = '') =>
    [...document.querySelectorAll(`#${id} table`)]
      .filter((table) => table.querySelector('caption').textContent.includes(caption))
      .flatMap((table) => [...table.querySelectorAll('tbody tr')])
      .map((row) => [...row.children].map((cell) => cell.textContent));
  return { source, stderr, document, texts, text, rows };
}
