import type { Arena } from './arena.ts';

const [NORTH, EAST, SOUTH, WEST] = [0, 2, 4, 6];

/** Links count these from 1. The first four have the original's walls and starts. */
// biome-ignore format: a wall reads best on one line with its neighbours
export const MAPS: readonly Arena[] = [
  {
    name: 'Outpost',
    terrain: 'dirt',
    walls: [[350, 250, 450, 350], [150, 0, 200, 350], [600, 400, 650, 600]],
    starts: [{ x: 50, y: 40, heading: SOUTH }, { x: 750, y: 560, heading: NORTH }],
  },
  {
    name: 'Ruins',
    terrain: 'meadow',
    walls: [
      [250, 475, 475, 500], [100, 300, 150, 480], [300, 150, 350, 350],
      [550, 0, 580, 250], [250, 0, 300, 150], [580, 400, 639, 480],
    ],
    starts: [{ x: 150, y: 40, heading: SOUTH }, { x: 700, y: 40, heading: SOUTH }],
  },
  {
    name: 'Temple',
    terrain: 'desert',
    walls: [
      [375, 250, 425, 350], [250, 200, 550, 250], [250, 350, 550, 400],
      [175, 75, 225, 125], [375, 0, 425, 50], [575, 75, 625, 125],
      [175, 475, 225, 525], [375, 550, 425, 600], [575, 475, 625, 525],
    ],
    starts: [{ x: 300, y: 300, heading: WEST }, { x: 500, y: 300, heading: EAST }],
  },
  {
    name: 'Foundry',
    terrain: 'foundry',
    walls: [
      [100, 175, 125, 425], [125, 175, 300, 200], [125, 290, 300, 310], [125, 400, 300, 425],
      [500, 175, 525, 425], [525, 175, 700, 200], [525, 290, 700, 310], [525, 400, 700, 425],
    ],
    starts: [{ x: 250, y: 250, heading: EAST }, { x: 650, y: 350, heading: EAST }],
  },
  {
    name: 'Pinwheel',
    terrain: 'snow',
    walls: [
      [240, 160, 440, 190], [530, 110, 560, 330], [360, 410, 560, 440], [240, 270, 270, 490], [375, 275, 425, 325],
      [100, 90, 150, 140], [650, 460, 700, 510], [0, 400, 130, 430], [670, 170, 800, 200],
    ],
    starts: [{ x: 70, y: 300, heading: NORTH }, { x: 730, y: 300, heading: SOUTH }],
  },
  {
    name: 'Trenches',
    terrain: 'dirt',
    walls: [
      [0, 135, 220, 165], [330, 135, 660, 165], [580, 435, 800, 465], [140, 435, 470, 465],
      [110, 285, 320, 315], [480, 285, 690, 315], [480, 85, 510, 135], [290, 465, 320, 515],
    ],
    starts: [{ x: 60, y: 65, heading: EAST }, { x: 740, y: 535, heading: WEST }],
  },
  {
    name: 'Moon Base',
    terrain: 'moon',
    walls: [
      [130, 100, 190, 160], [370, 80, 430, 140], [610, 100, 670, 160],
      [240, 270, 300, 330], [500, 270, 560, 330], [385, 225, 415, 375],
      [130, 440, 190, 500], [370, 460, 430, 520], [610, 440, 670, 500],
    ],
    starts: [{ x: 60, y: 300, heading: EAST }, { x: 740, y: 300, heading: WEST }],
  },
  {
    name: 'Two Forts',
    terrain: 'meadow',
    // The slits in the forts let shells through, but no tank.
    walls: [
      [90, 170, 210, 200], [180, 200, 210, 285], [180, 315, 210, 400], [90, 400, 210, 430],
      [590, 170, 710, 200], [590, 200, 620, 285], [590, 315, 620, 400], [590, 400, 710, 430],
      [370, 250, 430, 350], [385, 0, 415, 130], [385, 470, 415, 600],
    ],
    starts: [{ x: 110, y: 300, heading: NORTH }, { x: 690, y: 300, heading: SOUTH }],
  },
];
