// One puzzle's city as three.js objects, kept in step with the grid.
import { Box3, Group, type Object3D, Vector3 } from 'three';
import { EMPTY, type Grid, PARK, type Puzzle } from '../../../data/puzzle.ts';
import { cellAt } from '../../../model/geometry.ts';
import { ornamentsOf } from '../../../render/ornaments.ts';
import { BUILDING_WIDTH, lotPoint, storeyHeight } from '../plan.ts';
import type { Sight } from '../sight.ts';
import { building, ghost, park } from './buildings.ts';
import { groundFigures } from './figures.ts';
import { ground, PAVEMENT_HEIGHT } from './ground.ts';
import { Resources } from './resources.ts';
import { sightLine } from './sight-line.ts';
import type { Site } from './site.ts';

export interface Lot {
  value: number;
  isHidden: boolean;
  object: Object3D;
  /** The share of its height that it is growing or sinking to. */
  goal: number;
  /** The space that it takes just now. */
  bounds: Box3;
}

/** Off the chosen line of sight, buildings sink to this height and leave the view free. */
const SUNKEN_HEIGHT = 0.05;
const FLAT = 0.001;
const GROWTH_MS = 130;

export class Town {
  readonly root: Group = new Group();
  readonly lots: Map<number, Lot> = new Map();
  private readonly site: Site;
  private readonly sightRoot = new Group();
  private readonly sightResources = new Resources();

  constructor(puzzle: Puzzle, isNight: boolean) {
    this.site = {
      puzzle,
      ornaments: ornamentsOf(puzzle),
      isNight,
      storey: storeyHeight(puzzle),
      resources: new Resources(),
    };
    this.root.add(ground(this.site), ...groundFigures(this.site), this.sightRoot);
  }

  show(grid: Grid, sight: Sight | undefined): void {
    const states = new Map(sight?.lots.map(({ row, col, state }) => [row * grid.length + col, state]));
    for (const [cell, value] of grid.flat().entries()) {
      const lot = this.build(cell, value, states.get(cell) === 'hidden');
      if (!lot) continue;
      const isAside = sight !== undefined && !states.has(cell) && value !== PARK;
      lot.goal = isAside ? SUNKEN_HEIGHT / (value * this.site.storey) : 1;
    }
    this.sightRoot.clear();
    this.sightResources.dispose();
    if (sight) this.sightRoot.add(sightLine(this.site, sight, this.sightResources));
  }

  /** Lets the buildings grow or sink for a while, and tells whether any has further to go. */
  advance(elapsedMs: number): boolean {
    let isMoving = false;
    for (const { object, goal, bounds, value } of this.lots.values()) {
      const rest = (goal - object.scale.y) * Math.exp(-elapsedMs / GROWTH_MS);
      const hasArrived = Math.abs(rest) < 0.003;
      object.scale.y = hasArrived ? goal : goal - rest;
      bounds.max.y = PAVEMENT_HEIGHT + Math.max(0, value) * this.site.storey * object.scale.y;
      isMoving ||= !hasArrived;
    }
    return isMoving;
  }

  dispose(): void {
    this.root.removeFromParent();
    this.sightResources.dispose();
    this.site.resources.dispose();
  }

  private build(cell: number, value: number, isHidden: boolean): Lot | undefined {
    const old = this.lots.get(cell);
    if (old?.value === value && old.isHidden === isHidden) return old;
    old?.object.removeFromParent();
    this.lots.delete(cell);
    if (value === EMPTY) return undefined;

    const { site } = this;
    const { size } = site.puzzle;
    const object =
      value === PARK ? park(site, cell) : isHidden ? ghost(site, value) : building(site, value, cell);
    object.position.set(...lotPoint(size, cellAt(size, cell), PAVEMENT_HEIGHT));
    object.scale.y = old?.value === value ? old.object.scale.y : FLAT;
    const bounds = new Box3().setFromCenterAndSize(
      object.position,
      new Vector3(BUILDING_WIDTH, 0, BUILDING_WIDTH),
    );
    const lot = { value, isHidden, object, goal: 1, bounds };
    this.root.add(object);
    this.lots.set(cell, lot);
    return lot;
  }
}
