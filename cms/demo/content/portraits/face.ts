import {
  blend,
  bothSides,
  BRASS,
  darker,
  dot,
  hoop,
  INK,
  lighter,
  line,
  moved,
  PAPER,
  shaded,
  shape,
  times,
  within,
} from './pen.ts'

export interface Face {
  skin: string
  hairColour: string
  /** 0 is a tapered chin, 20 a square one. */
  jaw: number
  /** How far the features sit from the middle, which turns the head. */
  turn: number
  eyes: 'open' | 'closed'
  mouth: 'smile' | 'grin'
  /** Half the width of the nose. */
  nose: number
  lipstick?: string
  beard?: 'full' | 'stubble'
  glasses?: string
  earrings?: 'hoops' | 'pearls'
  freckles?: boolean
  laughLines?: boolean
}

function outline(jaw: number): string {
  const right = `C522 440 ${506 + jaw} 488 ${462 + jaw} 528Q${430 + jaw / 2} 557 400 557`
  const left = `Q${370 - jaw / 2} 557 ${338 - jaw} 528C${294 - jaw} 488 278 440 278 370`
  return `M278 370C278 270 330 222 400 222S522 270 522 370${right}${left}Z`
}

function eyes({ eyes, skin, hairColour, lipstick, turn }: Face): string {
  const brow = line('M320 356Q343 340 372 350', darker(hairColour, 0.3), lipstick ? 6.5 : 10)
  const lid = shape('M320 388Q344 356 376 386Q348 400 320 388Z', shaded(skin), 0.4)
  if (eyes === 'closed') {
    const lashes = lipstick ? line('M327 395l-8 7M338 401l-5 9M351 402l-1 9', INK, 3) : ''
    return bothSides(brow, lid, line('M322 389Q346 412 374 391', INK, 5), lashes)
  }
  const almond = 'M324 393Q334 377 349 377T373 394Q350 405 324 393Z'
  const iris = (x: number): string =>
    dot(x, 388, 12.5, '#38231b') + dot(x, 388, 6.5, INK) + dot(x - 4, 385, 3, PAPER)
  const mirrored = 'M476 393Q466 377 451 377T427 394Q450 405 476 393Z'
  return (
    bothSides(brow, lid, shape(almond, '#f8f0e4')) +
    within('eyes', almond + mirrored, iris(350 - turn / 8), iris(450 - turn / 8)) +
    bothSides(
      line('M322 393Q334 376 349 376T374 393', INK, 5),
      lipstick ? line('M326 389l-10-4', INK, 4) : '',
    )
  )
}

function nose({ skin, nose }: Face): string {
  const shade = shaded(skin, 0.3)
  return (
    shape(
      `M406 388Q410 420 ${400 + nose} 442Q${404 + nose} 458 400 461Q414 448 406 388Z`,
      shade,
      0.55,
    ) +
    line(
      `M${400 - nose} 449q3 8 ${nose - 10} 7q10 8 20 0q${nose - 13} 1 ${nose - 10}-7`,
      shaded(skin, 0.45),
      4,
    )
  )
}

function mouth({ mouth, skin, lipstick }: Face): string {
  const lips = lipstick ?? darker(blend(skin, '#b5504a', 0.5), 0.12)
  if (mouth === 'grin') {
    return (
      shape('M355 483Q382 478 392 479l8 2 8-2Q418 478 445 483Q432 522 400 522T355 483Z', lips) +
      shape('M361 486Q400 492 439 486Q426 510 400 510T361 486Z', '#43191a') +
      shape('M364 486Q400 491 436 486Q428 502 400 502T364 486Z', '#fbf5ea')
    )
  }
  return (
    shape('M361 486Q382 484 391 480l9 3 9-3Q418 484 439 486Q424 514 400 514T361 486Z', lips) +
    line('M359 485Q400 506 441 485', darker(lips, 0.5), 3.5) +
    line('M392 506h14', PAPER, 3, 0.25)
  )
}

function beard({ beard, hairColour, turn }: Face): string {
  if (!beard) return ''
  const x = 400 + turn
  const cheeks = `M277 390Q292 400 298 436Q312 478 ${x - 54} 476Q${x - 30} 460 ${x} 467Q${x + 30} 460 ${x + 54} 476Q488 478 502 436Q508 400 523 390`
  if (beard === 'stubble') {
    return shape(`${cheeks}C526 490 474 558 400 558S274 490 277 390Z`, hairColour, 0.24)
  }
  return (
    shape(`${cheeks}C534 510 484 596 ${x} 596C316 596 266 510 277 390Z`, hairColour) +
    line(
      `M${x - 40} 544l6 20M${x} 550v24M${x + 40} 544l-6 20M312 500l12 24M490 500l-12 24`,
      blend(hairColour, '#8a7a70', 0.45),
      3.5,
    )
  )
}

function ears({ skin, earrings }: Face): string {
  return bothSides(
    shape('M284 380C252 358 250 430 288 444Z', shaded(skin, 0.1)),
    line('M276 392q-9 6 1 26', shaded(skin, 0.35), 4),
    earrings === 'hoops' ? hoop(272, 468, 31, BRASS, 7) : '',
    earrings === 'pearls' ? dot(276, 444, 11, PAPER) : '',
  )
}

export function drawFace(face: Face): string {
  const { skin, jaw, turn, glasses } = face
  const freckles = times(9, (n) =>
    dot(322 + n * 6.5, 424 + ((n * 7) % 4) * 6, 2.2, shaded(skin, 0.4), 0.6),
  )
  const laughLines = 'M314 394l-11-2M315 402l-9 6M332 413q16 7 32 0M364 456q-18 12-21 32'
  return (
    ears(face) +
    shape(outline(jaw), skin) +
    within(
      'face',
      outline(jaw),
      shape('M450 210C520 330 510 480 404 562H560V210Z', shaded(skin), 0.42),
      moved(`translate(${turn})`, bothSides(dot(330, 446, 29, '#cf5a4c', 0.17))),
    ) +
    beard(face) +
    moved(
      `translate(${turn})`,
      face.freckles ? bothSides(freckles) : '',
      face.laughLines ? bothSides(line(laughLines, shaded(skin, 0.4), 3, 0.55)) : '',
      eyes(face),
      line('M397 404v28', lighter(skin, 0.3), 6, 0.5),
      nose(face),
      mouth(face),
      glasses
        ? bothSides(
            hoop(347, 392, 41, glasses, 5.5),
            line('M388 386q6-6 12-6M306 384l-16-5', glasses, 5.5),
          )
        : '',
    )
  )
}
