import { type ReactNode, type Ref, useEffect, useEffectEvent } from 'react';
import { Button } from './Button';
import { useWords } from './preferences';
import { UI_WORDS } from './words';

/** In the order in which the button goes round them. */
const SPEEDS = [1, 2, 4, 8, 0.5];

export interface Playback {
  readonly step: number;
  readonly last: number;
  readonly playing: boolean;
  readonly speed: number;
  /** How long the present step stays, at normal speed. */
  readonly stepMs: number;
  readonly onGo: (step: number, playing: boolean) => void;
  readonly onSpeed: (speed: number) => void;
}

interface StepProps extends Pick<Playback, 'step' | 'last'> {
  readonly onGo: (step: number) => void;
  /** Stands between the two buttons. */
  readonly children?: ReactNode;
}

export function StepButtons({ step, last, onGo, children }: StepProps): ReactNode {
  const words = useWords(UI_WORDS);
  return (
    <>
      <Button label={words.stepBack} icon="back" iconOnly disabled={step === 0} onClick={() => onGo(step - 1)} />
      {children}
      <Button label={words.stepOn} icon="on" iconOnly disabled={step === last} onClick={() => onGo(step + 1)} />
    </>
  );
}

/** Play, pause and step. It also keeps the time, and stops once the last step has had its turn. */
export function PlayButtons(props: Playback & { readonly playRef?: Ref<HTMLButtonElement> }): ReactNode {
  const { step, last, playing, speed, stepMs, playRef, onGo } = props;
  const words = useWords(UI_WORDS);
  const goOn = useEffectEvent((from: number) => onGo(Math.min(from + 1, last), from < last));
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => goOn(step), stepMs / speed);
    return () => clearTimeout(timer);
  }, [playing, step, stepMs, speed]);

  return (
    <StepButtons step={step} last={last} onGo={(wanted) => onGo(wanted, false)}>
      <Button
        ref={playRef}
        label={playing ? words.pause : words.play}
        icon={playing ? 'pause' : 'play'}
        guarded
        iconOnly
        tone="primary"
        disabled={last === 0}
        onClick={() => onGo(step === last && !playing ? 0 : step, !playing)}
      />
    </StepButtons>
  );
}

export function SpeedButton({ speed, onSpeed }: Pick<Playback, 'speed' | 'onSpeed'>): ReactNode {
  const words = useWords(UI_WORDS);
  const next = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
  return (
    <button type="button" className="button quiet speed" title={words.speed} onClick={() => onSpeed(next)}>
      <span className="spoken">{`${words.speed} `}</span>
      {`${speed}×`}
    </button>
  );
}

export function StepSlider({ step, last, onGo }: Pick<Playback, 'step' | 'last' | 'onGo'>): ReactNode {
  const words = useWords(UI_WORDS);
  return (
    <input
      type="range"
      aria-label={words.position}
      aria-valuetext={words.stepOf(step, last)}
      min={0}
      max={last}
      value={step}
      onChange={(event) => onGo(event.target.valueAsNumber, false)}
    />
  );
}

/** All of the controls in one row, with `marks` under the slider at these steps. */
export function Transport({ marks, ...playback }: Playback & { readonly marks: readonly number[] }): ReactNode {
  return (
    <div className="transport">
      <PlayButtons {...playback} />
      <div className="transport-track">
        <StepSlider {...playback} />
        <div className="transport-marks">
          {marks.map((mark) => (
            <i key={mark} style={{ left: `${(100 * mark) / playback.last}%` }} />
          ))}
        </div>
      </div>
      <SpeedButton {...playback} />
    </div>
  );
}
