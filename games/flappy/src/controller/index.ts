// The parts that need no browser, for `retro firmware`.
export { Connection } from './connection.ts';
export { Device } from './device.ts';
export { Hd44780 } from './hd44780.ts';
export { BUTTON, GOT_FIRST, GOT_SECOND } from './protocol.ts';
