// Which cells "see" each other, by sharing a house. Patterns ask this far too often to look through the houses.
import type { Geometry } from '../../model/geometry.ts';
import type { Notes } from '../core/notes.ts';

export class Peers {
  private readonly cellCount: number;
  private readonly table: Uint8Array;
  private readonly lists: number[][];

  constructor({ cellCount, houses, housesOfCell }: Geometry) {
    this.cellCount = cellCount;
    this.table = new Uint8Array(cellCount * cellCount);
    this.lists = housesOfCell.map((own, cell) => {
      const peers: number[] = [];
      for (const house of own) {
        for (const other of houses[house].cells) {
          if (other === cell || this.sees(cell, other)) continue;
          this.table[cell * cellCount + other] = 1;
          peers.push(other);
        }
      }
      return peers.sort((a, b) => a - b);
    });
  }

  /** No cell sees itself. */
  sees(cell: number, other: number): boolean {
    return this.table[cell * this.cellCount + other] === 1;
  }

  seesAll(cell: number, others: readonly number[]): boolean {
    for (let at = 0; at < others.length; at++) if (!this.sees(cell, others[at])) return false;
    return true;
  }

  /** The cells that lose a rank if one of `cells` holds it. */
  watchers({ masks }: Notes, cells: readonly number[], rank: number): number[] {
    return this.lists[cells[0]].filter((cell) => (masks[cell] >>> rank) & 1 && this.seesAll(cell, cells));
  }
}

const known = new WeakMap<Geometry, Peers>();

export function peersOf(geometry: Geometry): Peers {
  const peers = known.get(geometry) ?? new Peers(geometry);
  known.set(geometry, peers);
  return peers;
}
