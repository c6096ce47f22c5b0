import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { DockerImage } from 'aws-cdk-lib';
import { Code } from 'aws-cdk-lib/aws-lambda';
import { bundleFiles, REFRESH, stepNames } from '../aws/deployment/bundle-layout.js';
import { packagePath } from '../base/package-path.js';
import { builtInCatalogData } from '../catalog/built-in.js';
import type { Config } from '../config/config.js';
import { addLinuxBinding, bindingVersion } from './duckdb-binding.js';

type File = readonly [name: string, text: string];

const shipped = (name: string): File => [name, readFileSync(packagePath(name), 'utf8')];

const handlerFile = (name: string): File => [
  `${name}.mjs`,
  readFileSync(packagePath('dist', 'lambdas', `${name}.mjs`), 'utf8'),
];

/** The views' SQL, under a package of Carrel's name, so that `packagePath` finds it in a function too. */
function viewFiles(): File[] {
  const names = readdirSync(packagePath('lib', 'views'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.sql'))
    .map((name) => `lib/views/${name.replaceAll(sep, '/')}`);
  const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  return [
    ['package.json', JSON.stringify({ name: 'carrel', version, exports: { './package.json': './package.json' } })],
    ...names.sort().map(shipped),
  ];
}

/** An asset of `files` and DuckDB. */
function assetOf(files: readonly File[]): Code {
  return Code.fromAsset(packagePath('dist', 'lambdas'), {
    // The hash is known before bundling, so that an unchanged asset is neither copied nor fetched again.
    assetHash: createHash('sha256')
      .update(JSON.stringify([bindingVersion(), ...files]))
      .digest('hex'),
    bundling: {
      // The CDK demands an image, but never starts it once `tryBundle` has answered true.
      image: DockerImage.fromRegistry('scratch'),
      local: {
        tryBundle(bundle: string): boolean {
          for (const [name, text] of files) {
            mkdirSync(dirname(join(bundle, name)), { recursive: true });
            writeFileSync(join(bundle, name), text);
          }
          addLinuxBinding(bundle);
          return true;
        },
      },
    },
  });
}

/** The steps' code, as one asset for all three, so that DuckDB's 96 MB are uploaded once. */
export function handlerCode(config: Config): Code {
  // The steps copy their config into the lake, which is no place for an e-mail address.
  const refresh = config.refresh && { schedule: config.refresh.schedule };
  return assetOf([
    ...stepNames.map(handlerFile),
    [bundleFiles.config, JSON.stringify({ ...config, refresh })],
    [bundleFiles.catalog, JSON.stringify(builtInCatalogData())],
    ...viewFiles(),
  ]);
}

/** The refresh's code. It is an asset of its own, so that no step has to load the pages and their libraries. */
export function refreshCode(config: Config): Code {
  return assetOf([
    handlerFile(REFRESH),
    [bundleFiles.config, JSON.stringify(config)],
    ...['dist/catalog.json', 'dist/dashboard.js', 'dist/dashboard.css'].map(shipped),
    ...viewFiles(),
  ]);
}
