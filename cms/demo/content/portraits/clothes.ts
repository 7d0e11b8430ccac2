import {
  bothSides,
  BRASS,
  darker,
  dot,
  lighter,
  line,
  OXBLOOD,
  PAPER,
  shaded,
  shape,
  times,
  within,
} from './pen.ts'

/** Draws a body dressed in `colour`, over the bare neck. */
type Clothes = (colour: string) => string

/** The shoulders, with a neckline that dips to `depth`. */
function torso(depth: number, width = 62): string {
  const neckline = `M${400 - width} 622C${400 - width} ${depth} ${400 + width} ${depth} ${400 + width} 622`
  return `${neckline}C520 660 610 664 644 740Q684 840 694 1000H106Q116 840 156 740C190 664 280 660 ${400 - width} 622Z`
}

function top(outline: string, colour: string, pattern = ''): string {
  return (
    shape(outline, colour) +
    within('top', outline, pattern, shape('M540 640Q620 800 590 1000H720V640Z', '#57200f', 0.1)) +
    bothSides(line('M226 830Q220 910 226 1000', darker(colour, 0.35), 4, 0.7))
  )
}

export function drawNeck(skin: string): string {
  return (
    shape('M346 500V590Q344 626 300 646V780H500V646Q456 626 454 590V500Z', shaded(skin, 0.06)) +
    shape('M346 500V560Q400 612 454 584V500Z', shaded(skin, 0.3))
  )
}

export const CLOTHES = {
  rollNeck: (colour) =>
    top(torso(640), colour) +
    shape('M338 586Q400 614 462 586L470 654Q400 686 330 654Z', darker(colour, 0.16)) +
    times(8, (n) => line(`M${348 + n * 15} 610v46`, darker(colour, 0.35), 3, 0.6)) +
    line('M326 668Q400 860 474 668', BRASS, 4) +
    dot(400, 778, 17, BRASS),
  shirt: (colour) =>
    top(torso(720), colour) +
    line('M400 700V1000', darker(colour), 4) +
    times(4, (n) => dot(414, 756 + n * 70, 6, PAPER)) +
    bothSides(
      line('M196 722Q290 780 386 744', lighter(colour, 0.4), 3),
      shape('M342 604Q356 668 400 700L348 744Q312 700 308 642Z', lighter(colour, 0.2)),
    ),
  blouse: (colour) =>
    top(torso(770, 84), colour) +
    line('M304 640C312 790 488 790 496 640', OXBLOOD, 7) +
    times(11, (n) => {
      const angle = ((n - 5) * 16 * Math.PI) / 180
      return dot(
        400 + 124 * Math.sin(angle),
        650 + 132 * Math.cos(angle),
        n % 2 ? 6 : 10,
        n % 2 ? BRASS : OXBLOOD,
      )
    }),
  stripes: (colour) =>
    top(
      torso(690),
      PAPER,
      times(9, (n) =>
        line(`M90 ${664 + n * 42}Q400 ${716 + n * 42} 710 ${664 + n * 42}`, colour, 16),
      ),
    ),
  cardigan: (colour) =>
    top(torso(716), colour, shape('M330 620L400 900 470 620Z', PAPER)) +
    line('M332 630L400 890 468 630M400 890V1000', darker(colour, 0.2), 20) +
    dot(400, 900, 8, BRASS) +
    dot(400, 962, 8, BRASS) +
    times(9, (n) => dot(352 + n * 12, 668 - (n - 4) ** 2 * 2.6, 6.5, lighter(BRASS, 0.6))),
  jacket: (colour) =>
    top(torso(700), colour, shape('M336 620L352 1000H448L464 620Z', PAPER)) +
    bothSides(
      shape('M340 610Q336 760 366 920L268 770 302 748 266 712Z', lighter(colour, 0.13)),
      dot(290, 772, 5, BRASS),
    ),
  hoodie: (colour) =>
    top(torso(690), colour) +
    bothSides(
      shape(
        'M344 580C290 574 250 610 258 654Q300 730 402 726V690Q346 660 344 580Z',
        darker(colour, 0.2),
      ),
      line('M366 722Q360 790 366 840', PAPER, 7),
      line('M366 840v16', BRASS, 9),
    ),
} satisfies Record<string, Clothes>
