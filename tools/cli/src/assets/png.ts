import { type Frame, flatten } from '@retro/display';
import { PNG } from 'pngjs';

export function encodePng(width: number, height: number, colourAt: (x: number, y: number) => number): Buffer {
  const png = new PNG({ width, height });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) png.data.writeUInt32BE(colourAt(x, y) * 256 + 255, 4 * (y * width + x));
  }
  // Unfiltered rows and the default strategy suit flat colours far better than pngjs's own defaults.
  return PNG.sync.write(png, { colorType: 2, filterType: 0, deflateStrategy: 0 });
}

/** A frame with its pixels as they are: whoever shows it gives it its proportions. */
export function rawPng(frame: Frame): Buffer {
  const surface = flatten(frame);
  return encodePng(surface.width, surface.height, (x, y) => frame.palette[surface.get(x, y)] ?? 0);
}

/** A frame in its true proportions, each pixel a block of whole pixels. */
export function proportionedPng(frame: Frame): Buffer {
  const surface = flatten(frame);
  const { pixelAspect } = frame.mode;
  const tall =
    [1, 2, 3, 4, 5, 6].find((rows) => Math.abs(rows * pixelAspect - Math.round(rows * pixelAspect)) < 1e-9) ?? 1;
  const wide = Math.round(tall * pixelAspect);
  const colourAt = (x: number, y: number): number =>
    frame.palette[surface.get(Math.floor(x / wide), Math.floor(y / tall))] ?? 0;
  return encodePng(surface.width * wide, surface.height * tall, colourAt);
}

/** Compressors differ between versions of Node, so pictures are compared by their pixels. */
export function samePicture(first: Buffer, second: Buffer): boolean {
  if (first.equals(second)) return true;
  try {
    const [one, other] = [PNG.sync.read(first), PNG.sync.read(second)];
    return one.width === other.width && one.data.equals(other.data);
  } catch {
    return false;
  }
}
