// A folder imports only from the rows above its own.
const layers = [
  ['model'],
  ['formats', 'engine', 'sat', 'explain', 'render', 'collection'],
  ['solve'],
  ['generate', 'play'],
  ['jobs'],
  ['print', 'node'],
  ['cli', 'web'],
];

const layerRules = layers.flatMap((row, depth) =>
  row.map((folder) => ({
    name: `${folder}-imports-upwards`,
    severity: 'error',
    from: { path: `^src/${folder}/` },
    to: { path: '^src/', pathNot: `^src/(${[folder, ...layers.slice(0, depth).flat()].join('|')})/` },
  })),
);

module.exports = {
  forbidden: [
    ...layerRules,
    {
      name: 'every-folder-has-a-layer',
      severity: 'error',
      from: { path: '^src/[^/]+/', pathNot: `^src/(${layers.flat().join('|')})/` },
      to: {},
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'node-only-at-the-edge',
      severity: 'error',
      from: { pathNot: '^src/(node|cli)/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'web-stays-off-node',
      severity: 'error',
      from: { path: '^src/web/' },
      to: { path: '^src/node/' },
    },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
