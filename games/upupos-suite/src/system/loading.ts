import { InputError } from '@retro/core';

/** A program is fetched when it is first opened, which fails without a network. */
export function loaded<Module>(name: string, loading: Promise<Module>): Promise<Module> {
  return loading.catch(() => {
    throw new InputError(`${name} could not be loaded. Check the connection, then reload the page.`);
  });
}
