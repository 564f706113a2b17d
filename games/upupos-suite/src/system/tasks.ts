export interface Task {
  readonly name: string;
  readonly priority: number;
  /** A system task cannot be killed, an idle one can, and a program ends when it is. */
  readonly kind: 'system' | 'idle' | 'program';
  /** Does a tick's work each time that it is resumed, and yields how far it has come. */
  work(): Iterator<number, never>;
  describe(progress: number): string;
}

/** For a task whose work is done when a key or the disk calls for it: it hands each tick straight back. */
function* waitForCalls(): Generator<number, never> {
  for (;;) yield 0;
}

function* findPrimes(): Generator<number, never> {
  let latest = 2;
  for (let candidate = 3; ; candidate += 2) {
    let divisor = 3;
    while (divisor * divisor <= candidate && candidate % divisor !== 0) divisor += 2;
    if (divisor * divisor > candidate) latest = candidate;
    yield latest;
  }
}

function* sumLeibnizSeries(): Generator<number, never> {
  let sum = 0;
  for (let term = 0; ; term++) {
    sum += (term % 2 === 0 ? 4 : -4) / (2 * term + 1);
    yield sum;
  }
}

function* followHailstones(): Generator<number, never> {
  for (let start = 2; ; start++) {
    for (let value = start; value !== 1; value = value % 2 === 0 ? value / 2 : 3 * value + 1) yield value;
  }
}

function* countSheep(): Generator<number, never> {
  for (let count = 1; ; count++) yield count;
}

function systemTask(name: string, priority: number, role: string): Task {
  return { name, priority, kind: 'system', work: waitForCalls, describe: () => role };
}

function idleTask(name: string, work: Task['work'], describe: Task['describe']): Task {
  return { name, priority: 5, kind: 'idle', work, describe };
}

export function programTask(name: string): Task {
  return { name, priority: 5, kind: 'program', work: waitForCalls, describe: () => 'program' };
}

/** By process number. */
export const BOOT_TASKS: readonly Task[] = [
  systemTask('TTY', 15, 'terminal'),
  systemTask('SYS', 15, 'system'),
  systemTask('HD', 15, 'disk'),
  systemTask('FS', 15, 'file system'),
  systemTask('TestA', 5, 'shell'),
  idleTask('TestB', findPrimes, (prime) => `prime ${prime}`),
  idleTask('TestC', sumLeibnizSeries, (sum) => `pi ≈ ${sum.toFixed(6)}`),
  idleTask('TestD', followHailstones, (value) => `hailstone ${value}`),
  idleTask('TestE', countSheep, (count) => `${count} sheep`),
];
