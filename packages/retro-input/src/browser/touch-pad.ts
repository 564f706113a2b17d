export interface TouchButton<Id extends string = string> {
  readonly action: Id;
  /** A character or a short word. */
  readonly symbol: string;
  readonly label: string;
}

/** Rows of buttons under one thumb. `null` leaves a gap; a button alone in its cluster is drawn large. */
export interface TouchCluster<Id extends string = string> {
  readonly side: 'left' | 'right';
  readonly rows: readonly (readonly (TouchButton<Id> | null)[])[];
  /** The buttons' rim, as 0xRRGGBB. */
  readonly tint?: number;
}

/** On-screen buttons for any number of fingers. A finger can slide from one button to the next. */
export class TouchPad {
  readonly sides = { left: document.createElement('div'), right: document.createElement('div') };
  private readonly fingers = new Map<number, HTMLElement | undefined>();

  constructor(private readonly onChange: (action: string, down: boolean) => void) {
    for (const [name, side] of Object.entries(this.sides)) {
      side.className = `touch-side touch-${name}`;
      side.addEventListener('pointerdown', (event) => {
        event.preventDefault();
        side.setPointerCapture(event.pointerId);
        this.follow(event);
      });
      side.addEventListener('pointermove', (event) => this.fingers.has(event.pointerId) && this.follow(event));
      side.addEventListener('lostpointercapture', (event) => this.lift(event.pointerId));
      side.addEventListener('contextmenu', (event) => event.preventDefault());
    }
  }

  show(clusters: readonly TouchCluster[]): void {
    for (const finger of [...this.fingers.keys()]) this.lift(finger);
    for (const [name, side] of Object.entries(this.sides)) {
      side.replaceChildren(...clusters.filter((cluster) => cluster.side === name).map(clusterElement));
    }
  }

  private follow({ pointerId, clientX, clientY }: PointerEvent): void {
    const button = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-action]') ?? undefined;
    const before = this.fingers.get(pointerId);
    this.fingers.set(pointerId, button);
    if (button !== before) for (const changed of [before, button]) this.report(changed);
  }

  private lift(finger: number): void {
    const button = this.fingers.get(finger);
    this.fingers.delete(finger);
    this.report(button);
  }

  private report(button: HTMLElement | undefined): void {
    if (!button?.dataset.action) return;
    const down = [...this.fingers.values()].includes(button);
    button.classList.toggle('down', down);
    this.onChange(button.dataset.action, down);
  }
}

function clusterElement({ rows, tint }: TouchCluster): HTMLElement {
  const cluster = document.createElement('div');
  cluster.className = 'touch-cluster';
  cluster.style.setProperty('--columns', String(Math.max(...rows.map((row) => row.length))));
  if (tint !== undefined) cluster.style.setProperty('--tint', `#${tint.toString(16).padStart(6, '0')}`);
  for (const button of rows.flat()) {
    const cell = cluster.appendChild(document.createElement(button ? 'button' : 'span'));
    if (!button) continue;
    cell.textContent = button.symbol;
    cell.tabIndex = -1;
    cell.dataset.action = button.action;
    cell.setAttribute('aria-label', button.label);
  }
  return cluster;
}
