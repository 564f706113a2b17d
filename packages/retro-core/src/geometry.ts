export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

export type Direction = 'up' | 'down' | 'left' | 'right';

export function rect(x: number, y: number, width: number, height: number): Rect {
  return { x, y, width, height };
}

/** Shrinks a rectangle on every side; a negative margin grows it. */
export function inset(area: Rect, marginX: number, marginY = marginX): Rect {
  return rect(area.x + marginX, area.y + marginY, area.width - 2 * marginX, area.height - 2 * marginY);
}

export function centreOf(area: Rect): Point {
  return { x: area.x + area.width / 2, y: area.y + area.height / 2 };
}

export function contains(area: Rect, point: Point): boolean {
  return point.x >= area.x && point.x < area.x + area.width && point.y >= area.y && point.y < area.y + area.height;
}

export function intersection(first: Rect, second: Rect): Rect | undefined {
  const x = Math.max(first.x, second.x);
  const y = Math.max(first.y, second.y);
  const width = Math.min(first.x + first.width, second.x + second.width) - x;
  const height = Math.min(first.y + first.height, second.y + second.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export function union(first: Rect, second: Rect): Rect {
  const x = Math.min(first.x, second.x);
  const y = Math.min(first.y, second.y);
  const width = Math.max(first.x + first.width, second.x + second.width) - x;
  const height = Math.max(first.y + first.height, second.y + second.height) - y;
  return { x, y, width, height };
}
