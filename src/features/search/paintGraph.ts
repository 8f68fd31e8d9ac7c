import { clamp } from '../../core/numbers';
import type { Survey } from '../../solver/survey';
import type { Size } from '../../ui/geometry';
import type { GraphLayout } from './graphLayout';
import { labelDots } from './labelDots';
import { Stipple } from './stipple';
import { ancestry } from './surveyed';
import type { Moment } from './walks';

export const INKS = ['dot', 'fresh', 'seen', 'waiting', 'shortest', 'path', 'own'] as const;

export interface Painting {
  readonly survey: Survey;
  readonly layout: GraphLayout;
  readonly size: Size;
  readonly zoom: { readonly k: number; readonly x: number; readonly y: number };
  readonly inks: Readonly<Record<string, string>>;
  readonly lastLayer: number;
  /** How many moves are traced back from the goal; null before that stage. */
  readonly traced: number | null;
  readonly ownNodes: readonly number[];
  /** -1 for none. */
  readonly pointed: number;
  readonly moment?: Moment;
  readonly labelOf: (node: number) => string;
}

/** With more dots than this in sight, links would be a blur and round dots too slow. */
const MOST_DETAILED = 1500;
const MOST_LABELLED = 100;

export function paintGraph(pen: CanvasRenderingContext2D, painting: Painting): void {
  const { survey, layout, size, zoom, inks, lastLayer, traced, ownNodes, pointed, moment, labelOf } = painting;
  const count = survey.layerStarts[lastLayer + 1];
  const firstFresh = traced === null && !moment ? survey.layerStarts[lastLayer] : count;
  const xOf = (node: number): number => layout.xs[node] * zoom.k + zoom.x;
  const yOf = (node: number): number => layout.ys[node] * zoom.k + zoom.y;
  const radius = clamp(layout.grain * zoom.k * 0.33, 0.6, 6);

  function dots(nodes: readonly number[], ink: string, dotRadius: number): void {
    pen.fillStyle = ink;
    for (const node of nodes) {
      pen.beginPath();
      pen.arc(xOf(node), yOf(node), dotRadius, 0, 2 * Math.PI);
      pen.fill();
    }
  }

  function lines(chains: readonly (readonly number[])[], ink: string, width: number, dash: number[] = []): void {
    Object.assign(pen, { strokeStyle: ink, lineWidth: width, lineJoin: 'round' });
    pen.setLineDash(dash);
    for (const chain of chains) {
      pen.beginPath();
      for (const node of chain) pen.lineTo(xOf(node), yOf(node));
      pen.stroke();
    }
    pen.setLineDash([]);
  }

  function ring(node: number, ink: string, width: number): void {
    Object.assign(pen, { strokeStyle: ink, lineWidth: width });
    pen.beginPath();
    pen.arc(xOf(node), yOf(node), radius + 6, 0, 2 * Math.PI);
    pen.stroke();
  }

  const old: number[] = [];
  const fresh: number[] = [];
  for (let node = 0; node < count; node++) {
    const x = xOf(node);
    const y = yOf(node);
    if (x > -20 && x < size.width + 20 && y > -20 && y < size.height + 20) (node < firstFresh ? old : fresh).push(node);
  }

  const isCrowded = old.length + fresh.length > MOST_DETAILED;
  const faintness = moment ? 0.3 : traced === null ? 1 : 0.55;
  if (isCrowded) {
    const stipple = new Stipple(pen.canvas);
    stipple.dip(inks.dot, faintness);
    for (const node of old) stipple.dot(xOf(node), yOf(node), radius);
    stipple.dip(inks.fresh, 1);
    for (const node of fresh) stipple.dot(xOf(node), yOf(node), radius);
    stipple.print(pen);
  } else {
    pen.clearRect(0, 0, size.width, size.height);
    pen.globalAlpha = faintness;
    dots(old, inks.dot, radius);
    pen.globalAlpha = 1;
    dots(fresh, inks.fresh, radius);
  }

  const linked = isCrowded ? fresh : [...old, ...fresh];
  const links =
    linked.length > MOST_DETAILED ? [] : linked.filter((node) => node > 0).map((node) => [survey.parents[node], node]);
  pen.globalAlpha = 0.3;
  lines(links, inks.dot, 1);
  pen.globalAlpha = 1;

  if (traced !== null) {
    if (survey.shortestEdges.length <= 2 * MOST_DETAILED) lines(survey.shortestEdges, inks.shortest, 1);
    dots(survey.shortestNodes, inks.shortest, radius + 0.8);
    const path = ancestry(survey, survey.goal).slice(0, traced + 1);
    lines([path], inks.path, 3.5);
    dots(path, inks.path, radius + 2);
  }
  if (moment) {
    dots(moment.seenNodes.slice(-10 * MOST_DETAILED), inks.seen, radius);
    lines([moment.pathNodes], inks.path, isCrowded ? 0.4 : 2.5);
    dots(moment.waitingNodes.slice(0, 10 * MOST_DETAILED), inks.waiting, radius);
    dots(moment.pathNodes.slice(0, 1), inks.path, radius + 2.5);
  }
  const unseen = ownNodes.findIndex((node) => node >= count);
  const own = unseen < 0 ? ownNodes : ownNodes.slice(0, unseen);
  lines([own], inks.own, 2.5, [7, 5]);
  if (own.length > 1) dots(own, inks.own, radius + 1.5);
  if (survey.goal >= 0 && survey.goal < count) ring(survey.goal, inks.path, 3);
  if (pointed >= 0 && pointed < count) ring(pointed, inks.text, 2);
  if (old.length + fresh.length <= MOST_LABELLED) {
    pen.fillStyle = inks.text;
    labelDots(
      pen,
      [...old, ...fresh].map((node) => ({ x: xOf(node), y: yOf(node), text: labelOf(node) })),
      size,
    );
  }
  labelLayers(pen, painting);
}

/** Numbers the layers along the foot, as many as fit. */
function labelLayers(pen: CanvasRenderingContext2D, { survey, layout, size, zoom, inks, lastLayer }: Painting): void {
  const every = Math.ceil((14 + 7 * String(lastLayer).length) / (layout.layerWidth * zoom.k));
  const left = layout.xs[survey.layerStarts[0]];
  pen.clearRect(0, size.height - 22, size.width, 22);
  Object.assign(pen, { fillStyle: inks.text, font: '12px system-ui, sans-serif', textAlign: 'center' });
  for (let layer = 0; layer <= lastLayer; layer += every) {
    const x = (left + layer * layout.layerWidth) * zoom.k + zoom.x;
    if (x > 0 && x < size.width) pen.fillText(String(layer), x, size.height - 7);
  }
}
