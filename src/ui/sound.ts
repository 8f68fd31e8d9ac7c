/** One tone, which slides from one pitch to another. */
interface Blip {
  /** In seconds from now. */
  readonly at: number;
  readonly length: number;
  /** In hertz. */
  readonly from: number;
  readonly to: number;
}

export type Sound = readonly Blip[];

/** A run up a pentatonic scale. */
export const WIN_SOUND: Sound = [587, 659, 784, 880, 1175].map((pitch, note) => ({
  at: 0.7 + note * 0.11,
  length: 0.6,
  from: pitch,
  to: pitch,
}));

let audio: AudioContext | undefined;

export function playSound(sound: Sound): void {
  audio ??= new AudioContext();
  // A phone suspends audio when it is locked, and does not resume it by itself.
  if (audio.state !== 'running') void audio.resume();
  for (const { at, length, from, to } of sound) {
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
