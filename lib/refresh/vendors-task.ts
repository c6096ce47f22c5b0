import { MINUTE } from '../base/calendar.js';
import { UsageError } from '../base/errors.js';
import { objectsOf } from '../query/engine.js';
import { fetchVendors, type VendorLake } from '../reference/sushi/fetch-vendors.js';
import { HELD_MONTHS, type HeldMonth } from '../reference/sushi/held-months.js';
import type { FetchedVendor } from '../reference/sushi/results.js';
import { NO_PROGRESS, type RefreshServices, type TaskResult } from './services.js';

/** The usual waits are longer than a whole run, and one slow vendor would keep the later ones from ever being asked. */
const PATIENCE = { waitMs: 1.5 * MINUTE, timeoutMs: 2 * MINUTE };

function notesOf({ database, state, problem, reports }: FetchedVendor): string[] {
  return [
    ...(problem ? [`${database}: ${problem}`] : []),
    ...(state === 'stopped' ? [`${database}: the time ran out.`] : []),
    ...reports.flatMap(({ report, notes }) => notes.map((note) => `${database}, ${report}: ${note}`)),
  ];
}

async function vendorsFile({ readSecret }: RefreshServices, id: string): Promise<string> {
  try {
    return await readSecret(id);
  } catch (error) {
    // AWS denies a secret that does not exist, as the role's right is to one that does.
    if (!(error instanceof Error && /^(ResourceNotFound|AccessDenied)Exception$/.test(error.name))) throw error;
    throw new UsageError(
      `refresh.vendors: the secret ${id} cannot be read (${error.name}). Check its name and region, and any KMS key of its own.`,
    );
  }
}

/** Does what `carrel sushi` does, with the vendors file that a secret holds. */
export async function vendorsTask(secret: string, services: RefreshServices, signal: AbortSignal): Promise<TaskResult> {
  const { engine, config } = services.sources;
  const openLake = async (): Promise<VendorLake> => ({
    catalog: config.catalog,
    held: await objectsOf<HeldMonth>(await engine.query(HELD_MONTHS, signal)),
    async change(work) {
      // A store cannot be interrupted, so none starts in the pages' time.
      signal.throwIfAborted();
      return work(services.references);
    },
  });
  const warnings = new Set<string>();
  const { state, vendors } = await fetchVendors({
    text: await vendorsFile(services, secret),
    name: `The secret ${secret}`,
    // The function's own environment holds its AWS keys, which a variable in the file would send to a vendor.
    environment: {},
    openLake,
    signal,
    patience: PATIENCE,
    warn: (message) => warnings.add(message),
  });
  const failed = vendors.filter((vendor) => vendor.state === 'failed').length;
  const months = vendors.flatMap(({ reports }) => reports.flatMap(({ loaded }) => loaded)).length;
  const isStuck = state === 'stopped' && months === 0;
  return {
    state: failed > 0 || isStuck ? 'failed' : state,
    counts: { vendors: vendors.length, failed, months },
    notes: [...(isStuck ? [NO_PROGRESS] : []), ...vendors.flatMap(notesOf), ...warnings],
  };
}
