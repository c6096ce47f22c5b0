import { catalogWith } from '../../catalog/built-in.js';
import { renamePublisher } from '../../lake/publish.js';
import { FolderStore } from '../../store/folder-store.js';
import { openServices, type Services } from '../services.js';
import type { WorkerSetup } from './worker-messages.js';
import type { WorkerPool } from './worker-pool.js';

/** The services of a process that runs all three steps. Without `workers`, it runs them on its own thread. */
export interface LocalServices extends Services {
  readonly workers?: WorkerPool;
}

/** Opens the lake in the folder `root`, for the main thread or for a worker. */
export function openLocalServices({ root, config, key, origin }: WorkerSetup, chunkBytes?: number): Promise<Services> {
  const lake = new FolderStore(root);
  const publisher = renamePublisher(lake);
  const catalog = catalogWith(config.catalog);
  return openServices({ config, catalog, key, lake, publisher, scratch: lake.scratch, chunkBytes, origin });
}
