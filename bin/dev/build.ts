// Builds dist/: the command line, the construct, the library, the dashboard's script, the Lambda handlers and the catalogue.
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { REFRESH, stepNames } from '../../lib/aws/deployment/bundle-layout.js';
import { compileBuiltInCatalog } from '../../lib/catalog/compile.js';

/** Renames into place, so that a program that starts during a build never loads half a file. */
async function emit(path: string, contents: string | Uint8Array): Promise<void> {
  const draft = `${path}.${process.pid}`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(draft, contents, { mode: path.endsWith('carrel.js') ? 0o755 : 0o644 });
  await rename(draft, path);
}

async function bundle(options: BuildOptions): Promise<void> {
  const { outputFiles } = await build({ bundle: true, platform: 'node', format: 'esm', ...options, write: false });
  await Promise.all(outputFiles.map((file) => emit(file.path, file.contents)));
}

/** `import` first scans all of a CommonJS package's source for its exports, which takes longer than `require` takes to run it. */
const requireDirectly: Plugin = {
  name: 'require-directly',
  setup(builder) {
    const filter = /^(?:@duckdb\/node-bindings|commander|ipaddr\.js|picomatch|tldts)$/;
    builder.onResolve({ filter }, ({ path }) => ({ path, namespace: 'required' }));
    builder.onLoad({ filter, namespace: 'required' }, ({ path }) => ({
      contents: `module.exports = requirePackage(${JSON.stringify(path)});`,
    }));
  },
};

/** Each is a hundred small files, which take longer to find than to run. */
const bundledPackages: readonly string[] = ['@duckdb/node-api', 'yaml', 'zod'];
const { dependencies, peerDependencies } = JSON.parse(await readFile('package.json', 'utf8'));

if (process.argv.includes('--clean')) await rm('dist', { recursive: true, force: true });

await emit('dist/catalog.json', JSON.stringify(compileBuiltInCatalog()));

await bundle({
  entryPoints: { dashboard: 'lib/report/dashboard/browser/main.tsx' },
  outdir: 'dist',
  platform: 'browser',
  alias: { 'csv-stringify/sync': 'csv-stringify/browser/esm/sync' },
  format: 'iife',
  minify: true,
  target: 'es2022',
});

await bundle({
  entryPoints: { carrel: 'bin/carrel.ts', worker: 'bin/worker.ts', index: 'lib/index.ts', lake: 'lib/api/index.ts' },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  splitting: true,
  external: Object.keys({ ...dependencies, ...peerDependencies }).filter((name) => !bundledPackages.includes(name)),
  plugins: [requireDirectly],
  banner: {
    js: "import { createRequire as requireAt } from 'node:module'; const require = requireAt(import.meta.url), requirePackage = require;",
  },
  target: 'node20',
});

await bundle({
  entryPoints: [...stepNames, REFRESH].map((name) => `lambdas/${name}.ts`),
  outdir: 'dist/lambdas',
  outExtension: { '.js': '.mjs' },
  // All else goes in, the AWS SDK too, so that what was tested is what runs. The construct adds DuckDB's binding.
  external: ['@duckdb/node-bindings-*'],
  mainFields: ['module', 'main'],
  // The CommonJS packages in the bundle call `require`, which an ES module lacks.
  banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
  target: 'node24',
});
