import { localLogs } from '../../lib/log/local-logs.js';
import { build } from '../../lib/pipeline/build/build.js';
import { sweep } from '../../lib/pipeline/build/sweep.js';
import { scanChunk } from '../../lib/pipeline/queued/scan-chunk.js';
import { splitUpload } from '../../lib/pipeline/queued/split-upload.js';
import { FolderStore } from '../../lib/store/folder-store.js';
import { folderWith } from './folders.js';
import { uploadsOf } from './lake.js';

/**
 * Runs the steps apart, as queues would, until nothing waits. `choices` is a list of whole numbers that picks each
 * next message, and those that are delivered a second time.
 */
export function deliver(lake, files, { chunkBytes, choices }) {
  return lake.withServices(async (opened) => {
    const services = { ...opened, raw: localLogs, work: new FolderStore(folderWith()) };
    const waiting = uploadsOf(files).map((upload) => ({ upload }));
    const days = new Set();
    for (let turn = 0; waiting.length > 0; turn++) {
      const choice = choices[turn % choices.length];
      const [message] = waiting.splice(choice % waiting.length, 1);
      if (choice % 7 === 0 && !message.repeated) waiting.push({ ...message, repeated: true });
      if (message.day) {
        days.add(message.day);
        await build(message.day, services);
        continue;
      }
      const result = await (message.upload
        ? splitUpload(message.upload, services)
        : scanChunk(message.chunk, services));
      waiting.push(...(result.chunks ?? []).map((chunk) => ({ chunk })));
      for (const day of result.days) if (!waiting.some((each) => each.day === day)) waiting.push({ day });
    }
    for (const day of days) await sweep(day, services);
  }, chunkBytes);
}
