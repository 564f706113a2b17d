import { itemAt } from '@retro/core';
import { BOOT_TASKS, programTask, type Task } from './tasks.ts';

const TICK_MILLISECONDS = 10;

/** A system that nobody has looked at for an hour sleeps, so that catching up is always quick. */
const MAX_TICKS_BEHIND = 360_000;

/** Well clear of the boot tasks, so that a slip of the finger on those finds no process. */
const FIRST_PROGRAM_ID = 16;

interface Process {
  readonly id: number;
  readonly task: Task;
  readonly steps: Iterator<number, never>;
  /** 0 while it is killed. */
  priority: number;
  budget: number;
  ticks: number;
  progress: number | undefined;
}

export interface ProcessInfo {
  readonly id: number;
  readonly name: string;
  readonly kind: Task['kind'];
  readonly priority: number;
  readonly ticks: number;
  readonly work: string;
}

/** Unwinds to the program with that number. */
export class ProgramKilled extends Error {
  constructor(readonly id: number) {
    super();
  }
}

function processOf(task: Task, id: number): Process {
  const { priority } = task;
  return { id, task, steps: task.work(), priority, budget: priority, ticks: 0, progress: undefined };
}

/**
 * Each tick goes to the process with the largest budget, the lowest number first. When all budgets are spent they
 * refill from the priorities. No timer runs: the ticks that are due are played before each look or change.
 */
export class Scheduler {
  private processes = BOOT_TASKS.map(processOf);
  private nextId = FIRST_PROGRAM_ID;
  private playedUntil: number;

  constructor(private readonly now: () => number) {
    this.playedUntil = now();
  }

  list(): ProcessInfo[] {
    this.catchUp();
    return this.processes.map(({ id, task, priority, ticks, progress }) => {
      const work = progress === undefined && task.kind === 'idle' ? 'waiting' : task.describe(progress ?? 0);
      return { id, name: task.name, kind: task.kind, priority, ticks, work };
    });
  }

  /** A task that runs again has its boot priority, and goes on from where it stopped. */
  setRunning(id: number, running: boolean): void {
    this.catchUp();
    for (const process of this.processes.filter((candidate) => candidate.id === id)) {
      process.priority = running ? process.task.priority : 0;
      process.budget = 0;
    }
  }

  /** The program is a process for as long as it runs. */
  async runProgram(name: string, program: () => unknown): Promise<void> {
    this.catchUp();
    const process = processOf(programTask(name), this.nextId++);
    this.processes.push(process);
    try {
      await program();
    } catch (error) {
      if (!(error instanceof ProgramKilled && error.id === process.id)) throw error;
    } finally {
      this.catchUp();
      this.processes = this.processes.filter((other) => other !== process);
    }
  }

  private catchUp(): void {
    const due = Math.floor((this.now() - this.playedUntil) / TICK_MILLISECONDS);
    this.playedUntil += due * TICK_MILLISECONDS;
    for (let tick = Math.min(due, MAX_TICKS_BEHIND); tick > 0; tick--) {
      const process = this.next();
      process.budget--;
      process.ticks++;
      process.progress = process.steps.next().value;
    }
  }

  private next(): Process {
    let best = itemAt(this.processes, 0);
    for (const process of this.processes) if (process.budget > best.budget) best = process;
    if (best.budget > 0) return best;
    for (const process of this.processes) process.budget = process.priority;
    return this.next();
  }
}
