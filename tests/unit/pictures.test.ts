import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { shrinkPicture } from '../../cms/adapters/pictures/shrink-picture.ts'
import { plainJpeg } from '../support/photo-files.ts'
import { scratchFolder } from '../support/scratch.ts'

test('whoever sends many pictures delays the next person by one', async () => {
  const file = join(scratchFolder(), 'photo')
  writeFileSync(file, (await plainJpeg(80, 60)).buffer)
  const task = { file, longestSide: 40, quality: 80, maxMegapixels: 1, maxMegabytes: 350 }
  const finished: string[] = []
  await Promise.all(
    ['many', 'many', 'many', 'one'].map(async (sender) => {
      const outcome = await shrinkPicture(task, sender)
      expect(await sharp(outcome['webp']).metadata()).toMatchObject({ width: 40, height: 30 })
      finished.push(sender)
    }),
  )
  expect(finished).toEqual(['many', 'one', 'many', 'many'])
})
