import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import sharp, { type JpegOptions } from 'sharp'
import type { TestFile } from './client.ts'

export async function plainJpeg(width: number, height: number, options: JpegOptions = {}) {
  const create = { width, height, channels: 3, background: '#7a2429' } as const
  const buffer = await sharp({ create }).jpeg(options).toBuffer()
  return { name: 'photo.jpg', mimeType: 'image/jpeg', buffer } satisfies TestFile
}

const TILE = 512

type Part = Buffer | string | number[]
const bytes = (parts: Part[]) => Buffer.concat(parts.map((part) => Buffer.from(part)))
const u16 = (...values: number[]) => values.flatMap((value) => [(value >> 8) & 255, value & 255])
const u32 = (...values: number[]) => values.flatMap((value) => u16(value >>> 16, value))
const box = (type: string, ...parts: Part[]) =>
  bytes([u32(8 + bytes(parts).length), type, ...parts])

/** One HEVC picture in one colour, and the box that describes its coding. */
function encodeTile(colour: string, side: number) {
  const folder = mkdtempSync(join(tmpdir(), 'serenade-tile-'))
  const file = join(folder, 'tile.mp4')
  const input = `-v error -f lavfi -i color=${colour}:${side}x${side} -frames:v 1`
  const coding = '-c:v libx265 -preset ultrafast -x265-params log-level=none:info=0'
  execFileSync('ffmpeg', [...`${input} ${coding} -pix_fmt yuv420p`.split(' '), file])
  const movie = readFileSync(file)
  rmSync(folder, { recursive: true })
  function find(type: string) {
    const start = movie.indexOf(type) - 4
    return movie.subarray(start, start + movie.readUInt32BE(start))
  }
  return { coding: find('hvcC'), picture: find('mdat').subarray(8) }
}

interface HeicOptions {
  /** Quarter turns anticlockwise that a viewer must make, as when the phone was held upright. */
  turns?: number
  /** An ICC profile. */
  profile?: Buffer
  /** Of the top row of tiles, and of all the others. */
  colours?: [string, string]
  tile?: number
}

/** A HEIC as phones write it: a grid of tiles, cut to size at the right and the bottom. */
export function tiledHeic(width: number, height: number, options: HeicOptions = {}): TestFile {
  const { turns = 0, profile, colours = ['red', 'blue'], tile = TILE } = options
  const [columns, rows] = [Math.ceil(width / tile), Math.ceil(height / tile)]
  const [top, rest] = colours.map((colour) => encodeTile(colour, tile))
  const grid = bytes([[0, 0, rows - 1, columns - 1], u16(width, height)])
  const items = [
    grid,
    ...Array.from({ length: columns * rows }, (_, at) => (at < columns ? top : rest).picture),
  ]
  const ids = items.map((_, at) => at + 1)
  const tileIds = ids.slice(1)

  const ESSENTIAL = 0x80
  const properties = [
    top.coding,
    box('ispe', u32(0, tile, tile)),
    box('ispe', u32(0, width, height)),
    box('irot', [turns]),
    ...(profile ? [box('colr', 'prof', profile)] : []),
  ]
  const withProperties = (id: number) => {
    const own = [...(profile ? [5] : []), ...(id === 1 ? [3, ESSENTIAL | 4] : [ESSENTIAL | 1, 2])]
    return [...u16(id), own.length, ...own]
  }
  const info = (id: number) =>
    box('infe', [2, 0, 0, id === 1 ? 0 : 1], u16(id, 0), id === 1 ? 'grid' : 'hvc1', [0])

  function header(firstByte: number) {
    let next = firstByte
    const places = items.map(({ length }, at) => {
      next += length
      return [...u16(at + 1, 0, 1), ...u32(next - length, length)]
    })
    return bytes([
      box('ftyp', 'heic', u32(0), 'mif1heic'),
      box(
        'meta',
        u32(0),
        box('hdlr', u32(0, 0), 'pict', u32(0, 0, 0), [0]),
        box('pitm', u32(0), u16(1)),
        box('iinf', u32(0), u16(ids.length), ...ids.map(info)),
        box('iref', u32(0), box('dimg', u16(1, tileIds.length, ...tileIds))),
        box(
          'iprp',
          box('ipco', ...properties),
          box('ipma', u32(0, ids.length), ...ids.map(withProperties)),
        ),
        box('iloc', u32(0), [0x44, 0], u16(ids.length), ...places),
      ),
    ])
  }
  const buffer = bytes([header(header(0).length + 8), box('mdat', ...items)])
  return { name: 'IMG_0001.HEIC', mimeType: 'image/heic', buffer }
}
