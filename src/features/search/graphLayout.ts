import { clamp, range } from '../../core/numbers';
import type { Survey } from '../../solver/survey';
import type { Point, Size } from '../../ui/geometry';
import { layerCount, layerSize } from './surveyed';

/** Where each node lies before any zoom. */
export interface GraphLayout {
  readonly xs: Float32Array;
  readonly ys: Float32Array;
  /** The distance between neighbouring dots in the fullest layer, and between layers. */
  readonly grain: number;
  readonly layerWidth: number;
}

const MARGIN = { x: 14, y: 30 };

/** Layers stand side by side. Within one, nodes keep the order in which they were found, so families stay together. */
export function layOutGraph(survey: Survey, { width, height }: Size): GraphLayout {
  const layers = layerCount(survey);
  const fullest = range(layers).reduce((most, layer) => Math.max(most, layerSize(survey, layer)), 1);
  const layerWidth = (width - 2 * MARGIN.x) / layers;
  const tallest = height - 2 * MARGIN.y;
  const grain = Math.min(34, Math.sqrt((layerWidth * 0.62 * tallest) / fullest), layerWidth);
  const xs = new Float32Array(survey.parents.length);
  const ys = new Float32Array(survey.parents.length);

  for (let layer = 0; layer < layers; layer++) {
    const size = layerSize(survey, layer);
    const span = Math.min(tallest * (size / fullest) ** 0.55, size * 84);
    const columns = clamp(Math.round((size * grain) / span), 1, size);
    const rows = Math.ceil(size / columns);
    for (let place = 0; place < size; place++) {
      const node = survey.layerStarts[layer] + place;
      xs[node] = MARGIN.x + (layer + 0.5) * layerWidth + ((place % columns) - (columns - 1) / 2) * grain;
      ys[node] = height / 2 + ((Math.floor(place / columns) - (rows - 1) / 2) * span) / rows;
    }
  }
  return { xs, ys, grain, layerWidth };
}

/** The nearest of the first `count` nodes, if one is within reach. */
export function nodeNear({ xs, ys }: GraphLayout, count: number, { x, y }: Point, reach: number): number | null {
  let nearest: number | null = null;
  let least = reach ** 2;
  for (let node = 0; node < count; node++) {
    const squared = (xs[node] - x) ** 2 + (ys[node] - y) ** 2;
    if (squared < least) [nearest, least] = [node, squared];
  }
  return nearest;
}
