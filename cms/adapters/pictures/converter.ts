// The program that `shrinkPicture` runs. It writes an upright WebP, without the camera's notes, to
// its standard output.
import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { constants, getPriority, setPriority } from 'node:os'
import { Worker } from 'node:worker_threads'
import sharp from 'sharp'
import { PICTURE_FAULTS, type PictureTask } from './shrink-picture.ts'

const FORMATS = ['jpeg', 'png', 'webp', 'heif', 'gif', 'tiff']

/** It watches from a thread of its own, because a decoder can keep the main one busy. */
async function endBeyond(megabytes: number): Promise<void> {
  const watch = `setInterval(() => {
    if (process.memoryUsage.rss() > ${megabytes * 1_048_576}) process.kill(process.pid, 'SIGKILL')
  }, 5)`
  const watcher = new Worker(watch, { eval: true })
  await once(watcher, 'online')
  watcher.unref()
}

/** From memory, because an SVG that is read from a folder may draw the files beside it. */
async function drawSvg({ file, longestSide }: PictureTask): Promise<void> {
  const webp = await sharp(await readFile(file), { limitInputPixels: false })
    .resize(longestSide, longestSide, { fit: 'inside' })
    .webp({ lossless: true })
    .toBuffer()
  process.stdout.write(webp)
}

async function convert(task: PictureTask): Promise<void> {
  const { file, longestSide, quality, isDrawing = false, maxMegapixels } = task
  const found = await sharp(file, { limitInputPixels: false }).metadata()
  if (isDrawing && found.format === 'svg') return drawSvg(task)
  if (!FORMATS.includes(found.format)) process.exit(PICTURE_FAULTS.unreadable)
  if (found.width * found.height > maxMegapixels * 1e6) process.exit(PICTURE_FAULTS.tooManyPixels)

  // The prebuilt sharp can describe a phone's HEIC but not decode it.
  const heic = found.compression === 'hevc' && (await import('./decode-heic.ts'))
  const source = heic ? await heic.decodeHeic(file, longestSide, found.icc) : file
  const webp = await sharp(source, { failOn: 'error' })
    .autoOrient()
    .resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality, lossless: isDrawing })
    .toBuffer()
  process.stdout.write(webp)
}

const task = JSON.parse(String(process.argv[2])) as PictureTask
await endBeyond(task.maxMegabytes)
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL))
sharp.cache(false)
sharp.concurrency(1)
await convert(task).catch(() => process.exit(PICTURE_FAULTS.unreadable))
