import { ExpressionError, evaluate, MAX_EXPRESSION_LENGTH, parseExpression } from '@retro/core';
import { textCells } from '@retro/display';
import { askLine, isQuit } from '../../system/commands.ts';
import { rule } from '../../system/layout.ts';
import type { App } from '../../system/system.ts';
import type { Question, Terminal } from '../../system/terminal.ts';
import { type Block, errorLine, inked, link, type Span } from '../../system/text.ts';
import { formatResult } from './format.ts';

/** As much of the expression as fits around the fault, with a mark under it. */
function pointer(source: string, position: number): Block {
  return ({ columns }) => {
    const fitting = (characters: string[], cells: number): string[] => {
      const kept = characters.slice(0, cells);
      while (textCells(kept.join('')) > cells) kept.pop();
      return kept.length < characters.length ? [...kept, '…'] : kept;
    };
    const flat = source.replaceAll('\t', ' ');
    const before = fitting([...flat.slice(0, position)].reverse(), columns - 14)
      .reverse()
      .join('');
    const after = fitting([...flat.slice(position)], columns - 4 - textCells(before)).join('');
    return [[inked('white', `  ${before}${after}`)], [inked('lightRed', `  ${' '.repeat(textCells(before))}^`)]];
  };
}

function printResult(terminal: Terminal, typed: string): void {
  // People end a sum with an equals sign.
  const source = typed.trim().replace(/(?<=.)[=＝]$/, '');
  try {
    terminal.print(['The result is ', inked('yellow', formatResult(evaluate(parseExpression(source))))]);
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    terminal.print(
      pointer(source, error.position),
      errorLine(`${error.message} at position ${error.position + 1}.`),
      'Please check the expression and try again.',
    );
  }
}

const RULES = `It knows + - * /, brackets, signs and decimals, and never rounds. An expression has at most ${MAX_EXPRESSION_LENGTH} characters.`;

export const calculate: App = {
  manual: {
    description: `Works out an expression exactly. ${RULES}`,
    examples: ['calculate 1+2*(3/9)', 'calculate 0.1+0.2', 'calculate 7/-2'],
  },
  run({ terminal }, operands) {
    if (operands.trim() !== '') return printResult(terminal, operands);
    terminal.print(errorLine('There is no expression to calculate.'), [
      'Try ',
      link('calculate 1+2*3'),
      ', or open the ',
      link('calculator'),
      '.',
    ]);
  },
};

const KEYPAD: readonly Span[] = [
  ...[...'1234567890.+-*/()'].map((key) => ({ text: key, key })),
  { text: 'del', key: 'Backspace' },
  { text: '=', key: 'Enter' },
  link('quit'),
];

const QUESTION: Question = { place: 'Calculator', choices: KEYPAD, choicesInARow: 5 };

export const calculator: App = {
  manual: { description: `Works out one expression after another, until quit. ${RULES}` },
  async run({ terminal }) {
    terminal.clear();
    terminal.print(
      ({ columns }) => [rule(Math.min(columns, 80), '═══', 'Calculator')],
      ['Enter a sum such as ', link('1+2*(3/9)'), ', or ', link('quit'), '.'],
    );
    for (;;) {
      const line =
        (await askLine(terminal, [inked('lightGreen', 'calculate '), inked('yellow', '> ')], QUESTION)) ?? '';
      if (isQuit(line)) return;
      if (line.trim() !== '') printResult(terminal, line);
    }
  },
};
