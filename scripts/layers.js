// What each part of src/ may import. Anything that is not listed is refused.
import { posix } from 'node:path';
import { parseSync, Visitor } from 'vite';

const REACT = ['react', 'framer-motion'];
const PAGE = [
  'families',
  'familyUis',
  'address',
  'levels',
  'save',
  'session',
  'client',
  'ui',
  'i18n',
  'zustand',
  ...REACT,
];
const FEATURE = [...PAGE, 'shell', 'react-dom'];

/** Every layer may also import itself and `core`. A name that is no layer is a package. */
export const ALLOWED = {
  core: [],
  i18n: [],
  solver: [],
  reader: ['solver'],
  ui: ['i18n', 'lean-qr', 'react-dom', ...REACT],
  family: ['i18n', 'reader'],
  familyUi: ['family', 'i18n', 'ui', ...REACT],
  families: ['family', 'i18n'],
  familyUis: ['families', 'familyUi', 'ui'],
  address: ['families'],
  library: ['families', 'address', 'solver', 'i18n'],
  generator: ['families', 'library', 'solver'],
  levels: ['familyUis'],
  cli: ['library', 'levels', 'package', 'node', 'sirv', 'lean-qr'],
  worker: ['families', 'library', 'solver', 'reader', 'generator', 'comlink'],
  client: ['type worker', 'comlink'],
  save: ['families', 'react', 'zustand', 'valibot'],
  session: ['families', 'save', 'client', 'react', 'zustand'],
  shell: PAGE,

  'features/paste': [...FEATURE, 'type reader'],
  'features/share': FEATURE,
  'features/editor': FEATURE,
  'features/endless': [...FEATURE, 'type generator'],
  'features/play': [...FEATURE, 'features/paste', 'features/share', 'features/endless'],
  'features/learn': [...FEATURE, 'features/play'],
  'features/search': [
    ...FEATURE,
    'features/play',
    'features/share',
    'features/embed',
    'type solver',
    'd3-selection',
    'd3-zoom',
  ],
  'features/explore': [...FEATURE, 'features/play', 'features/learn', 'features/search'],
  'features/daily': [...FEATURE, 'features/play', 'features/endless'],
  'features/home': [...FEATURE, 'features/daily', 'features/endless'],
  'features/watch': [...FEATURE, 'features/play'],
  'features/embed': [...FEATURE, 'features/play', 'features/daily'],
  classroomModel: ['families', 'address', '@scure', 'fflate', 'papaparse', 'valibot'],
  'features/classroom': [
    ...FEATURE,
    'classroomModel',
    'features/play',
    'features/share',
    'features/embed',
    'features/endless',
  ],
  app: [...FEATURE, 'features'],
};

/** The parts of a family that draw. All its other folders are pure. */
const DRAWN = ['ui', 'board', 'editor', 'lessons', 'settings', 'worksheet'];

/** `path` is relative to src/. A family's files have its name, so that one family cannot import another. */
function placeOf(path) {
  if (path === '../package.json') return { layer: 'package' };
  const [top, second = 'index', third] = path.replace(/\.tsx?$/, '').split('/');
  if (top === 'main') return { layer: 'app' };
  if (top === 'worker' && second === 'client') return { layer: 'client' };
  if (top === 'features')
    return { layer: second === 'classroom' && third === 'model' ? 'classroomModel' : `features/${second}` };
  if (top !== 'families') return { layer: top };
  if (second === 'ui') return { layer: 'familyUis' };
  if (['index', 'topics'].includes(second)) return { layer: 'families' };
  return { layer: DRAWN.includes(third) ? 'familyUi' : 'family', family: second };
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
    const names = [to.layer, to.layer.split('/')[0], isType && `type ${to.layer}`];
    return names.some((name) => allowed.includes(name));
  }
  return importsOf(path, code)
    .filter((one) => !isAllowed(one))
    .map(({ source }) => source ?? 'a computed name');
}

/** The files that one file imports, types included. `sources` maps every path to its code. */
export function filesImportedBy(path, sources) {
  return importsOf(path, sources.get(path)).flatMap(({ source }) => {
    const target = source?.startsWith('.') ? posix.join(posix.dirname(path), source) : '';
    return ['.ts', '.tsx', '/index.ts', '/index.tsx'].map((end) => target + end).filter((file) => sources.has(file));
  });
}

/** A path that leads from some node back to itself, or null if there is none. */
export function findCircle(nodes, neighboursOf) {
  const cleared = new Set();
  function visit(node, path) {
    if (path.includes(node)) return [...path.slice(path.indexOf(node)), node];
    if (cleared.has(node)) return null;
    for (const next of neighboursOf(node)) {
      const circle = visit(next, [...path, node]);
      if (circle) return circle;
    }
    cleared.add(node);
    return null;
  }
  return nodes.reduce((circle, node) => circle ?? visit(node, []), null);
}
