import { expect, it } from 'vitest';
import { eraseFile } from '../../lib/lake/erase-file.js';
import { localLogs } from '../../lib/log/local-logs.js';
import { scanChunk } from '../../lib/pipeline/queued/scan-chunk.js';
import { splitUpload } from '../../lib/pipeline/queued/split-upload.js';
import { FolderStore } from '../../lib/store/folder-store.js';
import { folderWith } from '../support/folders.js';
import { TestLake, uploadsOf } from '../support/lake.js';
import { pages, text } from '../support/logs.js';

// Too rare for a few hundred seeds to be sure of meeting it.
it.each([
  ['is read again', async () => {}],
  ['is erased meanwhile', (lake) => eraseFile(lake, 'a.log', new Date(), false)],
])('no result stays of a log whose split died with one chunk asked for, and that %s', (_, meanwhile) =>
  new TestLake().withServices(async (opened) => {
    const services = { ...opened, raw: localLogs, work: new FolderStore(folderWith()) };
    const [upload] = uploadsOf({ 'a.log': text(pages(2)) });
    await scanChunk((await splitUpload(upload, services)).chunks[0], services);
    expect(await services.lake.list('results/')).toHaveLength(1);
    await meanwhile(services.lake);
    for (const chunk of (await splitUpload(upload, services)).chunks) await scanChunk(chunk, services);
    expect(await services.lake.list('results/')).toEqual([]);
  }, 10),
);
