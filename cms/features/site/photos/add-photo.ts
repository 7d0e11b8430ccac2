import { writeFile } from 'node:fs/promises'
import path from 'node:path'
import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { PHOTO_LIMITS } from '../../../domain/files/photo.ts'
import { labelledText } from '../../../domain/values/text.ts'
import { parseInput } from '../../../http/endpoint.ts'
import type { Photo } from '../../../payload-types.ts'
import { checkedFile } from '../../platform/uploads/checked-file.ts'
import { saveWithFiles } from '../../platform/uploads/save-with-files.ts'
import { preparePhoto } from './prepare-photo.ts'

const photoFormSchema = z.object({
  name: z.nullish(labelledText('Name', PHOTO_LIMITS.name)),
  alt: z.nullish(labelledText('Description', PHOTO_LIMITS.alt)),
})

interface NewPhoto {
  file: { path: string; name: string }
  data: Record<string, unknown>
  scratch: string
  fictional?: boolean
}

export async function addPhoto(outer: PayloadRequest, upload: NewPhoto): Promise<Photo> {
  const { name, alt } = parseInput(photoFormSchema, upload.data)
  const prepared = path.join(upload.scratch, 'prepared.webp')
  await writeFile(prepared, await preparePhoto(outer, upload.file.path))
  const file = await checkedFile(prepared, { extension: 'webp', mimeType: 'image/webp' })
  const fileName = [...path.parse(upload.file.name).name].slice(0, PHOTO_LIMITS.name).join('')
  const data = { name: name || fileName, alt, fictional: upload.fictional }

  return saveWithFiles(outer, [{ collection: 'photos', file }], (req) =>
    req.payload.create({ collection: 'photos', data, file, req }),
  )
}
