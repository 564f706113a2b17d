import { shortened } from '@retro/core';
import type { FileNode, Nodes } from '../../system/disk.ts';
import { isNarrow, table } from '../../system/layout.ts';
import { type Block, inked, type Line, link } from '../../system/text.ts';
import { pathText, quoted } from './paths.ts';
import { childrenOf, existing, isFolder, type Path } from './tree.ts';

/** Links hold whole paths, so that they still work from another folder. */
export function listing(nodes: Nodes, path: Path): Block {
  const top = existing(nodes, path);
  const folderPath = isFolder(top) ? path : path.slice(0, -1);
  const entries = isFolder(top) ? childrenOf(nodes, top) : [top];
  return (room) => {
    const narrow = isNarrow(room);
    const row = ({ id, name, content }: FileNode): Line[] => {
      const operand = quoted(pathText([...folderPath, name]));
      const isFile = content !== undefined;
      return [
        [link(name, isFile ? `read ${operand}` : `ls ${operand}`)],
        [isFile ? '.txt file' : inked('brown', 'folder')],
        String(id),
        ...(narrow ? [] : [isFile ? content.length.toLocaleString('en') : '']),
        [link(isFile ? 'edit' : 'open', `cd ${operand}`)],
      ];
    };
    const headings = ['filename', 'type', 'id', ...(narrow ? [] : ['size']), ''];
    const rows = entries.length > 0 ? entries.map(row) : [[[inked('darkGrey', '(empty)')]]];
    const title = shortened(['home', ...folderPath].join('/'), narrow ? 17 : 36);
    return table({ title, headings, rows, flexible: 0, rightAligned: narrow ? [2] : [2, 3] }, room);
  };
}
