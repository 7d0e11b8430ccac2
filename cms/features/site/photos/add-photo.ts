import { writeFile } from 'node:fs/promises'
import path from 'node:path'
import type { File, PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { PHOTO_LIMITS } from '../../../domain/files/photo.ts'
import { labelledText } from '../../../domain/values/text.ts'
import { parseInput } from '../../../http/endpoint.ts'
import type { Photo } from '../../../payload-types.ts'
import { fromArtist, type Waiting } from '../../platform/publishing/waiting-files.ts'
import { checkedFile } from '../../platform/uploads/checked-file.ts'
import { replaceFile } from '../../platform/uploads/replace-file.ts'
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
  waiting?: Waiting
}

async function fileToStore(req: PayloadRequest, upload: NewPhoto): Promise<File> {
  const prepared = path.join(upload.scratch, 'prepared.webp')
  await writeFile(prepared, await preparePhoto(req, upload.file.path))
  return checkedFile(prepared, { extension: 'webp', mimeType: 'image/webp' })
}

export async function addPhoto(outer: PayloadRequest, upload: NewPhoto): Promise<Photo> {
  const { name, alt } = parseInput(photoFormSchema, upload.data)
  const { waiting } = upload
  const prepared = await fileToStore(outer, upload)
  const file = waiting ? fromArtist(prepared) : prepared
  const fileName = [...path.parse(upload.file.name).name].slice(0, PHOTO_LIMITS.name).join('')
  const data = {
    name: name || fileName,
    alt,
    fictional: upload.fictional,
    waitingFor: waiting?.artistId,
  }

  return saveWithFiles(outer, [{ collection: 'photos', file }], async (req) => {
    const photo = await req.payload.create({ collection: 'photos', data, file, req })
    await waiting?.join(req, photo.id)
    return photo
  })
}

export async function replacePhoto(
  req: PayloadRequest,
  id: string,
  upload: NewPhoto,
): Promise<object> {
  const file = await fileToStore(req, upload)
  return replaceFile(req, { collection: 'photos', id, file, typed: upload.data })
}
