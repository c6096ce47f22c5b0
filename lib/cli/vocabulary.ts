import { ConfigFiles } from '../api/config-files.js';
import { type TermFinder, termFinder } from '../text/terms.js';
import { warn } from './output/terminal.js';

export interface ConfigFlags {
  readonly config?: string;
}

export interface Vocabulary {
  readonly stopWords: readonly string[];
  readonly termsOf: TermFinder;
}

/** The tokeniser of `search_terms`, with the stop words of `--config` or ./carrel.yaml. */
export async function configuredTerms({ config }: ConfigFlags): Promise<Vocabulary> {
  const stopWords = (await new ConfigFiles(config, warn).withoutLake())?.stopWords ?? [];
  return { stopWords, termsOf: termFinder(stopWords) };
}
