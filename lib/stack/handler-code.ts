import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { DockerImage } from 'aws-cdk-lib';
import { Code } from 'aws-cdk-lib/aws-lambda';
import { bundleFiles, stepNames } from '../aws/deployment/bundle-layout.js';
import { packagePath } from '../base/package-path.js';
import { builtInCatalogData } from '../catalog/built-in.js';
import type { Config } from '../config/config.js';
import { addLinuxBinding, bindingVersion } from './duckdb-binding.js';

/** The views' SQL, under a package of Carrel's name, so that `packagePath` finds it in a function too. */
function viewFiles(): (readonly [string, string])[] {
  const names = readdirSync(packagePath('lib', 'views'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.sql'))
    .map((name) => name.replaceAll(sep, '/'));
  return [
    ['package.json', JSON.stringify({ name: 'carrel', exports: { './package.json': './package.json' } })],
    ...names
      .sort()
      .map((name) => [`lib/views/${name}`, readFileSync(packagePath('lib', 'views', name), 'utf8')] as const),
  ];
}

/** The functions' code, as one asset for all three, so that DuckDB's 96 MB are uploaded once. */
export function handlerCode(config: Config): Code {
  const built = packagePath('dist', 'lambdas');
  const files = new Map<string, string>([
    ...stepNames.map((name) => [`${name}.mjs`, readFileSync(join(built, `${name}.mjs`), 'utf8')] as const),
    [bundleFiles.config, JSON.stringify(config)],
    [bundleFiles.catalog, JSON.stringify(builtInCatalogData())],
    ...viewFiles(),
  ]);

  return Code.fromAsset(built, {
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
