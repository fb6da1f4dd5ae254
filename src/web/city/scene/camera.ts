// The camera: dragged and pinched through OrbitControls, nudged by keys, and flown to viewpoints.
import { MathUtils, PerspectiveCamera } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { type Pose, poseBetween, USUAL_FIELD } from '../plan.ts';

export interface Nudge {
  turn?: number;
  tilt?: number;
  zoom?: number;
}

const FLIGHT_MS = 850;
/** No part of the largest city is further than this from what the camera looks at. */
const DEPTH = 45;

export class CityCamera {
  readonly lens: PerspectiveCamera = new PerspectiveCamera(USUAL_FIELD);
  /** Whether the user has moved the camera since its last flight. */
  isSteered = false;
  private readonly controls: OrbitControls;
  private flight: { from: Pose; to: Pose; elapsedMs: number } | undefined;

  constructor(canvas: HTMLCanvasElement, onChange: () => void) {
    this.controls = new OrbitControls(this.lens, canvas);
    this.controls.enablePan = false;
    this.controls.minPolarAngle = 0.05;
    this.controls.maxPolarAngle = Math.PI / 2;
    this.controls.addEventListener('change', () => {
      this.focus();
      onChange();
    });
    this.controls.addEventListener('start', () => this.takeOver());
  }

  flyTo(to: Pose, isInstant: boolean): void {
    this.isSteered = false;
    this.flight = { from: this.pose(), to, elapsedMs: 0 };
    if (isInstant) this.advance(FLIGHT_MS);
  }

  nudge({ turn = 0, tilt = 0, zoom = 1 }: Nudge): void {
    this.takeOver();
    const pose = this.pose();
    const tilted = MathUtils.clamp(pose.elevation + tilt, 0, Math.PI / 2 - this.controls.minPolarAngle);
    this.place({ ...pose, azimuth: pose.azimuth + turn, elevation: tilted, distance: pose.distance / zoom });
  }

  /** Flies on for a while, and tells whether there is further to go. */
  advance(elapsedMs: number): boolean {
    if (!this.flight) return false;
    const { from, to } = this.flight;
    this.flight.elapsedMs += elapsedMs;
    const progress = MathUtils.smootherstep(this.flight.elapsedMs, 0, FLIGHT_MS);
    const pose = poseBetween(from, to, progress);
    this.controls.minDistance = pose.distance * 0.4;
    this.controls.maxDistance = pose.distance * 2;
    this.place(pose);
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
      field: this.lens.fov,
      target: controls.target.toArray(),
    };
  }

  private place({ azimuth, elevation, distance, field, target }: Pose): void {
    this.lens.fov = field;
    this.controls.target.set(...target);
    this.lens.position
      .setFromSphericalCoords(distance, Math.PI / 2 - elevation, azimuth)
      .add(this.controls.target);
    this.controls.update();
  }

  /** Keeps the depth range close round the city, however far away the camera is. */
  private focus(): void {
    const distance = this.controls.getDistance();
    this.lens.near = Math.max(0.3, distance - DEPTH);
    this.lens.far = distance + DEPTH;
    this.lens.updateProjectionMatrix();
  }
}
