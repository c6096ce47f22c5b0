import { tmpdir } from 'node:os';
import { Survey } from '../analysis/survey/log-survey.js';
import { BadFileError, CarrelError } from '../base/errors.js';
import { catalogWith } from '../catalog/built-in.js';
import { defaultFeed } from '../config/config.js';
import { FileChooser } from '../filter/files.js';
import { type Detection, detectLayout } from '../log/detect/detect.js';
import { LineSplitter } from '../log/lines.js';
import { localLogs } from '../log/local-logs.js';
import { isFieldsLine } from '../log/records/readers.js';
import { foreignKind, type UnpackedLog, unpack } from '../log/unpack.js';
import { counted, grouped } from '../text/counts.js';
import { findFiles, type LocalFile } from './log-files.js';
import type { Warn } from './options.js';

// Enough to see the login links. Of further logs only the start is read, for their first days.
const BYTES_OF_FIRST_LOG = 32 * 2 ** 20;
const BYTES_OF_OTHERS = 2 ** 18;

/** What detection made of the surveyed logs. */
export interface Layouts {
  /** The formats of the first log. */
  readonly formats: readonly string[];
  /** Whether other logs have other formats. */
  readonly isMixed: boolean;
  /** The first log that can be read in several ways. */
  readonly doubt: (Extract<Detection, { kind: 'ambiguous' }> & { readonly name: string }) | undefined;
}

class Surveyor {
  readonly survey = new Survey(catalogWith(undefined));
  readonly faults: string[] = [];
  layouts: Layouts | undefined;
  private readonly chooser = new FileChooser(defaultFeed('ezproxy'));

  async read({ path, name, bytes, givenItself }: LocalFile): Promise<void> {
    if (!givenItself && this.chooser.ignored(name)) return;
    try {
      for await (const log of unpack(localLogs, { source: path, bytes }, tmpdir())) {
        if (log.entry !== undefined && this.chooser.ignored(log.entry)) continue;
        const fault = foreignKind(log.head) ?? this.chooser.byContent(log.head);
        if (fault) this.faults.push(`${name}: ${fault}`);
        else await this.readLog(log, name);
      }
    } catch (error) {
      if (!(error instanceof CarrelError)) throw error;
      this.faults.push(`${name}: ${error.message}`);
    }
  }

  private async readLog(log: UnpackedLog, name: string): Promise<void> {
    const { detection, bytes } = await detectLayout(log);
    if (detection.kind === 'unknown') {
      this.faults.push(`${name}: Its first lines have none of the usual layouts of an access log.`);
      return;
    }
    // The choices differ only in who the reader is, so any of them will do for the times and the URLs.
    const formats = detection.kind === 'found' ? detection.formats : detection.choices.slice(0, 1);
    const before = this.layouts;
    this.layouts = {
      formats: before?.formats ?? formats,
      isMixed: before !== undefined && (before.isMixed || !areAlike(before.formats, formats)),
      doubt: before?.doubt ?? (detection.kind === 'ambiguous' ? { ...detection, name } : undefined),
    };
    this.survey.startLog(formats);
    await this.add(bytes, before ? BYTES_OF_OTHERS : BYTES_OF_FIRST_LOG);
  }

  private async add(bytes: AsyncIterable<Buffer>, most: number): Promise<void> {
    const splitter = new LineSplitter(this.survey);
    let left = most;
    for await (const part of bytes) {
      splitter.push(part);
      left -= part.length;
      if (left <= 0) return;
    }
    splitter.end();
  }
}

/** W3C logs are all alike, as each names its own fields. */
function areAlike(a: readonly string[], b: readonly string[]): boolean {
  return a.join('\n') === b.join('\n') || [...a, ...b].every(isFieldsLine);
}

/** Looks at a log, or a folder of them, for what a first config needs. */
export async function surveyLogs(path: string, warn: Warn): Promise<{ survey: Survey; layouts: Layouts }> {
  const surveyor = new Surveyor();
  for (const file of findFiles([path], [])) await surveyor.read(file);
  const { survey, faults, layouts } = surveyor;
  if (!layouts || survey.fitting === 0) {
    const remedy = "Give an access log, or write carrel.yaml yourself, with the server's LogFormat as a feed's format.";
    throw new BadFileError([...faults.slice(0, 5), `No line of ${path} could be read. ${remedy}`].join('\n'));
  }
  for (const fault of faults.slice(0, 5)) warn(fault);
  if (survey.fitting < survey.lines * 0.99) {
    warn(
      `Only ${grouped(survey.fitting)} of ${counted(survey.lines, 'line')} fit the format. Paste the server's LogFormat in its place.`,
    );
  }
  return { survey, layouts };
}
