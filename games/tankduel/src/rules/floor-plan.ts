import type { Point } from '@retro/core';
import { EDGE_CLEARANCE, FIELD, WALL_CLEARANCE, type Wall } from './arena.ts';

const SPACING = 10;
const COLUMNS = FIELD.width / SPACING + 1;
const ROWS = FIELD.height / SPACING + 1;
const NEIGHBOURS = [-1, 1, -COLUMNS, COLUMNS];

export const UNREACHABLE = 0xffff;

/** Where a tank can stand, on a grid, and how far it has to drive from there. */
export class FloorPlan {
  private readonly open = new Uint8Array(COLUMNS * ROWS);
  private readonly steps = new Uint16Array(COLUMNS * ROWS).fill(UNREACHABLE);
  private readonly queue = new Uint16Array(COLUMNS * ROWS);

  constructor(walls: readonly Wall[]) {
    const edge = EDGE_CLEARANCE / SPACING;
    for (let row = edge; row < ROWS - edge; row++) this.open.fill(1, row * COLUMNS + edge, (row + 1) * COLUMNS - edge);
    const firstWithin = (side: number): number => Math.max(0, Math.floor((side - WALL_CLEARANCE) / SPACING) + 1);
    const firstBeyond = (side: number): number => Math.min(COLUMNS, Math.ceil((side + WALL_CLEARANCE) / SPACING));
    for (const [left, top, right, bottom] of walls) {
      for (let row = firstWithin(top); row < firstBeyond(bottom); row++) {
        this.open.fill(0, row * COLUMNS + firstWithin(left), row * COLUMNS + firstBeyond(right));
      }
    }
  }

  /** Measures the way from everywhere to the nearest of the goals. */
  leadTo(goals: readonly Point[]): void {
    const { open, steps, queue } = this;
    steps.fill(UNREACHABLE);
    let queued = 0;
    const visit = (node: number, count: number): void => {
      if (open[node] !== 1 || steps[node] !== UNREACHABLE) return;
      steps[node] = count;
      queue[queued++] = node;
    };
    for (const goal of goals) visit(nodeAt(goal), 0);
    for (let next = 0; next < queued; next++) {
      const node = queue[next] as number;
      for (const offset of NEIGHBOURS) visit(node + offset, (steps[node] as number) + 1);
    }
  }

  /** The length of the way to a goal in pixels, along the grid; `UNREACHABLE` or more if there is none. */
  wayFrom({ x, y }: Point): number {
    const [left, top] = [Math.floor(x / SPACING) * SPACING, Math.floor(y / SPACING) * SPACING];
    let shortest = Number.POSITIVE_INFINITY;
    for (let corner = 0; corner < 4; corner++) {
      const node = { x: left + (corner & 1) * SPACING, y: top + (corner >> 1) * SPACING };
      const steps = this.steps[nodeAt(node)] ?? UNREACHABLE;
      shortest = Math.min(shortest, steps * SPACING + Math.abs(node.x - x) + Math.abs(node.y - y));
    }
    return shortest;
  }

  /** Whether a tank can drive from there to every place where one can stand. */
  isConnected(from: Point): boolean {
    this.leadTo([from]);
    return this.open.every((open, node) => open === 0 || this.steps[node] !== UNREACHABLE);
  }
}

function nodeAt({ x, y }: Point): number {
  return Math.round(y / SPACING) * COLUMNS + Math.round(x / SPACING);
}
