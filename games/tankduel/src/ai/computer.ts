import { itemAt, Random, type Seed } from '@retro/core';
import { type Arena, FIELD, type Player, rivalOf, WALL_CLEARANCE } from '../rules/arena.ts';
import { REBOUNDS } from '../rules/deal.ts';
import { clearOfWalls } from '../rules/driving.ts';
import { flight, HIT_RADIUS, type Leg } from '../rules/flight.ts';
import { ahead, HEADINGS, turnsBetween } from '../rules/headings.ts';
import type { Shell, State } from '../rules/state.ts';
import { BUTTON, type Tank } from '../rules/tank.ts';
import { type Manoeuvre, type Outlook, peril, safestManoeuvre, withinReach } from './evasion.ts';
import { firingPosts, type Quarry, type Sights, shotFrom, timeToHit } from './gunnery.ts';
import { Navigator } from './navigation.ts';
import type { Skill } from './skills.ts';

/** Times are in ticks. */
const ROUTE_LIFETIME = 20;
const MOOD_LIFETIME = 50;
const DODGE_COMMITMENT = 10;
/** After this many shots from one spot it moves in, so that no round is a stand-off. */
const SHOTS_FROM_ONE_SPOT = 3;
const ADVANCE_TIME = 70;
/** A shell that lands this soon cannot be dodged, and so cannot come back. */
const POINT_BLANK = 10;
/** In pixels. */
const CLOSE_RANGE = 170;
/** A gun that points its way counts as a shell, for as far as a shell flies in this time. */
const GUN_SHYNESS = 26;
/** After this long without a shot it braves that gun, or a tank in a corner would be safe for ever. */
const PATIENCE = 420;

const STILL = { x: 0, y: 0 };

interface Aim {
  readonly heading: number;
  readonly time: number;
}

/** Drives one tank for one round, with the same five buttons as a person and a fixed amount of work a tick. */
export class Computer {
  private readonly random: Random;
  private readonly navigator: Navigator;
  /** The other tank over the last moments, oldest first. */
  private readonly sightings: Tank[] = [];
  private readonly noticed = new Map<number, boolean>();
  private dodge: { readonly manoeuvre: Manoeuvre; readonly until: number } | undefined;
  private aimedFor = 0;
  private shotsFromHere = 0;
  private advanceUntil = 0;
  private chaseUntil = 0;
  private idle = false;
  private favouriteRange = 0;

  constructor(
    private readonly arena: Arena,
    private readonly player: Player,
    private readonly skill: Skill,
    seed: Seed,
  ) {
    this.random = new Random(seed);
    this.navigator = new Navigator(arena.walls);
  }

  /** Call once for each tick. */
  buttons(state: State): number {
    const { tick } = state;
    const tank = state.tanks[this.player];
    if (tick < 0 || tank.wrecked || state.outcome) return 0;
    const { skill } = this;
    const quarry = this.observe(state.tanks[rivalOf(this.player)]);
    const rebounds = REBOUNDS[state.deal.difficulty];
    const range = tick < this.advanceUntil ? CLOSE_RANGE : skill.range;
    const sights = { walls: this.arena.walls, rebounds: Math.min(rebounds, skill.banks), range };
    const isWary = skill.cunning && tick - Math.max(0, tank.firedAt) < PATIENCE;
    if (tick % MOOD_LIFETIME === 0) this.changeMood();
    if (tick % ROUTE_LIFETIME === 0 && !(tick < this.chaseUntil && this.chase(tank, quarry))) {
      this.planRoute(sights, tank, quarry, isWary);
    }

    const outlook = this.outlook(state, tank, rebounds);
    const aim = this.bestAim(sights, tank, quarry);
    const onTarget = aim?.heading === tank.heading;
    this.aimedFor = onTarget ? this.aimedFor + 1 : 0;
    const loaded = tick - tank.firedAt >= skill.shotInterval;
    const isReady = onTarget && loaded && this.aimedFor > skill.aimTime;
    const isSittingDuck = this.aimedFor > skill.aimTime + MOOD_LIFETIME;
    const fires = isReady && (aim.time <= POINT_BLANK || isSittingDuck || this.canSurviveShot(outlook, rebounds));
    if (fires && ++this.shotsFromHere >= SHOTS_FROM_ONE_SPOT) this.advance(tick);

    const wish = aim ? { heading: aim.heading, throttle: 0 } : this.travel(tank, tick);
    const feared = isWary && !(onTarget && loaded) ? shotFrom(sights.walls, quarry, 0, GUN_SHYNESS) : [];
    const manoeuvre = this.madeSafe(wish, outlook, feared, tick);
    const turns = outlook.tapWait === 0 && !fires ? turnsBetween(tank.heading, manoeuvre.heading) : 0;
    return (
      (manoeuvre.throttle > 0 ? BUTTON.forward : manoeuvre.throttle < 0 ? BUTTON.back : 0) |
      (turns > 0 ? BUTTON.right : turns < 0 ? BUTTON.left : 0) |
      (fires ? BUTTON.fire : 0)
    );
  }

  /** The other tank as it was a reaction time ago; a cunning driver reckons where it has got to since. */
  private observe(rival: Tank): Quarry {
    const { sightings, skill } = this;
    sightings.push(rival);
    if (sightings.length > skill.reaction + 2) sightings.shift();
    const before = itemAt(sightings, 0);
    const { x, y, heading } = sightings[1] ?? before;
    if (!skill.cunning) return { x, y, heading, velocity: STILL };
    const velocity = { x: x - before.x, y: y - before.y };
    const now = clearOfWalls(this.arena.walls, {
      x: x + velocity.x * skill.reaction,
      y: y + velocity.y * skill.reaction,
    });
    return { x: now.x, y: now.y, heading, velocity };
  }

  private changeMood(): void {
    this.idle = this.random.fraction() < this.skill.idleness;
    this.favouriteRange = this.random.integer(CLOSE_RANGE, Math.min(this.skill.range, 450));
  }

  private advance(tick: number): void {
    this.shotsFromHere = 0;
    this.advanceUntil = tick + ADVANCE_TIME;
  }

  /** Tells whether there is a way to the other tank. */
  private chase(tank: Tank, quarry: Quarry): boolean {
    return this.navigator.headFor(
      HEADINGS.map((heading) => ahead(quarry, heading, WALL_CLEARANCE)),
      tank,
    );
  }

  private planRoute(sights: Sights, tank: Tank, quarry: Quarry, isWary: boolean): void {
    const near = { ...sights, range: Math.min(sights.range, this.favouriteRange) };
    if (this.navigator.headFor(firingPosts(near, quarry, isWary), tank)) return;
    // A map from a link may keep the tanks apart: then any line of fire will do, or a stroll.
    if (this.navigator.headFor(firingPosts({ ...sights, range: this.skill.range }, quarry, false), tank)) return;
    const anywhere = { x: this.random.integer(0, FIELD.width), y: this.random.integer(0, FIELD.height) };
    this.navigator.headFor([anywhere], tank);
  }

  private travel(tank: Tank, tick: number): Manoeuvre {
    if (this.idle) return { heading: tank.heading, throttle: 0 };
    const course = this.navigator.course(tank);
    // It has reached a firing post, and the shot just clips a corner.
    if (course.throttle === 0) this.chaseUntil = tick + ADVANCE_TIME;
    return Math.abs(turnsBetween(tank.heading, course.heading)) > 1 ? { ...course, throttle: 0 } : course;
  }

  private knowsOf({ owner, firedAt }: Shell, tick: number): boolean {
    if (owner === this.player) return true;
    if (tick - firedAt < this.skill.reaction) return false;
    if (!this.noticed.has(firedAt)) this.noticed.set(firedAt, this.random.fraction() < this.skill.vigilance);
    return this.noticed.get(firedAt) === true;
  }

  private outlook({ shells, tick }: State, tank: Tank, rebounds: number): Outlook {
    const { walls } = this.arena;
    const { foresight, tapInterval } = this.skill;
    const legs = shells
      .filter((shell) => this.knowsOf(shell, tick))
      .flatMap((shell) => flight(walls, shell, rebounds - shell.rebounds, foresight));
    const tapWait = Math.max(0, tank.turnedAt + tapInterval - 1 - tick);
    return { walls, tank, threats: withinReach(legs, tank), foresight, tapWait, tapInterval };
  }

  /** The heading that lands a shell soonest, turning included. */
  private bestAim(sights: Sights, tank: Tank, quarry: Quarry): Aim | undefined {
    let best: Aim | undefined;
    for (const heading of HEADINGS) {
      const turns = Math.abs(turnsBetween(tank.heading, heading));
      const turning = turns * this.skill.tapInterval;
      const { x, y, velocity } = quarry;
      const later = { ...quarry, x: x + velocity.x * turning, y: y + velocity.y * turning };
      // It stays on a target that it would not turn for, or it would dither at the edge of one.
      const radius = turns === 0 ? HIT_RADIUS - 2 : HIT_RADIUS - 8;
      const time = 2 * turning + timeToHit(sights, { x: tank.x, y: tank.y, heading }, later, radius);
      if (time < (best?.time ?? Number.POSITIVE_INFINITY)) best = { heading, time };
    }
    return best;
  }

  /** A shot that misses may come back. */
  private canSurviveShot(outlook: Outlook, rebounds: number): boolean {
    const { walls, tank } = outlook;
    const returning = shotFrom(walls, tank, rebounds, 3 * this.skill.tapInterval + 8).slice(1);
    return peril({ ...outlook, threats: returning }, { heading: tank.heading, throttle: 0 }) === 0;
  }

  private madeSafe(wish: Manoeuvre, known: Outlook, feared: readonly Leg[], tick: number): Manoeuvre {
    const { dodge } = this;
    if (dodge && tick < dodge.until && peril(known, dodge.manoeuvre) === 0) return dodge.manoeuvre;
    const wary = { ...known, threats: [...known.threats, ...feared] };
    // Turning its gun on the other tank is the better answer to a mere threat.
    if (peril(wish.throttle === 0 ? known : wary, wish) === 0) return wish;
    const { tank } = known;
    const manoeuvre = safestManoeuvre(
      known,
      (option) =>
        peril({ ...known, threats: feared }, option) +
        10 * Math.abs(turnsBetween(tank.heading, option.heading)) +
        Math.min(1000, this.navigator.wayAfter(tank, option)) / 4,
    );
    this.dodge = { manoeuvre, until: tick + DODGE_COMMITMENT };
    return manoeuvre;
  }
}
