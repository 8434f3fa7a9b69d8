const NAMED_IMPORT = /^import \{([^}\n]+)\} from (".+");$/gm;

/**
 * Vitest reads an imported name through a getter at every use, which V8 cannot inline, so the rules run several
 * times slower than in the build. This reads each name once. No module can tell, since none exports a `let` and the
 * linter refuses import cycles.
 */
export function boundImports() {
  return {
    name: 'bound-imports',
    enforce: 'post',
    transform: {
      filter: { id: { include: /\.tsx?$/, exclude: /node_modules/ } },
      handler: (code) => ({
        code: code.replace(
          NAMED_IMPORT,
          (_, names, from, at) =>
            `import * as module${at} from ${from}; const {${names.replaceAll(' as ', ': ')}} = module${at};`,
        ),
        // Every line stays where it was.
        map: null,
      }),
    },
  };
}
