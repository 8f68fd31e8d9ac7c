// What each part of src/ may import. Anything that is not listed is refused.
import { posix } from 'node:path';
import { parseSync, Visitor } from 'vite';

const REACT = ['react', 'framer-motion'];

/** Every layer may also import itself and `core`. A name that is no layer is a package. */
const ALLOWED = {
  core: [],
  i18n: [],
  solver: [],
  family: ['i18n'],
  familyView: ['family', 'i18n', 'ui', ...REACT],
  registries: ['family', 'i18n'],
  views: ['familyView', 'ui'],
  levels: ['library', 'registries', 'solver', 'i18n'],
  library: ['registries', 'solver', 'i18n'],
  cli: ['library', 'registries', 'solver', 'i18n', 'manifest', 'node', 'sirv'],
  classroom: ['registries', '@scure', 'fflate', 'papaparse', 'valibot'],
  worker: ['library', 'registries', 'solver', 'levels', 'comlink'],
  client: ['type worker', 'comlink'],
  store: ['registries', 'i18n', 'client', 'type levels', 'react', 'zustand', 'valibot'],
  ui: ['i18n', 'uqr', ...REACT],
  screens: [
    'registries',
    'views',
    'levels',
    'classroom',
    'store',
    'client',
    'ui',
    'i18n',
    'type solver',
    'react-dom',
    'd3-selection',
    'd3-zoom',
    ...REACT,
  ],
};

/** `path` is relative to src/. A family's files have its name, so that one family cannot import another. */
function placeOf(path) {
  if (path === '../package.json') return { layer: 'manifest' };
  const [top, second, third] = path.replace(/\.tsx?$/, '').split('/');
  if (top === 'main') return { layer: 'screens' };
  if (top === 'worker' && second === 'client') return { layer: 'client' };
  if (top !== 'families') return { layer: top };
  if (third === undefined) return { layer: ['views', 'papers'].includes(second) ? 'views' : 'registries' };
  return { layer: third === 'view' ? 'familyView' : 'family', family: second };
}

/** Every import and re-export, dynamic ones too. One whose source is no plain string has the source null. */
function importsOf(path, code) {
  const found = [];
  const note = ({ source, importKind, exportKind }) => {
    if (source) found.push({ source: source.value ?? null, isType: importKind === 'type' || exportKind === 'type' });
  };
  new Visitor({
    ImportDeclaration: note,
    ImportExpression: note,
    ExportAllDeclaration: note,
    ExportNamedDeclaration: note,
    TSImportType: (node) => note({ ...node, importKind: 'type' }),
  }).visit(parseSync(path, code).program);
  return found;
}

/** The imports of one source file that its layer does not allow. */
export function forbiddenImports(path, code) {
  const from = placeOf(path);
  const allowed = [from.layer, 'core', ...(ALLOWED[from.layer] ?? [])];
  function isAllowed({ source, isType }) {
    if (source === null || !(from.layer in ALLOWED)) return false;
    if (!source.startsWith('.')) return allowed.includes(source.split(/[/:]/)[0]);
    const to = placeOf(posix.join(posix.dirname(path), source));
    if (from.family && to.family && from.family !== to.family) return false;
    return allowed.includes(to.layer) || (isType && allowed.includes(`type ${to.layer}`));
  }
  return importsOf(path, code)
    .filter((one) => !isAllowed(one))
    .map(({ source }) => source ?? 'a computed name');
}
