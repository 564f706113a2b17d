export interface GameEntry {
  /** Its flag in `game -<id>`, its link `?open=<id>`, and its key in the lists beside this one. */
  readonly id: string;
  readonly title: string;
  /** One sentence, for the hub. */
  readonly blurb: string;
  /** At most 24 characters, for the shell. */
  readonly summary: string;
  /** Whether it has a daily challenge, under its own id. */
  readonly daily?: boolean;
}

/** In the order of the system guide's menu. The hub loads this list, so it imports no game. */
export const GAMES: readonly GameEntry[] = [
  {
    id: 'colorball',
    title: 'Colour Ball',
    blurb: 'Roll balls into lines of five before the board fills up.',
    summary: 'Line up five balls',
    daily: true,
  },
  {
    id: 'fivechess',
    title: 'Gomoku',
    blurb: 'Make five in a row before a friend or the computer does.',
    summary: 'Gomoku: five in a row',
  },
  {
    id: 'draughts',
    title: 'Draughts',
    blurb: 'Jump, capture and crown, against a friend or six levels of computer.',
    summary: 'Jump, capture and crown',
  },
  {
    id: 'mine',
    title: 'Mines',
    blurb: 'Clear the minefield by logic alone: no board needs a guess.',
    summary: 'Clear the minefield',
    daily: true,
  },
  {
    id: 'sudoku',
    title: 'Sudoku',
    blurb: 'Four levels, pencil marks, and hints that teach the technique.',
    summary: 'Fill the grid, 1 to 9',
    daily: true,
  },
];
