/** A derived file: its path from the project's root, and what it should hold. */
export interface Asset {
  readonly path: string;
  readonly content: string | Uint8Array;
}
