import { pick, seededRandom } from '../music/random.ts'
import {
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
  within,
} from '../portraits/pen.ts'
import {
  box,
  child,
  couple,
  fir,
  glow,
  LAMPLIGHT,
  rain,
  scatter,
  sky,
  umbrella,
} from './scenery.ts'

function shopWindow(x: number): string {
  const random = seededRandom(`books ${x}`)
  const shelf = (row: number): string =>
    times(12, (n) => {
      const height = 68 + random() * 36
      const colour = pick(random, [OXBLOOD, '#2f5d62', '#b8483e', PAPER, '#3d4a6b', '#a9742f'])
      return box(x + 14 + n * 29, 545 + row * 135 - height, 25, height, colour)
    }) + box(x, 545 + row * 135, 372, 12, '#6b4226')
  return box(x - 14, 396, 400, 452, '#173235') + box(x, 410, 372, 424, LAMPLIGHT) + times(3, shelf)
}

function bookshop(): string {
  const awning = times(16, (n) =>
    shape(`M${160 + n * 80} 250h80v90a40 34 0 0 1 -80 0Z`, n % 2 ? PAPER : OXBLOOD),
  )
  return [
    sky(1000, '#27304a', '#46506b'),
    scatter('bricks', 110, (x, y) => box(x, Math.round(y / 34) * 34, 70, 24, '#5b6280', 0.3)),
    box(170, 130, 1260, 870, '#23474a'),
    box(140, 110, 1320, 30, '#173235'),
    shape('M800 222q-44 -24 -90 -8v-50q46 -16 90 8q44 -24 90 -8v50q-46 -16 -90 8Z', BRASS),
    line('M800 174v46M330 194H660M940 194H1270', darker(BRASS), 5),
    shopWindow(220),
    shopWindow(1008),
    shape('M644 1000V540a156 140 0 0 1 312 0V1000Z', '#e8b866'),
    glow(800, 640, 330),
    awning,
    box(0, 1000, 1600, 200, '#20263b'),
    box(610, 984, 380, 30, '#8a8592'),
    times(21, (n) => {
      const [x, row] = [406 + (n % 3) * 394, Math.floor(n / 3)]
      return line(
        `M${x - 150 + row * 15 + (row % 2) * 22} ${1040 + row * 23}h${270 - row * 30}`,
        LAMPLIGHT,
        8,
        0.42 - row * 0.05,
      )
    }),
    couple(800, 980, 0.98),
    // It is rolled up, and held behind a back.
    shape('M752 800l-22 16l-22 132l8 2l46 -124Z', '#a63a38'),
    line('M746 808l8 -30q6 -18 20 -10', INK, 6),
    rain(420, (x, y) => x > 630 && x < 980 && y > 330 && y < 990),
  ].join('')
}

function blossom(x: number, y: number, seed: string): string {
  const random = seededRandom(seed)
  const crown = times(70, () => {
    const [angle, reach] = [random() * 6.28, Math.sqrt(random())]
    const colour = pick(random, ['#e9a9a0', '#f3c9bd', '#d98b88', '#fbe4d8'])
    return dot(
      Math.cos(angle) * reach * 290,
      -560 + Math.sin(angle) * reach * 210,
      36 + random() * 44,
      colour,
      0.92,
    )
  })
  const trunk = line(
    'M0 0Q14 -220 -6 -420M4 -250Q-70 -330 -130 -440M2 -300Q80 -350 130 -470',
    '#54372e',
    30,
  )
  return moved(`translate(${x} ${y})`, trunk, crown)
}

function spring(): string {
  return [
    sky(800, '#b9cfcb', '#f8ecd6'),
    glow(800, 560, 520, '#ffffff'),
    shape('M0 720Q300 600 700 720T1600 660V1200H0Z', '#b3c0a0'),
    shape('M0 830Q420 730 820 790T1600 780V1200H0Z', '#8ba582'),
    shape('M0 1000Q600 880 1600 990V1200H0Z', '#6c8c6c'),
    shape('M790 786Q700 900 380 1200H1220Q900 930 850 792Z', '#efdfc2'),
    blossom(220, 930, 'left'),
    blossom(1390, 900, 'right'),
    scatter('petals', 120, (x, y, chance) =>
      moved(
        `translate(${x} ${y}) rotate(${chance * 360})`,
        shape('M0 0q9 -12 22 0q-9 12 -22 0Z', '#fbe4d8', 0.9),
      ),
    ),
    umbrella('translate(800 560) rotate(-6) scale(1.2)'),
    couple(800, 1040, 1.08),
  ].join('')
}

function cup(x: number, facing: number, colour: string): string {
  return moved(
    `translate(${x} 900) scale(${facing} 1)`,
    hoop(62, -62, 26, colour, 12),
    shape('M-60 -104H60Q62 -10 24 -8H-24Q-62 -10 -60 -104Z', colour),
    line('M-76 -4H76M-54 -82H54', lighter(colour, 0.6), 9),
    line('M-14 -130q-26 -34 0 -62t0 -62M20 -136q-20 -28 0 -52', '#ffffff', 7, 0.75),
  )
}

function kitchen(): string {
  const pane = 'M500 700V340a300 240 0 0 1 600 0V700Z'
  const roofs = times(6, (n) => {
    const [x, top] = [490 + n * 106, 540 + ((n * 47) % 70)]
    return (
      shape(`M${x} 700V${top}l53 -50l53 50V700Z`, n % 2 ? '#8fa7ac' : '#7b949d') +
      box(x + 41, top + 14, 24, 34, LAMPLIGHT)
    )
  })
  const tulips = times(5, (n) =>
    moved(
      `translate(800 780) rotate(${n * 15 - 30})`,
      line('M0 0V-230', '#4f7355', 8),
      shape(
        'M-28 -290l15 16l13 -22l13 22l15 -16q8 74 -28 74t-28 -74Z',
        n % 2 ? '#d9756a' : '#a63a38',
      ),
    ),
  )
  const shelf = (x: number, ...things: string[]): string =>
    moved(`translate(${x} 470)`, ...things, line('M-150 8H150', '#8a5a2f', 16))
  const plate = (x: number, colour: string): string =>
    dot(x, -62, 62, PAPER) + hoop(x, -62, 44, colour, 7)
  return [
    sky(900, '#e6b445', '#f2cd6e'),
    times(20, (n) => box(n * 80 + 20, 0, 40, 900, PAPER, 0.12)),
    within(
      'pane',
      pane,
      box(500, 90, 600, 620, '#d3e2df'),
      glow(950, 330, 260, '#ffffff'),
      dot(950, 330, 58, '#fff6dc'),
      roofs,
    ),
    line(`${pane}M800 100V700M500 400H1100M460 706H1140`, PAPER, 22),
    shelf(240, plate(-68, '#2f5d62'), plate(68, OXBLOOD)),
    shelf(
      1360,
      times(
        3,
        (n) =>
          box(
            -126 + n * 90,
            -120 + n * 22,
            70,
            120 - n * 22,
            ['#2f5d62', PAPER, '#b8483e'][n] ?? PAPER,
          ) + line(`M${-122 + n * 90} ${-126 + n * 22}h62`, '#8a5a2f', 14),
      ),
    ),
    box(0, 860, 1600, 340, PAPER),
    times(14, (n) => shape(`M${n * 120 - 10} 860h60L${n * 168 - 250} 1200h-84Z`, '#b8483e', 0.26)),
    times(4, (n) => box(0, 880 + n * n * 9 + n * 62, 1600, 26 + n * 9, '#b8483e', 0.26)),
    moved(
      'translate(0 60)',
      tulips,
      shape(
        'M756 740H844Q834 780 864 830Q880 900 830 906H770Q720 900 736 830Q766 780 756 740Z',
        '#3d4a6b',
      ),
      cup(570, -1, '#2f5d62'),
      cup(1030, 1, '#a9742f'),
    ),
  ].join('')
}

function snow(): string {
  const window = (x: number): string =>
    glow(x + 45, 625, 130) +
    box(x, 570, 90, 110, LAMPLIGHT) +
    line(`M${x + 45} 570v110M${x} 625h90`, OXBLOOD, 7)
  return [
    sky(820, '#1b2340', '#55628a'),
    glow(1230, 220, 280, PAPER),
    dot(1230, 220, 62, PAPER),
    shape('M0 700Q400 590 800 700T1600 660V1200H0Z', '#8e9ab8'),
    times(9, (n) => fir(40 + n * 192, 770, 0.8 + ((n * 7) % 4) * 0.14, '#34456a')),
    box(920, 280, 56, 150, darker(OXBLOOD)),
    line('M948 250q-34 -40 0 -76t-14 -84', PAPER, 20, 0.2),
    shape('M560 820V520L800 320L1040 520V820Z', OXBLOOD),
    line('M526 540L800 312L1074 540', '#f4f1ee', 40),
    window(600),
    window(910),
    dot(800, 470, 32, LAMPLIGHT),
    shape('M0 830Q500 770 900 800T1600 800V1200H0Z', '#dde1ec'),
    shape('M746 800V650a54 54 0 0 1 108 0V800Z', LAMPLIGHT),
    shape('M746 800H854L1130 1200H470Z', LAMPLIGHT, 0.55),
    fir(190, 1020, 1.9, '#1f3a44'),
    fir(1430, 1060, 2.1, '#1f3a44'),
    moved(
      'translate(900 1090)',
      line('M-90 -190l40 50M-10 -70L-36 -20M10 -70L40 -20', INK, 7),
      shape('M-60 -140H10V-210Q90 -206 86 -130Q80 -66 14 -66T-60 -140Z', '#3d4a6b'),
      dot(-12, -150, 17, '#e3b08c'),
      hoop(-36, -20, 22, INK, 7),
      hoop(46, -20, 22, INK, 7),
    ),
    couple(712, 1090, 0.8),
    scatter('snow', 300, (x, y, chance) =>
      dot(x, y, 2 + chance * 5, '#ffffff', 0.45 + chance * 0.45),
    ),
  ].join('')
}

function shore(): string {
  const gull = (x: number, y: number): string =>
    line(`M${x} ${y}q20 -20 36 4q16 -24 36 -4`, '#54303a', 5)
  return [
    sky(700, '#6f4a63', '#d9756a', '#f9d592'),
    glow(800, 640, 620, '#fff0c4'),
    dot(800, 640, 190, '#fff0c4'),
    line('M150 330h280M250 372h290M1110 250h300M1040 292h220', '#f7c9a6', 20, 0.5),
    gull(1090, 430) + gull(1190, 390) + gull(470, 220),
    shape('M0 702V590Q170 560 420 702ZM1600 702V620Q1440 610 1270 702Z', '#7c4a5c'),
    box(0, 700, 1600, 300, '#4f6f7e'),
    scatter('waves', 50, (x, y) => line(`M${x} ${712 + y / 5}h70`, '#e9a9a0', 4, 0.4)),
    times(9, (n) =>
      line(
        `M${620 - n * 9 + (n % 2) * 44} ${716 + n * 27}h${320 + n * 16}`,
        '#fbe0a6',
        11,
        0.85 - n * 0.07,
      ),
    ),
    shape('M0 960Q400 910 800 950T1600 930V1200H0Z', PAPER),
    shape('M0 984Q400 930 800 970T1600 956V1200H0Z', '#dcb083'),
    shape('M630 1070H950L1040 1200H540Z', '#54303a', 0.16),
    line('M812 830Q850 900 886 926', BRASS, 24),
    couple(730, 1076, 1.05),
    child(920, 1078, 0.56),
    umbrella('translate(1270 990) rotate(32) scale(0.72)'),
  ].join('')
}

/** The story of the example gift, in the order of its song. */
export const SCENES = [bookshop, spring, kitchen, snow, shore]
