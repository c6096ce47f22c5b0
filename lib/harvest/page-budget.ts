import { createContext, Script } from 'node:vm';

const LEAST_MS = 5000;
const CHARACTERS_PER_MS = 200;
const LEAST_TEXT = 4_000_000;
const TEXT_PER_CHARACTER = 10;

/** A page that would take more time or memory than its size warrants. The message says why. */
export class CostlyPageError extends Error {}

// Node can interrupt code that never yields only when a script has called it.
const caller = new Script('work()');
const context = createContext();

/** Runs `work`, which matches selectors, and stops it after `ms`. */
export function withinTime<Result>(ms: number, work: () => Result): Result {
  context.work = work;
  try {
    return caller.runInContext(context, { timeout: ms });
  } catch (error) {
    // The error belongs to the script's context, so it is no instance of this one's Error.
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new CostlyPageError(`its fields took over ${Math.round(ms / 1000)} s to read. Use simpler selectors`);
  } finally {
    context.work = undefined;
  }
}

/** The time for a page's selectors. Some, such as `:has` or `~`, cost the square of a page's depth or width, or more. */
export const timeFor = (pageLength: number): number => LEAST_MS + Math.ceil(pageLength / CHARACTERS_PER_MS);

/** Counts text that is taken from a page, and throws `CostlyPageError` once there is too much. */
export type TextMeter = (text: string) => void;

/** Nested matches each repeat the text within them, and links their base, so a page can give far more than it holds. */
export function textMeter(pageLength: number): TextMeter {
  let left = LEAST_TEXT + pageLength * TEXT_PER_CHARACTER;
  return (text) => {
    left -= text.length;
    if (left < 0) throw new CostlyPageError(`its links and fields hold over ${TEXT_PER_CHARACTER} times its own text`);
  };
}
