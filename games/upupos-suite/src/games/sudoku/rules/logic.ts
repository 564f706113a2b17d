// Solves as a person would, easiest technique first. Grades and hints both come from here.
import { forcingChain } from './chains.ts';
import { type Candidates, type Deduction, type Finder, LEVELS, type Level } from './deduction.ts';
import { candidatesOf, type Digits, digitBit, type Grid, peersOf } from './grid.ts';
import { claiming, fish, hiddenSingle, hiddenSubset, nakedSingle, nakedSubset, pointing, wing } from './patterns.ts';

export const TECHNIQUES: readonly { readonly name: string; readonly level: Level; readonly find: Finder }[] = [
  { name: 'Hidden single', level: 'easy', find: hiddenSingle },
  { name: 'Naked single', level: 'easy', find: nakedSingle },
  { name: 'Pointing', level: 'medium', find: pointing },
  { name: 'Claiming', level: 'medium', find: claiming },
  { name: 'Naked pair', level: 'medium', find: nakedSubset(2) },
  { name: 'Hidden pair', level: 'hard', find: hiddenSubset(2) },
  { name: 'Naked triple', level: 'hard', find: nakedSubset(3) },
  { name: 'Hidden triple', level: 'hard', find: hiddenSubset(3) },
  { name: 'X-wing', level: 'hard', find: fish(2) },
  { name: 'XY-wing', level: 'hard', find: wing(2) },
  { name: 'Swordfish', level: 'expert', find: fish(3) },
  { name: 'XYZ-wing', level: 'expert', find: wing(3) },
  { name: 'Forcing chain', level: 'expert', find: forcingChain },
];

export interface Step extends Deduction {
  readonly technique: string;
  readonly level: Level;
  /** As they stand before the step. They change when the next step is asked for. */
  readonly candidates: Candidates;
}

function nextStep(candidates: Candidates, hardest: Level): Step | undefined {
  for (const { name, level, find } of TECHNIQUES) {
    if (LEVELS.indexOf(level) > LEVELS.indexOf(hardest)) break;
    const deduction = find(candidates);
    if (deduction) return { technique: name, level, candidates, ...deduction };
  }
  return undefined;
}

/** The steps from a grid that has a solution, until it is full or no technique up to `hardest` helps. */
export function* stepsFrom(grid: Grid, hardest: Level = 'expert'): Generator<Step> {
  const candidates = candidatesOf(grid);
  for (let step = nextStep(candidates, hardest); step; step = nextStep(candidates, hardest)) {
    yield step;
    for (const { cell, digits } of step.removals) (candidates[cell] as Digits) &= ~digits;
    if (!step.placed) continue;
    candidates[step.placed.cell] = 0;
    for (const peer of peersOf(step.placed.cell)) (candidates[peer] as Digits) &= ~digitBit(step.placed.digit);
  }
}

/** The level of the hardest technique that a puzzle needs. Nothing if those up to `hardest` do not solve it. */
export function grade(puzzle: Grid, hardest: Level = 'expert'): Level | undefined {
  let blanks = puzzle.replace(/\d/g, '').length;
  let needed: Level = 'easy';
  for (const { level, placed } of stepsFrom(puzzle, hardest)) {
    if (LEVELS.indexOf(level) > LEVELS.indexOf(needed)) needed = level;
    if (placed) blanks--;
  }
  return blanks === 0 ? needed : undefined;
}
