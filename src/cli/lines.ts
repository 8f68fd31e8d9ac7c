import { encodingOf } from '../core/text';

/** Lines that are not blank, as they arrive. Each is cut off at `longest` characters, so none can fill the memory. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>, longest: number): AsyncGenerator<string> {
  let unfinished = '';
  for await (const text of decoded(chunks)) {
    const [first, ...others] = text.split(/[\r\n]/);
    const lines = [unfinished.length < longest ? (unfinished + first).slice(0, longest) : unfinished, ...others];
    unfinished = lines.pop() ?? '';
    yield* lines.filter((line) => line.trim() !== '');
  }
  if (unfinished.trim() !== '') yield unfinished;
}

async function* decoded(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    yield decoder.decode(chunk, { stream: true });
  }
  yield decoder?.decode() ?? '';
}
