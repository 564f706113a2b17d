import { setTimeout as sleep } from 'node:timers/promises';
import { BUTTON, Connection, Device, GOT_FIRST, GOT_SECOND } from '@retro/flappy/controller';
import { pilotedMatch } from '@retro/flappy/pilot';
import { type Board, startBoard } from './board.ts';

const GIVE_UP_MILLISECONDS = 10_000;
/** Lets the last answer of an exchange arrive. */
const PAUSE_MILLISECONDS = 100;

/** The board on a cable that can lose bytes, with the game's protocol code at the other end once it is plugged in. */
class Bench {
  readonly board: Board;
  readonly heard: number[] = [];
  toLose = { toBoard: 0, toGame: 0 };
  presses = 0;
  game: Connection | undefined;
  private toGame: ReadableStreamDefaultController<Uint8Array> | undefined;

  constructor(elf: string) {
    this.board = startBoard(elf, (byte) => {
      this.heard.push(byte);
      if (--this.toLose.toGame !== 0) this.toGame?.enqueue(Uint8Array.of(byte));
    });
  }

  plugIn(): void {
    const readable = new ReadableStream<Uint8Array>({
      start: (controller) => {
        this.toGame = controller;
      },
    });
    const writable = new WritableStream<Uint8Array>({
      write: (bytes) => {
        for (const byte of bytes) if (--this.toLose.toBoard !== 0) this.board.write(byte);
      },
    });
    this.game = new Connection({ readable, writable }, () => this.presses++);
  }

  async until(wanted: string, holds: () => boolean): Promise<void> {
    for (const start = performance.now(); !holds(); await sleep(1)) {
      if (performance.now() - start < GIVE_UP_MILLISECONDS) continue;
      const found = `the LCD shows "${this.board.lcd.lines.join('|')}" and the last bytes were [${this.heard.slice(-8)}]`;
      throw new Error(`the emulated controller did not ${wanted}: ${found}`);
    }
  }

  /** Waits for exactly these bytes since the last call. */
  async hears(...bytes: number[]): Promise<void> {
    await this.until(`send [${bytes}]`, () => String(this.heard) === String(bytes));
    this.heard.length = 0;
  }

  edge(): Promise<void> {
    const { edges } = this.board.button;
    this.board.buttonEdge();
    return this.until("handle the button's interrupt", () => this.board.button.edges > edges);
  }

  /** Works the button while no time passes for the firmware, then waits out its debouncing. */
  async inAnInstant(work: () => Promise<void>): Promise<void> {
    const { readings } = this.board.button;
    this.board.runTimer(false);
    await work();
    this.board.runTimer(true);
    await this.until('read the button once it was still', () => this.board.button.readings > readings);
  }

  shows(score: number): Promise<void> {
    return this.until(`show ${score}`, () => this.board.lcd.lines[1] === `SCORE${String(score).padStart(11)}`);
  }

  async sends(score: number, shown = score): Promise<void> {
    this.game?.show(score);
    await this.shows(shown);
    await sleep(PAUSE_MILLISECONDS);
  }
}

const CHECKS: Readonly<Record<string, (bench: Bench) => Promise<void>>> = {
  async 'starts the LCD as the on-screen controller does'(bench) {
    const looks = ({ lcd }: Pick<Board, 'lcd'>): string => JSON.stringify([lcd.codes, lcd.ownGlyph(8)]);
    const wanted = looks(new Device(() => {}));
    await bench.until('start its LCD', () => looks(bench.board) === wanted);
  },
  async 'answers 1 and 2, and shows the number, low byte first'(bench) {
    bench.board.write(0x34);
    bench.board.write(0x12);
    await bench.hears(GOT_FIRST, GOT_SECOND);
    await bench.shows(0x1234);
  },
  async 'sends one byte for a press that bounces'(bench) {
    await bench.inAnInstant(async () => {
      for (let edge = 0; edge < 5; edge++) await bench.edge();
    });
    await bench.hears(BUTTON);
  },
  'holds a press back until the score is complete': (bench) =>
    bench.inAnInstant(async () => {
      bench.board.write(10);
      await bench.hears(GOT_FIRST);
      await bench.edge();
      bench.board.write(0);
      await bench.hears(GOT_SECOND, BUTTON);
    }),
  async 'gives up half a score, and frees the button'(bench) {
    await bench.inAnInstant(async () => {
      bench.board.write(99);
      await bench.hears(GOT_FIRST);
      await bench.edge();
    });
    await bench.hears(BUTTON);
    await bench.shows(10);
  },
  async "follows a run of the game through the game's protocol code"(bench) {
    bench.plugIn();
    const { rules, deal, inputs } = pilotedMatch({ mode: 'classic', seed: 1 }, 1000);
    let state = rules.start(deal);
    for (const input of inputs) {
      state = rules.step(state, input).state;
      bench.game?.show(state.score);
      if (state.score % 10 === 0) await bench.shows(state.score);
    }
  },
  async 'makes the game flap'(bench) {
    bench.board.buttonEdge();
    await bench.until('make the game flap', () => bench.presses === 1);
  },
  'shows 65530 for a higher score': (bench) => bench.sends(70_000, 65_530),
  async 'gets back in step after losing either byte or either answer'(bench) {
    let score = 2000;
    for (const way of ['toBoard', 'toGame'] as const) {
      for (const nth of [1, 2]) {
        bench.toLose[way] = nth;
        score += 1110;
        await bench.sends(score);
        await bench.sends(score + 10);
      }
    }
  },
  async 'gets back in step after a stray byte'(bench) {
    bench.board.write(0xff);
    await bench.sends(12_340);
  },
};

/** Runs the firmware under QEMU, and gives the name of each check as it passes. Throws at the first that fails. */
export async function* checkFirmware(elf: string): AsyncGenerator<string> {
  const bench = new Bench(elf);
  try {
    for (const [name, check] of Object.entries(CHECKS)) {
      await check(bench);
      yield name;
    }
  } finally {
    await bench.game?.close();
    await bench.board.switchOff();
  }
}
