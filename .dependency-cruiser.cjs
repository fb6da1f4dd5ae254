// A folder imports only from the rows above its own.
const layers = [
  ['data'],
  ['language'],
  ['model'],
  ['formats', 'engine', 'sat', 'explain', 'render', 'collection'],
  ['solve'],
  ['generate', 'play', 'picture'],
  ['print', 'node'],
  ['cli', 'web'],
];

/** A rule's folder is a slice through the layers: each file or folder in it is named for the layer it is in. */
const within = (folders) =>
  ['^src/', '^src/rules/[^/]+/'].map((start) => `${start}(${folders.join('|')})[/.]`);

const layerRules = layers.flatMap((row, depth) =>
  row.map((folder) => ({
    name: `${folder}-imports-upwards`,
    severity: 'error',
    from: { path: within([folder]) },
    to: { path: '^src/', pathNot: within([folder, ...layers.slice(0, depth).flat()]) },
  })),
);

/** In src/formats, a folder imports only from those before it. */
const readingSteps = ['input', 'text', 'known', 'shapes', 'peel', 'read'];

const readingRules = readingSteps.slice(0, -1).map((folder, at) => ({
  name: `formats-${folder}-imports-upwards`,
  severity: 'error',
  from: { path: `^src/formats/${folder}/` },
  to: { path: `^src/formats/(${readingSteps.slice(at + 1).join('|')})/` },
}));

module.exports = {
  forbidden: [
    ...layerRules,
    ...readingRules,
    {
      name: 'every-file-has-a-layer',
      severity: 'error',
      from: { path: '^src/[^/]+/', pathNot: [...within(layers.flat()), '^src/rules/list.json'] },
      to: {},
    },
    {
      name: 'only-the-lists-name-a-rule',
      severity: 'error',
      from: { pathNot: ['^src/rules/', 'rules\\.generated\\.ts$'] },
      to: { path: '^src/rules/' },
    },
    {
      name: 'rules-stand-alone',
      severity: 'error',
      from: { path: '^src/rules/([^/]+)/' },
      to: { path: '^src/rules/', pathNot: '^src/rules/$1/' },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'node-only-at-the-edge',
      severity: 'error',
      from: { pathNot: '^src/(node|cli)/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      // The command and the app are bundles, `play` serves the app alone, and the build bundles the PDF libraries.
      name: 'the-library-declares-its-dependencies',
      severity: 'error',
      from: { pathNot: within(['cli', 'web', 'play']) },
      to: { dependencyTypes: ['npm-dev'], pathNot: 'node_modules/(@types|pdfkit|fontkit)/' },
    },
    {
      name: 'web-speaks-through-areas',
      severity: 'error',
      from: { path: within(['web']) },
      to: { path: '^src/language/en/', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'web-stays-off-node',
      severity: 'error',
      from: { path: within(['web']) },
      to: { path: '^src/node/' },
    },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
