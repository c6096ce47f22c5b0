/**
 * The folders of lib/, from the top down. Code imports from its own folder and from those below it, so no two folders
 * can form a cycle. docs/architecture.md says what each one holds.
 */
const layers = [
  ...[
    'cli',
    'api',
    'stack',
    'refresh',
    'report',
    'analysis',
    'reference',
    'harvest',
    'http',
    'pipeline',
    'query',
    'views',
    'lake',
  ],
  ...['aws', 'store', 'duckdb', 'filter', 'sessions', 'config', 'interests', 'catalog', 'url', 'log', 'text', 'base'],
];

const inLib = (folders) => `^lib/(${folders.join('|')})/`;
const never = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    never('no-cycles', {}, { circular: true }),
    never('no-unresolved', {}, { couldNotResolve: true }),
    ...layers
      .slice(1)
      .map((layer, above) =>
        never(`${layer}-imports-down`, { path: inLib([layer]) }, { path: inLib(layers.slice(0, above + 1)) }),
      ),
    never('every-folder-has-a-layer', { path: '^lib/', pathNot: [inLib(layers), '^lib/index\\.ts$'] }, {}),
    never('lib-stands-alone', { path: inLib(layers) }, { path: '^(bin|lambdas|test)/|^lib/index\\.ts$' }),
    never(
      'cdk-stays-in-stack',
      { pathNot: '^(lib/stack/|lib/index\\.ts$|bin/app\\.ts$)' },
      { path: '^lib/stack/|^node_modules/(aws-cdk-lib|constructs)/' },
    ),
    never('handlers-start-at-pipeline', { path: '^lambdas/' }, { path: inLib(['cli', 'api']) }),
    never(
      'commands-go-through-api',
      { path: inLib(['cli']) },
      { path: `${inLib(['pipeline', 'query', 'store', 'duckdb', 'aws'])}|^node_modules/@aws-sdk/` },
    ),
    never(
      'the-dom-stays-in-the-browser',
      { pathNot: '^lib/report/dashboard/browser/' },
      { path: '^lib/report/dashboard/browser/|^node_modules/preact/' },
    ),
    never('pointers-stay-in-duckdb', { pathNot: inLib(['duckdb']) }, { path: '^node_modules/@duckdb/node-bindings/' }),
    never(
      'steps-do-not-know-their-runner',
      { path: '^lib/pipeline/', pathNot: '^lib/pipeline/(local|queued)/' },
      { path: '^lib/pipeline/(local|queued)/|^lib/aws/' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'types', 'default'],
    },
  },
};
