import { integerTextSchema } from '@retro/core';
import * as v from 'valibot';
import { type Arena, arenaSchema, TERRAINS } from './rules/arena.ts';
import type { Colours } from './rules/colours.ts';
import { type Deal, DIFFICULTIES, LEVELS, MATCH_LENGTHS, MAX_SEED } from './rules/deal.ts';
import { COMPASS } from './rules/headings.ts';
import { arenaFor, choiceOf, MAP_CHOICES } from './rules/map-choice.ts';
import { MAPS } from './rules/maps.ts';

function tidied(text: string): string {
  return text.normalize('NFKC').trim().toLowerCase();
}

/** One of some words or numbers, in any case. */
function choiceSchema<Choice extends string | number>(
  choices: readonly Choice[],
  message = `must be one of ${choices.join(', ')}`,
): v.GenericSchema<string, Choice> {
  return v.pipe(
    v.string(),
    v.transform((text) => choices.find((choice) => String(choice) === tidied(text))),
    v.nonOptional(v.optional(v.picklist(choices)), message),
  );
}

/** `1,2;3,4` as rows of fields. */
const tableSchema = v.pipe(
  v.string(),
  v.transform((text) =>
    tidied(text)
      .split(';')
      .filter((row) => row.trim() !== '')
      .map((row) => row.split(',').map((field) => field.trim())),
  ),
);

function numberOf(field = ''): number {
  return /^\d+$/.test(field) ? Number(field) : Number.NaN;
}

const ownMapSchema = v.pipe(
  v.object(
    { walls: tableSchema, starts: tableSchema, terrain: v.optional(choiceSchema(TERRAINS), 'dirt') },
    'is missing',
  ),
  v.check(
    ({ starts }) => starts.every((start) => start.length === 3 && COMPASS.some((name) => tidied(name) === start[2])),
    'a start is x,y and one of N, NE, E, SE, S, SW, W, NW',
  ),
  v.transform(({ walls, starts, terrain }): unknown => ({
    name: 'Your map',
    terrain,
    walls: walls.map((wall) => wall.map(numberOf)),
    starts: starts.map(([x, y, heading]) => ({
      x: numberOf(x),
      y: numberOf(y),
      heading: COMPASS.findIndex((name) => tidied(name) === heading),
    })),
  })),
  arenaSchema,
);

const optionsSchema = v.object({
  map: v.optional(choiceSchema(MAP_CHOICES, `must be from 1 to ${MAPS.length}, or random`)),
  seed: v.optional(integerTextSchema(0, MAX_SEED)),
  difficulty: v.optional(choiceSchema(DIFFICULTIES)),
  players: v.optional(choiceSchema([1, 2])),
  level: v.optional(choiceSchema(LEVELS)),
  wins: v.optional(choiceSchema(MATCH_LENGTHS)),
  resume: v.optional(v.string()),
});

export type Link = v.InferOutput<typeof optionsSchema> & { readonly arena?: Arena };

export const linkSchema: v.GenericSchema<unknown, Link> = v.lazy((query) =>
  v.is(v.union([v.object({ walls: v.string() }), v.object({ starts: v.string() })]), query)
    ? v.intersect([
        optionsSchema,
        v.pipe(
          ownMapSchema,
          v.transform((arena) => ({ arena })),
        ),
      ])
    : optionsSchema,
);

/** Nothing if the link names no part of a duel. */
export function linkedDeal(link: Link, colours: Colours, spareSeed: number): Deal | undefined {
  const { resume: _, ...parts } = link;
  if (Object.keys(parts).length === 0) return undefined;
  const { seed = spareSeed, level, players = level ? 1 : 2, map = link.seed === undefined ? 1 : 'random' } = link;
  return {
    arena: link.arena ?? arenaFor(map, seed),
    difficulty: link.difficulty ?? 'normal',
    firstTo: link.wins ?? 1,
    colours,
    opponent: players === 2 ? 'human' : (level ?? 'recruit'),
    seed,
  };
}

export function queryOf(deal: Deal): string {
  const { arena, difficulty, opponent, firstTo, seed } = deal;
  const map = choiceOf(deal);
  const starts = arena.starts.map(({ x, y, heading }) => [x, y, COMPASS[heading]]);
  return [
    map === undefined
      ? `walls=${arena.walls.join(';')}&starts=${starts.join(';')}&terrain=${arena.terrain}`
      : `map=${map}`,
    map === 'random' && `seed=${seed}`,
    `difficulty=${difficulty}`,
    opponent === 'human' ? 'players=2' : `players=1&level=${opponent}`,
    firstTo > 1 && `wins=${firstTo}`,
  ]
    .filter(Boolean)
    .join('&');
}
