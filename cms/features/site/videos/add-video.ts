import path from 'node:path'
import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { convertVideo, VideoProblem } from '../../../adapters/video.ts'
import { VIDEO_FILE_MESSAGES, VIDEO_LIMITS } from '../../../domain/files/video.ts'
import { labelledText } from '../../../domain/values/text.ts'
import { parseInput } from '../../../http/endpoint.ts'
import type { Video } from '../../../payload-types.ts'
import { checkedFile, FileRefusal } from '../../platform/uploads/checked-file.ts'
import { saveWithFiles } from '../../platform/uploads/save-with-files.ts'
import type { Upload } from '../../platform/uploads/upload-endpoints.ts'
import { addPhoto } from '../photos/add-photo.ts'

const videoFormSchema = z.object({ name: z.nullish(labelledText('Name', VIDEO_LIMITS.name)) })

/** The still joins the photos, which gives it their sizes and lets staff choose another. */
export async function addVideo(outer: PayloadRequest, upload: Upload): Promise<Video> {
  const { scratch } = upload
  const fileName = [...path.parse(upload.file.name).name].slice(0, VIDEO_LIMITS.name).join('')
  const name = parseInput(videoFormSchema, upload.data).name || fileName
  const made = { video: path.join(scratch, 'playable.mp4'), still: path.join(scratch, 'still.jpg') }
  await convertVideo(upload.file.path, made).catch((error: unknown) => {
    throw error instanceof VideoProblem
      ? new FileRefusal([VIDEO_FILE_MESSAGES[error.fault]])
      : error
  })
  const file = await checkedFile(made.video, { extension: 'mp4', mimeType: 'video/mp4' })
  const still = { path: made.still, name: `Still from ${name.replaceAll('/', ' ')}.jpg` }
  const { id: poster } = await addPhoto(outer, { file: still, data: {}, scratch })
  try {
    return await saveWithFiles(outer, [{ collection: 'videos', file }], (req) =>
      req.payload.create({ collection: 'videos', data: { name, poster }, file, depth: 0, req }),
    )
  } catch (error) {
    await Promise.allSettled([outer.payload.delete({ collection: 'photos', id: poster })])
    throw error
  }
}
