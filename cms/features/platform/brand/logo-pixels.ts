import { wcagContrast } from 'culori'
import type { LogoTone } from '../../../domain/site/logo.ts'
import { INK, PAPER } from '../../../domain/site/palette.ts'

/** Four bytes to a pixel: red, green, blue and opacity. */
export interface Pixels {
  data: Buffer
  width: number
  height: number
}

/** A JPEG's white is never quite white, and fades into the drawing. */
const [WHITE, NOT_WHITE] = [240, 190]
const SAMPLES = 4000

const whiteness = ({ data }: Pixels, pixel: number): number =>
  Math.min(data[pixel * 4]!, data[pixel * 4 + 1]!, data[pixel * 4 + 2]!)

/** A logo that was saved on white would stand in a white box on the shop's paper. */
export function clearWhiteGround(picture: Pixels): void {
  const { data, width, height } = picture
  const corners = [0, width - 1, width * (height - 1), width * height - 1]
  if (corners.some((at) => data[at * 4 + 3]! < 255 || whiteness(picture, at) < WHITE)) return
  for (let pixel = 0; pixel < width * height; pixel++) {
    const share = (WHITE - whiteness(picture, pixel)) / (WHITE - NOT_WHITE)
    data[pixel * 4 + 3]! *= Math.min(Math.max(share, 0), 1)
  }
}

/** The solid pixels near a clear one. They are what meets the ground. */
function outlineOf({ data, width, height }: Pixels): number[] {
  const isClear = (pixel: number): boolean => (data[pixel * 4 + 3] ?? 255) < 64
  const outline: number[] = []
  for (let pixel = 0; pixel < width * height; pixel++) {
    const around = [pixel - 3, pixel + 3, pixel - 3 * width, pixel + 3 * width]
    if (data[pixel * 4 + 3]! > 200 && around.some(isClear)) outline.push(pixel)
  }
  return outline
}

export function toneOf(logo: Pixels): LogoTone {
  const outline = outlineOf(logo)
  const step = Math.ceil(outline.length / SAMPLES)
  const colours = outline
    .filter((_, at) => at % step === 0)
    .map((pixel) => `#${logo.data.toString('hex', pixel * 4, pixel * 4 + 3)}`)
  const shareLostOn = (ground: string, contrast: number): number =>
    colours.filter((colour) => wcagContrast(colour, ground) < contrast).length / colours.length

  const [onDark, onPaper] = [shareLostOn(INK, 3), shareLostOn(PAPER, 1.5)]
  if (onDark > 0.15) return onPaper > 0.1 ? 'mixed' : 'dark'
  return onPaper > 0.4 ? 'light' : 'any'
}
