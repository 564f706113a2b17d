import { configureGlobal } from 'fast-check';

// Every run tries the same cases, so that a failure can be repeated. SEED=n tries others.
configureGlobal({ seed: Number(process.env.SEED ?? 24) });
