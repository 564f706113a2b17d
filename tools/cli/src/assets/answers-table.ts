import { join } from 'node:path';
import { buildTable, MAX_SOURCE_BYTES } from '@retro/get24/answers';
import { readText, withInputName } from '../support/files.ts';
import type { Asset } from './asset.ts';
import { typedModule } from './modules.ts';

const SOURCE = 'assets/answers-source.txt';

export async function answersTableAsset(root: string): Promise<Asset> {
  const source = await readText(join(root, 'games/get24', SOURCE), MAX_SOURCE_BYTES);
  const { table, mended } = await withInputName(`games/get24/${SOURCE}`, () => buildTable(source));
  for (const line of mended) console.error(`mended ${line}`);
  return {
    path: 'games/get24/src/generated/answers-table.ts',
    content: typedModule({ source: SOURCE, imports: {}, name: 'answersTable', type: 'string', value: `'${table}'` }),
  };
}
