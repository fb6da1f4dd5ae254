import './pins.css';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Clue, Grid, Puzzle } from '../../data/puzzle.ts';
import { symbolOf } from '../../data/symbols.ts';
import { cityWords } from '../../language/areas/app/city.ts';
import { drawCity } from '../../render/city.ts';
import { PALETTES } from '../../render/palette.ts';
import { toSvg } from '../../render/svg.ts';
import { language, local } from '../language.ts';
import { theme } from '../theme/theme.ts';
import { Button } from '../ui/button.tsx';
import type { Nudge } from './scene/camera.ts';
import type { Pin } from './scene/pins.ts';
import type { Sight } from './sight.ts';
import { useStage } from './use-stage.ts';
import { wallColour } from './wall-colour.ts';

interface Props {
  puzzle: Puzzle;
  grid: Grid;
  sight: Sight | undefined;
  onChoose(clue: Clue): void;
  onLeave(): void;
}

const NUDGES: Record<string, Nudge> = {
  ArrowLeft: { turn: 0.2 },
  ArrowRight: { turn: -0.2 },
  ArrowUp: { tilt: 0.12 },
  ArrowDown: { tilt: -0.12 },
  '+': { zoom: 1.2 },
  '=': { zoom: 1.2 },
  '-': { zoom: 1 / 1.2 },
};

export function CityScene({ puzzle, grid, sight, onChoose, onLeave }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [isHeadOn, setHeadOn] = useState(false);
  const isNight = theme.value === 'dark';
  const { status, stage, pins } = useStage(canvas, { puzzle, grid, sight, isHeadOn, isNight });

  const showWholeCity = (): void => {
    setHeadOn(false);
    if (sight) onLeave();
    else stage.current?.resetView();
  };
  const steer = (event: KeyboardEvent): void => {
    const isHome = event.key === 'Home';
    if (event.ctrlKey || event.metaKey || event.altKey || !(isHome || event.key in NUDGES)) return;
    event.preventDefault();
    event.stopPropagation();
    if (isHome) showWholeCity();
    else stage.current?.nudge(NUDGES[event.key]);
  };

  return (
    <div
      class="city-scene"
      data-status={status}
      data-head-on={isHeadOn}
      data-time={isNight ? 'night' : 'day'}
    >
      <canvas
        ref={canvas}
        hidden={status === 'flat'}
        role="img"
        aria-label={local(cityWords).picture}
        tabIndex={0}
        onKeyDown={steer}
      />
      {status === 'flat' && <FlatCity puzzle={puzzle} grid={grid} sight={sight} isNight={isNight} />}
      {status === 'loading' && <p class="city-wait">{local(cityWords).building}</p>}
      {status === 'ready' && <Pins puzzle={puzzle} pins={pins} sight={sight} onChoose={onChoose} />}
      <div class="city-tools">
        {(sight || status === 'ready') && (
          <Button small onClick={showWholeCity}>
            {local(cityWords).whole}
          </Button>
        )}
        {sight && status === 'ready' && (
          <Button small aria-pressed={isHeadOn} onClick={() => setHeadOn(!isHeadOn)}>
            {local(cityWords).headOn}
          </Button>
        )}
      </div>
    </div>
  );
}

type FlatProps = Pick<Props, 'puzzle' | 'grid' | 'sight'> & { isNight: boolean };

function FlatCity({ puzzle, grid, sight, isNight }: FlatProps): JSX.Element {
  const [source, description] = useMemo(() => {
    const drawing = drawCity(puzzle, {
      grid,
      clue: sight?.clue,
      lang: language.value,
      buildingColour: (height) => wallColour(puzzle, height, isNight),
      palette: PALETTES[isNight ? 'dark' : 'light'],
    });
    return [`data:image/svg+xml,${encodeURIComponent(toSvg(drawing))}`, drawing.description];
  }, [puzzle, grid, sight, isNight, language.value]);
  return <img src={source} alt={description} />;
}

type PinsProps = Pick<Props, 'puzzle' | 'sight' | 'onChoose'> & { pins: Pin[] };

/** Screen readers and the keyboard get the same from the words and the buttons below the picture. */
function Pins({ puzzle, pins, sight, onChoose }: PinsProps): JSX.Element {
  return (
    <div
      class="city-pins"
      aria-hidden="true"
      data-mode={sight ? 'sight' : 'city'}
      data-dense={puzzle.size > 6}
    >
      {pins.map((pin) => {
        const style = { left: `${pin.x * 100}%`, top: `${pin.y * 100}%`, zIndex: pin.order };
        return pin.kind === 'clue' ? (
          <button key={pin.key} type="button" tabIndex={-1} style={style} onClick={() => onChoose(pin.clue)}>
            {pin.clue.value}
          </button>
        ) : (
          <span key={pin.key} data-kind={pin.kind} style={style}>
            {symbolOf(puzzle, pin.value)}
            {pin.kind !== 'height' && <small>{local(cityWords).pins[pin.kind]}</small>}
          </span>
        );
      })}
    </div>
  );
}
