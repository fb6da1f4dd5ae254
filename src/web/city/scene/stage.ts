// The door to three.js, imported on demand. A frame is drawn only when something has changed.
import { Scene, WebGLRenderer } from 'three';
import type { Grid, Puzzle } from '../../../data/puzzle.ts';
import { reducedMotion } from '../../theme/theme.ts';
import { cluePose, overviewPose } from '../plan.ts';
import type { Sight } from '../sight.ts';
import { CityCamera, type Nudge } from './camera.ts';
import { listPins, type Pin } from './pins.ts';
import { Town } from './town.ts';

export interface CityState {
  puzzle: Puzzle;
  grid: Grid;
  sight: Sight | undefined;
  isHeadOn: boolean;
  isNight: boolean;
}

function townKey({ puzzle, isNight }: CityState): string {
  return JSON.stringify([{ ...puzzle, givens: undefined }, isNight]);
}

function viewKey({ puzzle, sight, isHeadOn }: CityState): string {
  return JSON.stringify([puzzle.size, sight?.clue, isHeadOn]);
}

export class Stage {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera: CityCamera;
  private readonly resizes = new ResizeObserver(() => this.resize());
  private readonly onFrame: (pins: Pin[]) => void;
  private state: CityState;
  private town: Town;
  private frame: number | undefined;
  private lastFrameTime = 0;

  constructor(context: WebGL2RenderingContext, state: CityState, onFrame: (pins: Pin[]) => void) {
    const canvas = context.canvas as HTMLCanvasElement;
    this.onFrame = onFrame;
    this.state = state;
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.setClearAlpha(0);
    this.renderer.shadowMap.enabled = true;
    this.renderer.shadowMap.autoUpdate = false;
    this.camera = new CityCamera(canvas, () => this.requestFrame());
    this.town = this.foundTown();
    this.resize();
    this.resizes.observe(canvas);
    this.show(state);
  }

  show(state: CityState): void {
    const previous = this.state;
    this.state = state;
    if (townKey(state) !== townKey(previous)) {
      this.town.dispose();
      this.town = this.foundTown();
    }
    this.town.show(state.grid, state.sight);
    if (viewKey(state) !== viewKey(previous)) this.resetView();
    this.renderer.shadowMap.needsUpdate = true;
    this.requestFrame();
  }

  resetView(isInstant: boolean = false): void {
    const { puzzle, sight, isHeadOn } = this.state;
    const { aspect } = this.camera.lens;
    const pose = sight ? cluePose(puzzle, sight.clue, isHeadOn, aspect) : overviewPose(puzzle, aspect);
    this.camera.flyTo(pose, isInstant);
    this.requestFrame();
  }

  nudge(nudge: Nudge): void {
    this.camera.nudge(nudge);
  }

  dispose(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.resizes.disconnect();
    this.camera.dispose();
    this.town.dispose();
    this.renderer.dispose();
  }

  private foundTown(): Town {
    const town = new Town(this.state.puzzle, this.state.isNight);
    this.scene.add(town.root);
    return town;
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.renderer.domElement;
    if (width === 0 || height === 0) return;
    this.renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 2));
    this.camera.lens.aspect = width / height;
    this.camera.lens.updateProjectionMatrix();
    if (!this.camera.isSteered) this.resetView(true);
    this.requestFrame();
  }

  private requestFrame(): void {
    if (this.frame !== undefined) return;
    this.lastFrameTime = performance.now();
    this.frame = requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    const now = performance.now();
    const elapsedMs = reducedMotion.value ? Number.POSITIVE_INFINITY : now - this.lastFrameTime;
    const isGrowing = this.town.advance(elapsedMs);
    const isFlying = this.camera.advance(elapsedMs);
    this.renderer.render(this.scene, this.camera.lens);
    this.renderer.shadowMap.needsUpdate = isGrowing;
    this.onFrame(listPins(this.state, this.town.lots, this.camera.lens));
    this.lastFrameTime = now;
    this.frame = isGrowing || isFlying ? requestAnimationFrame(() => this.draw()) : undefined;
  }
}
