import { activeControls, type PadControl, type PadReading } from './pad-controls.ts';

const REPEAT_DELAY = 350;
const REPEAT_INTERVAL = 90;

export interface PadEvent {
  readonly player: number;
  readonly control: PadControl;
  readonly change: 'down' | 'repeat' | 'up';
}

interface Seat {
  readonly slot: number;
  /** When each control that is down repeats next. */
  readonly repeatAt: Map<PadControl, number>;
}

/** Gives each gamepad the first free player, whatever its slot, and turns readings into changes. */
export class Pads {
  private readonly seats: (Seat | undefined)[] = [];

  get count(): number {
    return this.seats.filter(Boolean).length;
  }

  update(readings: readonly (PadReading | null)[], now: number): PadEvent[] {
    const present = readings.filter((reading) => reading !== null);
    for (const { index } of present) {
      if (this.seats.some((seat) => seat?.slot === index)) continue;
      const free = this.seats.indexOf(undefined);
      this.seats[free < 0 ? this.seats.length : free] = { slot: index, repeatAt: new Map() };
    }
    return this.seats.flatMap((seat, player) => {
      if (!seat) return [];
      const reading = present.find(({ index }) => index === seat.slot);
      if (!reading) this.seats[player] = undefined;
      return changesOf(seat, player, reading ? activeControls(reading) : new Set(), now);
    });
  }
}

function changesOf({ repeatAt }: Seat, player: number, active: Set<PadControl>, now: number): PadEvent[] {
  const events: PadEvent[] = [];
  for (const control of repeatAt.keys()) {
    if (active.has(control)) continue;
    repeatAt.delete(control);
    events.push({ player, control, change: 'up' });
  }
  for (const control of active) {
    const due = repeatAt.get(control);
    if (due !== undefined && now < due) continue;
    repeatAt.set(control, now + (due === undefined ? REPEAT_DELAY : REPEAT_INTERVAL));
    events.push({ player, control, change: due === undefined ? 'down' : 'repeat' });
  }
  return events;
}
