import sharp from 'sharp'
import { CLOTHES, drawNeck } from './clothes.ts'
import { drawFace, type Face } from './face.ts'
import { HAIR } from './hair.ts'
import { darker, dot, hoop, lighter, line, moved, PAPER, shape, times } from './pen.ts'
import { PROPS } from './props.ts'

export interface Sitter extends Face {
  backdrop: string
  /** Degrees that the head leans. */
  tilt: number
  hair: keyof typeof HAIR
  clothes: [keyof typeof CLOTHES, string]
  prop: keyof typeof PROPS
}

/** Every artist sits before a record, as on a sleeve. */
function backdrop(colour: string): string {
  return (
    shape('M-100 0H900V1000H-100Z', lighter(colour, 0.62)) +
    dot(400, 460, 352, colour) +
    times(9, (n) => hoop(400, 460, 332 - n * 17, darker(colour, 0.07), 2)) +
    line('M102 357A315 315 0 0 1 197 219M145 340A281 281 0 0 1 200 262', PAPER, 4, 0.45)
  )
}

/** An illustrated portrait, as a JPEG. */
export function drawPortrait(sitter: Sitter): Promise<Buffer> {
  const hair: { back?: string; front: string } = HAIR[sitter.hair](sitter.hairColour)
  const [clothes, colour] = sitter.clothes
  const lean = `translate(0 12) rotate(${sitter.tilt} 400 540)`
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-70 50 940 940" width="880" height="880" stroke-linecap="round" stroke-linejoin="round">
    ${backdrop(sitter.backdrop)}
    ${moved(lean, hair.back ?? '')}
    ${drawNeck(sitter.skin)}
    ${CLOTHES[clothes](colour)}
    ${moved(lean, drawFace(sitter), hair.front)}
    ${PROPS[sitter.prop]}
  </svg>`
  return sharp(Buffer.from(svg)).jpeg({ quality: 94, chromaSubsampling: '4:4:4' }).toBuffer()
}
