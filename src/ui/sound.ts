export type Sound = 'pour' | 'hop' | 'win';

interface Blip {
  /** In seconds from now. */
  readonly at: number;
  readonly length: number;
  /** In hertz. */
  readonly from: number;
  readonly to: number;
}

const SOUNDS: Record<Sound, readonly Blip[]> = {
  // Glugs that rise in pitch, as a filling vessel's do.
  pour: [0, 1, 2, 3, 4, 5].map((glug) => ({
    at: 0.26 + glug * 0.075,
    length: 0.09,
    from: 240 + glug * 34,
    to: 430 + glug * 60,
  })),
  hop: [
    { at: 0.04, length: 0.13, from: 220, to: 520 },
    { at: 0.4, length: 0.1, from: 620, to: 190 },
  ],
  // A pentatonic run.
  win: [587, 659, 784, 880, 1175].map((pitch, note) => ({
    at: 0.7 + note * 0.11,
    length: 0.6,
    from: pitch,
    to: pitch,
  })),
};

let audio: AudioContext | undefined;

export function playSound(sound: Sound): void {
  audio ??= new AudioContext();
  // A phone suspends it when it is locked, and does not wake it again.
  if (audio.state !== 'running') void audio.resume();
  for (const { at, length, from, to } of SOUNDS[sound]) {
    const start = audio.currentTime + at;
    const tone = new OscillatorNode(audio);
    const volume = new GainNode(audio);
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(0.16, start + 0.012)
      .exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
