type Argument = string | number | boolean;

/** A level for each argument. Joining them into one key would take longer, and views ask every frame. */
interface Branch<Drawn> {
  readonly next: Map<Argument, Branch<Drawn>>;
  drawn: Drawn | undefined;
}

function newBranch<Drawn>(): Branch<Drawn> {
  return { next: new Map(), drawn: undefined };
}

function forget<Drawn>(branch: Branch<Drawn>, [first, ...rest]: readonly Argument[]): void {
  const below = first === undefined ? undefined : branch.next.get(first);
  if (first === undefined) branch.drawn = undefined;
  else if (below) {
    forget(below, rest);
    if (below.drawn === undefined && below.next.size === 0) branch.next.delete(first);
  }
}

/** Remembers what a function drew for its latest arguments, so that a view can ask every frame. */
export function cached<Args extends Argument[], Drawn>(
  draw: (...args: Args) => Drawn,
  capacity = 256,
): (...args: Args) => Drawn {
  const root = newBranch<Drawn>();
  const oldestFirst: Args[] = [];
  const remember = (args: Args): Drawn => {
    const drawn = draw(...args);
    if (oldestFirst.push(args) > capacity) forget(root, oldestFirst.shift() as Args);
    let branch = root;
    for (const argument of args) {
      const below = branch.next.get(argument) ?? newBranch();
      branch.next.set(argument, below);
      branch = below;
    }
    branch.drawn = drawn;
    return drawn;
  };
  return (...args) => {
    let branch: Branch<Drawn> | undefined = root;
    for (let index = 0; branch && index < args.length; index++) branch = branch.next.get(args[index] as Argument);
    return branch?.drawn ?? remember(args);
  };
}
