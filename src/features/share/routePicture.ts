// A route as a PNG. The page lays the boards out, and this copies them to a canvas under a heading.

/** A forum shows the picture this wide. It is drawn at twice that, to be sharp. */
const WIDTH = 600;
const MARGIN = 16;
/** Safari on a phone refuses a larger canvas. */
const MOST_PIXELS = 16_000_000;

/** The styles that draw a board. An SVG used as an image cannot see the page's style sheets, so it must carry them. */
const DRAWING_STYLES =
  'fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap stroke-linejoin paint-order stop-color opacity display translate font-family font-size font-weight text-anchor background border-radius'.split(
    ' ',
  );

async function imageOf(svg: SVGSVGElement): Promise<HTMLImageElement> {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll<SVGElement>('*')];
  for (const [index, original] of [svg, ...svg.querySelectorAll('*')].entries()) {
    const style = getComputedStyle(original);
    for (const name of DRAWING_STYLES) copies[index].style.setProperty(name, style.getPropertyValue(name));
  }
  copy.setAttribute('width', String(svg.clientWidth));
  copy.setAttribute('height', String(svg.clientHeight));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

/** Writes an element's text where the page has put it, character by character, and so with the page's line breaks. */
function copyText(pen: CanvasRenderingContext2D, element: Element): void {
  const { fontWeight, fontSize, fontFamily, color } = getComputedStyle(element);
  Object.assign(pen, { font: `${fontWeight} ${fontSize} ${fontFamily}`, fillStyle: color });
  const range = document.createRange();
  for (const text of element.childNodes) {
    for (const { 0: character, index } of (text.textContent ?? '').matchAll(/./gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + character.length);
      const { left, top } = range.getBoundingClientRect();
      pen.fillText(character, left, top + pen.measureText(character).fontBoundingBoxAscent);
    }
  }
}

/** `proof` holds headings and paragraphs of plain text, and `RouteBoards`. */
export async function pictureOf(proof: HTMLElement): Promise<Blob> {
  await document.fonts.ready;
  const boards = [...proof.querySelectorAll<SVGSVGElement>('li svg:not(svg svg)')];
  const images = await Promise.all(boards.map(imageOf));
  const page = proof.getBoundingClientRect();
  const height = page.height + 2 * MARGIN;
  const density = Math.min(2, Math.sqrt(MOST_PIXELS / WIDTH / height));
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH * density, height: height * density });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('The browser gave no canvas');
  pen.fillStyle = getComputedStyle(proof).backgroundColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(density, density);
  pen.translate(MARGIN - page.left, MARGIN - page.top);

  for (const card of proof.querySelectorAll('[data-position]')) {
    const { backgroundColor, borderTopColor } = getComputedStyle(card);
    const box = card.getBoundingClientRect();
    Object.assign(pen, { fillStyle: backgroundColor, strokeStyle: borderTopColor });
    pen.beginPath();
    pen.roundRect(box.left, box.top, box.width, box.height, 10);
    pen.fill();
    pen.stroke();
  }
  for (const [index, board] of boards.entries()) {
    const box = board.getBoundingClientRect();
    pen.drawImage(images[index], box.left, box.top, box.width, box.height);
  }
  for (const element of proof.querySelectorAll('h2, h3, p, li > b, li > span')) copyText(pen, element);

  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!picture) throw new Error('The canvas gave no picture');
  return picture;
}
