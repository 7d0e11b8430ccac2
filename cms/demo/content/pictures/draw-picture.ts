import sharp from 'sharp'

/** A scene of 1600 by 1200, as a WebP. Pages crop it, so what matters is in its middle. */
export function drawPicture(scene: () => string): Promise<Buffer> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1600" height="1200" stroke-linecap="round" stroke-linejoin="round">${scene()}</svg>`
  // The shop encodes it again, so this takes the quickest way.
  return sharp(Buffer.from(svg)).webp({ quality: 96, effort: 0 }).toBuffer()
}
