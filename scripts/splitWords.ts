// The source keeps a text's translations side by side; this gives each language files of its own in the build.
import { fileURLToPath } from 'node:url';
import { type ESTree, normalizePath, type Plugin, parseAst, type Rolldown, Visitor } from 'vite';
import { LANGUAGES } from '../src/i18n/language.ts';

const SOURCE = normalizePath(fileURLToPath(new URL('../src/', import.meta.url)));
const LOADING = JSON.stringify(`${SOURCE}i18n/loading.ts`);
const QUERY = '?words=';
const HELPER_TYPES = ['ImportDeclaration', 'FunctionDeclaration', 'VariableDeclaration'];

interface Span {
  readonly start: number;
  readonly end: number;
}

interface Findings {
  readonly program: ESTree.Program;
  readonly dictionaries: ESTree.CallExpression[];
  readonly lazyImports: Span[];
}

function inspect(code: string): Findings {
  const found: Findings = { program: parseAst(code), dictionaries: [], lazyImports: [] };
  new Visitor({
    CallExpression(call) {
      if (call.callee.type === 'Identifier' && call.callee.name === 'dictionary') found.dictionaries.push(call);
    },
    ImportExpression: (lazyImport) => void found.lazyImports.push(lazyImport),
  }).visit(found.program);
  return found;
}

/** A file with its dictionaries emptied, and each `import()` made to wait for the words of what it loads. */
function withoutWords(code: string, file: string, { dictionaries, lazyImports }: Findings): string {
  const edits = [
    ...dictionaries.map(({ start, end }, index) => ({ start, end, text: `dictionaries$[${index}]` })),
    ...lazyImports.map(({ end }) => ({ start: end, end, text: '.then(loading$.withWords)' })),
  ].sort((one, other) => other.start - one.start);
  const loaders = LANGUAGES.map((language) => `${language}: () => import(${JSON.stringify(file + QUERY + language)})`);
  return [
    `import * as loading$ from ${LOADING};`,
    dictionaries.length > 0
      ? `const dictionaries$ = loading$.emptyDictionaries(${dictionaries.length}, { ${loaders} });`
      : '',
    edits.reduce((edited, { start, end, text }) => edited.slice(0, start) + text + edited.slice(end), code),
  ].join('\n');
}

/** One language of a file's dictionaries, with its imports and helpers, of which the bundler keeps those in use. */
function onlyWords(code: string, language: string, { program, dictionaries }: Findings): string {
  const textOf = ({ start, end }: Span): string => code.slice(start, end);
  const words = dictionaries.map(({ arguments: [all] }) => {
    const entries = all.type === 'ObjectExpression' ? all.properties : [];
    const entry = entries.find((one) => one.type === 'Property' && textOf(one.key) === language);
    if (entry?.type !== 'Property') throw new Error(`dictionary() takes a literal object with the key ${language}`);
    // Files of words arrive in any order, so the other one might still be empty.
    const [other] = textOf(entry.value).match(/\b[A-Z_]+_WORDS\b/) ?? [];
    if (other) throw new Error(`dictionary() may not read ${other}: join the two where they are used`);
    return entry.value;
  });
  const helpers = program.body
    .map((statement) => (statement.type === 'ExportNamedDeclaration' && statement.declaration) || statement)
    .filter((statement) => HELPER_TYPES.includes(statement.type))
    .filter((statement) => !dictionaries.some(({ start }) => statement.start <= start && start < statement.end));
  return `${helpers.map(textOf).join('\n')}\nexport default [${words.map(textOf)}];`;
}

function isLoadedAtOnce(id: string, graph: Rolldown.ChunkingContext, seen = new Set<string>()): boolean {
  const module = seen.has(id) ? null : graph.getModuleInfo(id);
  seen.add(id);
  return Boolean(module?.isEntry || module?.importers.some((importer) => isLoadedAtOnce(importer, graph, seen)));
}

/** All that the first screen says in one language is one file. */
function chunkOf(id: string, graph: Rolldown.ChunkingContext): string | null {
  const [file, language] = id.split(QUERY);
  return language && isLoadedAtOnce(file, graph) ? `words-${language}` : null;
}

export const splitWords: Plugin = {
  name: 'split-words',
  apply: 'build',
  config: () => ({
    build: {
      rolldownOptions: {
        output: {
          codeSplitting: {
            includeDependenciesRecursively: false,
            groups: [
              { name: chunkOf, debugName: 'words' },
              { name: 'index', tags: ['$initial'] },
            ],
          },
        },
      },
    },
  }),
  transform(code, id) {
    const [file, language] = id.split(QUERY);
    if (!file.startsWith(SOURCE) || !/\.tsx?$/.test(file)) return null;
    const found = inspect(code);
    if (found.dictionaries.length + found.lazyImports.length === 0) return null;
    return { code: language ? onlyWords(code, language, found) : withoutWords(code, file, found), map: null };
  },
};
