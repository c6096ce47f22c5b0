import { tmpdir } from 'node:os';
import { Survey } from '../analysis/log-survey.js';
import { BadFileError, CarrelError } from '../base/errors.js';
import { catalogWith } from '../catalog/built-in.js';
import { defaultFeed } from '../config/config.js';
import { FileChooser } from '../filter/files.js';
import { detectLayout } from '../log/detect/detect.js';
import { LineSplitter } from '../log/lines.js';
import { localLogs } from '../log/local-logs.js';
import { foreignKind, unpack } from '../log/unpack.js';
import { counted, grouped } from '../text/counts.js';
import { findFiles, type LocalFile } from './log-files.js';
import type { Warn } from './options.js';

// Enough to see the login links. Of further logs only the start is read, for their first days.
const BYTES_OF_FIRST_LOG = 32 * 2 ** 20;
const BYTES_OF_OTHERS = 2 ** 18;

class Surveyor {
  survey: Survey | undefined;
  readonly formats = new Set<string>();
  readonly faults: string[] = [];
  private readonly chooser = new FileChooser(defaultFeed('ezproxy'));

  async read({ path, name, bytes, givenItself }: LocalFile): Promise<void> {
    if (!givenItself && this.chooser.ignored(name)) return;
    try {
      for await (const log of unpack(localLogs, { source: path, bytes }, tmpdir())) {
        if (log.entry !== undefined && this.chooser.ignored(log.entry)) continue;
        const { detection, bytes: content } = await detectLayout(log);
        const format = detection.kind === 'found' ? detection.formats[0] : undefined;
        const fault = foreignKind(log.head) ?? this.chooser.byContent(log.head);
        if (fault || !format)
          this.faults.push(`${name}: ${fault ?? 'Its first lines have none of the usual layouts of an access log.'}`);
        else await this.add(content, format);
      }
    } catch (error) {
      if (!(error instanceof CarrelError)) throw error;
      this.faults.push(`${name}: ${error.message}`);
    }
  }

  private async add(bytes: AsyncIterable<Buffer>, format: string): Promise<void> {
    let left = this.survey ? BYTES_OF_OTHERS : BYTES_OF_FIRST_LOG;
    this.survey ??= new Survey(format, catalogWith(undefined));
    this.formats.add(format);
    const splitter = new LineSplitter(this.survey);
    for await (const part of bytes) {
      splitter.push(part);
      left -= part.length;
      if (left <= 0) return;
    }
    splitter.end();
  }
}

/** Looks at a log, or a folder of them, for what a first config needs. `isMixed` logs have several layouts. */
export async function surveyLogs(path: string, warn: Warn): Promise<{ survey: Survey; isMixed: boolean }> {
  const surveyor = new Surveyor();
  for (const file of findFiles([path], [])) await surveyor.read(file);
  const { survey, faults, formats } = surveyor;
  if (!survey || survey.fitting === 0) {
    const remedy = "Give an access log, or write carrel.yaml yourself, with the server's LogFormat as a feed's format.";
    throw new BadFileError([...faults.slice(0, 5), `No line of ${path} could be read. ${remedy}`].join('\n'));
  }
  for (const fault of faults.slice(0, 5)) warn(fault);
  if (formats.size === 1 && survey.fitting < survey.lines * 0.99) {
    warn(
      `Only ${grouped(survey.fitting)} of ${counted(survey.lines, 'line')} fit the format. Paste the server's LogFormat in its place.`,
    );
  }
  return { survey, isMixed: formats.size > 1 };
}
