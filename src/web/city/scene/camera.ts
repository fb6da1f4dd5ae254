// The camera: dragged and pinched through OrbitControls, nudged by keys, and flown to viewpoints.
import { MathUtils, PerspectiveCamera } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { FIELD_OF_VIEW, type Pose, poseBetween } from '../plan.ts';

export interface Nudge {
  turn?: number;
  tilt?: number;
  zoom?: number;
}

const FLIGHT_MS = 850;

export class CityCamera {
  readonly lens: PerspectiveCamera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 0.5, 600);
  /** Whether the user has moved the camera since its last flight. */
  isSteered = false;
  private readonly controls: OrbitControls;
  private flight: { from: Pose; to: Pose; elapsedMs: number } | undefined;

  constructor(canvas: HTMLCanvasElement, onChange: () => void) {
    this.controls = new OrbitControls(this.lens, canvas);
    this.controls.enablePan = false;
    this.controls.minPolarAngle = 0.05;
    this.controls.maxPolarAngle = Math.PI / 2;
    this.controls.addEventListener('change', onChange);
    this.controls.addEventListener('start', () => this.takeOver());
  }

  flyTo(to: Pose, isInstant: boolean): void {
    this.isSteered = false;
    this.flight = { from: this.pose(), to, elapsedMs: 0 };
    if (isInstant) this.advance(FLIGHT_MS);
  }

  nudge({ turn = 0, tilt = 0, zoom = 1 }: Nudge): void {
    this.takeOver();
    const { azimuth, elevation, distance, target } = this.pose();
    const tilted = MathUtils.clamp(elevation + tilt, 0, Math.PI / 2 - this.controls.minPolarAngle);
    this.place({ azimuth: azimuth + turn, elevation: tilted, distance: distance / zoom, target });
  }

  /** Flies on for a while, and tells whether there is further to go. */
  advance(elapsedMs: number): boolean {
    if (!this.flight) return false;
    const { from, to } = this.flight;
    this.flight.elapsedMs += elapsedMs;
    const progress = MathUtils.smootherstep(this.flight.elapsedMs, 0, FLIGHT_MS);
    this.controls.minDistance = Math.min(from.distance, to.distance * 0.4);
    this.controls.maxDistance = Math.max(from.distance, to.distance * 2);
    this.place(poseBetween(from, to, progress));
    if (progress === 1) this.flight = undefined;
    return progress < 1;
  }

  dispose(): void {
    this.controls.dispose();
  }

  private takeOver(): void {
    this.flight = undefined;
    this.isSteered = true;
  }

  private pose(): Pose {
    const { controls } = this;
    return {
      azimuth: controls.getAzimuthalAngle(),
      elevation: Math.PI / 2 - controls.getPolarAngle(),
      distance: controls.getDistance(),
      target: controls.target.toArray(),
    };
  }

  private place({ azimuth, elevation, distance, target }: Pose): void {
    this.controls.target.set(...target);
    this.lens.position
      .setFromSphericalCoords(distance, Math.PI / 2 - elevation, azimuth)
      .add(this.controls.target);
    this.controls.update();
  }
}
