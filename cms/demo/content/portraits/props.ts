import {
  bothSides,
  BRASS,
  darker,
  dot,
  hoop,
  INK,
  lighter,
  line,
  moved,
  OXBLOOD,
  PAPER,
  shape,
  times,
} from './pen.ts'

const EBONY = '#3a2722'

/** A stringed instrument across the chest. `body` is drawn upright, about the end of the neck. */
function fretted(body: string, headColour: string): string {
  return moved(
    'translate(478 900) rotate(27)',
    body,
    shape('M-24 10L-19-330H19L24 10Z', EBONY),
    times(11, (n) => line(`M-20 ${-310 + n * (36 - n * 0.6)}h40`, BRASS, 2.5)),
    times(3, (n) => line(`M-42 ${-358 - n * 27}h84`, lighter(BRASS, 0.4), 12)),
    shape('M-19-328L-30-346V-432Q0-446 30-432V-346L19-328Z', headColour),
    times(3, (n) => dot(-15, -358 - n * 27, 4, PAPER) + dot(15, -358 - n * 27, 4, PAPER)),
    times(4, (n) => line(`M${-12 + n * 8}-334L${-16.5 + n * 11} 240`, PAPER, 1.4, 0.8)),
  )
}

function guitar(wood: string): string {
  const body =
    'M0-70C80-76 128-44 122 30C118 80 100 100 150 190V330H-150V190C-100 100-118 80-122 30C-128-44-80-76 0-70Z'
  return fretted(
    shape(body, wood) +
      line(body, darker(wood, 0.45), 8) +
      dot(0, 48, 42, INK) +
      hoop(0, 48, 53, OXBLOOD, 6),
    darker(wood, 0.35),
  )
}

const ELECTRIC =
  'M-24-10C-60-10-56-90-88-92C-130-80-124 20-100 70Q-96 120-150 200V330H150V200Q96 120 104 80C126 30 124-44 92-54C62-50 66 0 24-4Z'
const FIDDLE =
  'M0-110C60-114 92-76 82-30L90-14C56-4 56 46 94 58C130 150 70 186 0 186S-130 150-94 58C-56 46-56-4-90-14L-82-30C-92-76-60-114 0-110Z'

/** What each artist is pictured with. */
export const PROPS = {
  guitar: guitar('#d9a55c'),
  cedarGuitar: guitar('#b8693a'),
  electricGuitar: fretted(
    shape(ELECTRIC, '#a5332f') +
      shape('M-34 4H50Q84 30 70 100L90 220H-50Z', PAPER) +
      line('M-22 40h44M-22 92h44', INK, 16),
    '#dcb572',
  ),
  banjo: fretted(
    dot(0, 80, 132, BRASS) +
      dot(0, 80, 116, PAPER) +
      times(18, (n) => moved(`rotate(${n * 20} 0 80)`, line('M0-56v16', EBONY, 5))),
    '#8a5a36',
  ),
  fiddle: moved(
    'translate(560 850) rotate(14)',
    line('M-130 170L110-330', EBONY, 6) + line('M-118 174L118-322', PAPER, 3),
    shape(FIDDLE, '#a8532b') + line(FIDDLE, '#5e2b1b', 6),
    line('M-36 14c-18-4 2 66-20 62M36 14c18-4-2 66 20 62', INK, 5),
    line('M-24-262h48M-24-284h48', EBONY, 10),
    line('M0-240v-62', '#a8532b', 22) +
      dot(0, -316, 20, '#a8532b') +
      hoop(0, -316, 9, '#5e2b1b', 4),
    shape('M-11-244H11L19 10H-19ZM-19 92H19L8 176H-8Z', INK),
    line('M-22 56h44', lighter(BRASS), 6),
    times(4, (n) => line(`M${-6 + n * 4}-244L${-13.5 + n * 9} 96`, PAPER, 1.3, 0.85)),
  ),
  microphone: moved(
    'translate(590 660) rotate(-10)',
    line('M0 90V380', INK, 14),
    line('M-62 0V20C-62 110 62 110 62 20V0', INK, 9),
    line('M0-44V26', BRASS, 92),
    shape('M18-86Q46-74 46-44V26Q46 58 18 68Z', darker(BRASS), 0.6),
    times(7, (n) => line(`M-32 ${-58 + n * 16}h22m20 0h22`, EBONY, 6)),
    dot(-58, 2, 10, lighter(BRASS)) + dot(58, 2, 10, lighter(BRASS)),
  ),
  trumpet: moved(
    'translate(560 850) rotate(18)',
    line('M0-60V96c0 50 62 50 62 0V-50c0-44-32-44-32 0V190', darker(BRASS, 0.15), 15),
    shape('M-9-40C-10-150-22-206-72-236H72C22-206 10-150 9-40Z', BRASS),
    line('M-4-90Q-8-180-34-216', PAPER, 5, 0.5),
    shape('M-76-236a76 17 0 0 1 152 0a76 17 0 0 1-152 0Z', lighter(BRASS, 0.35)),
    shape('M-58-236a58 10 0 0 1 116 0a58 10 0 0 1-116 0Z', darker(BRASS, 0.4)),
    times(
      3,
      (n) => line(`M-14 ${n * 30}H72`, BRASS, 20) + line(`M-22 ${n * 30}h-18m0-7v14`, PAPER, 7),
    ),
  ),
  headphones: bothSides(
    line('M338 584Q296 590 304 650', INK, 15),
    moved(
      'rotate(-30 332 676)',
      line('M340 656v40', INK, 62),
      line('M320 660v32', OXBLOOD, 44),
      dot(316, 676, 8, BRASS),
    ),
  ),
  piano: moved(
    'rotate(-5 400 900)',
    shape('M-100 846H900V1080H-100Z', INK) + line('M-100 876H900', OXBLOOD, 8),
    times(21, (n) => shape(`M${-124 + n * 50} 882h47v190h-47Z`, PAPER)),
    times(21, (n) => ([2, 6].includes(n % 7) ? '' : shape(`M${-90 + n * 50} 880h29v76h-29Z`, INK))),
  ),
} satisfies Record<string, string>
