import { type ReactNode, type Ref, useEffect, useEffectEvent } from 'react';
import { Button } from './Button';
import { useWords } from './preferences';
import { UI_WORDS } from './words';

const SPEEDS = [0.5, 1, 2, 4, 8];

export interface TransportProps {
  readonly step: number;
  readonly last: number;
  readonly playing: boolean;
  readonly speed: number;
  /** How long the present step stays, at normal speed. */
  readonly stepMs: number;
  /** Steps to mark under the slider. */
  readonly marks?: readonly number[];
  readonly playRef?: Ref<HTMLButtonElement>;
  /** The owner stops playing at the last step. */
  readonly onGo: (step: number, playing: boolean) => void;
  readonly onSpeed: (speed: number) => void;
}

interface StepProps extends Pick<TransportProps, 'step' | 'last'> {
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

/** Play, pause, step, a slider and speeds, for anything that goes in steps. */
export function Transport(props: TransportProps): ReactNode {
  const { step, last, playing, speed, stepMs, marks = [], playRef, onGo, onSpeed } = props;
  const words = useWords(UI_WORDS);
  const goOn = useEffectEvent((next: number) => onGo(next, true));
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => goOn(step + 1), stepMs / speed);
    return () => clearTimeout(timer);
  }, [playing, step, stepMs, speed]);

  return (
    <div className="transport">
      <StepButtons step={step} last={last} onGo={(wanted) => onGo(wanted, false)}>
        <Button
          ref={playRef}
          label={playing ? words.pause : words.play}
          icon={playing ? 'pause' : 'play'}
          guarded
          iconOnly
          tone="primary"
          disabled={last === 0}
          onClick={() => onGo(step === last ? 0 : step, !playing)}
        />
      </StepButtons>
      <div className="transport-track">
        <input
          type="range"
          aria-label={words.position}
          aria-valuetext={words.stepOf(step, last)}
          min={0}
          max={last}
          value={step}
          onChange={(event) => onGo(event.target.valueAsNumber, false)}
        />
        <div className="transport-marks">
          {marks.map((mark) => (
            <i key={mark} style={{ left: `${(100 * mark) / last}%` }} />
          ))}
        </div>
      </div>
      <select
        className="field"
        aria-label={words.speed}
        value={speed}
        onChange={(event) => onSpeed(Number(event.target.value))}
      >
        {SPEEDS.map((option) => (
          <option key={option} value={option}>
            {option}×
          </option>
        ))}
      </select>
    </div>
  );
}
