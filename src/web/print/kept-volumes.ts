// The earlier volumes whose puzzles are to be left out.
import { useEffect, useState } from 'preact/hooks';
import type { Puzzle } from '../../data/puzzle.ts';
import { readStored, watchStored, writeStored } from '../storage.ts';

export interface Volume {
  /** Of its file. */
  name: string;
  puzzles: Puzzle[];
  isExcluded: boolean;
}

export interface Volumes {
  list: Volume[];
  /** Those that are switched off make way for it, so that the list need not grow for ever. */
  add: (name: string, puzzles: Puzzle[]) => void;
  exclude: (at: number, isExcluded: boolean) => void;
}

const STORAGE_KEY = 'print-volumes';
const VERSION = 1;

function isVolume(stored: unknown): stored is Volume {
  const { name, puzzles }: Partial<Volume> = Object(stored);
  return typeof name === 'string' && Array.isArray(puzzles);
}

function loadVolumes(): Volume[] {
  const { volumes } = Object(readStored(STORAGE_KEY));
  return Array.isArray(volumes) ? volumes.filter(isVolume) : [];
}

export function useVolumes(): Volumes {
  const [list, setList] = useState(loadVolumes);
  useEffect(() => watchStored((key) => key === STORAGE_KEY && setList(loadVolumes())), []);
  const store = (volumes: Volume[]): void => {
    writeStored(STORAGE_KEY, { version: VERSION, volumes });
    setList(volumes);
  };
  return {
    list,
    add: (name, puzzles) =>
      store([...loadVolumes().filter(({ isExcluded }) => isExcluded), { name, puzzles, isExcluded: true }]),
    exclude: (at, isExcluded) =>
      store(loadVolumes().map((volume, index) => (index === at ? { ...volume, isExcluded } : volume))),
  };
}
