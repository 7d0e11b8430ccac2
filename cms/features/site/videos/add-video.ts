import path from 'node:path'
import type { File, PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { convertVideo, VideoProblem } from '../../../adapters/video.ts'
import { VIDEO_FILE_MESSAGES, VIDEO_LIMITS } from '../../../domain/files/video.ts'
import { labelledText } from '../../../domain/values/text.ts'
import { parseInput } from '../../../http/endpoint.ts'
import type { Video } from '../../../payload-types.ts'
import { checkedFile, FileRefusal } from '../../platform/uploads/checked-file.ts'
import { replaceFile } from '../../platform/uploads/replace-file.ts'
import { saveWithFiles } from '../../platform/uploads/save-with-files.ts'
import type { Upload } from '../../platform/uploads/upload-endpoints.ts'
import { addPhoto } from '../photos/add-photo.ts'

const videoFormSchema = z.object({ name: z.nullish(labelledText('Name', VIDEO_LIMITS.name)) })

async function convert(upload: Upload): Promise<{ file: File; stillPath: string }> {
  const { scratch } = upload
  const made = { video: path.join(scratch, 'playable.mp4'), still: path.join(scratch, 'still.jpg') }
  await convertVideo(upload.file.path, made).catch((error: unknown) => {
    throw error instanceof VideoProblem
      ? new FileRefusal([VIDEO_FILE_MESSAGES[error.fault]])
      : error
  })
  const file = await checkedFile(made.video, { extension: 'mp4', mimeType: 'video/mp4' })
  return { file, stillPath: made.still }
}

/** The picture before it plays stays, since staff may have chosen it. */
export async function replaceVideo(
  req: PayloadRequest,
  id: string,
  upload: Upload,
): Promise<object> {
  const { file } = await convert(upload)
  return replaceFile(req, { collection: 'videos', id, file, typed: upload.data })
}

/** The still joins the photos, which gives it their sizes and lets staff choose another. */
export async function addVideo(outer: PayloadRequest, upload: Upload): Promise<Video> {
  const { scratch } = upload
  const fileName = [...path.parse(upload.file.name).name].slice(0, VIDEO_LIMITS.name).join('')
  const name = parseInput(videoFormSchema, upload.data).name || fileName
  const { file, stillPath } = await convert(upload)
  const still = { path: stillPath, name: `Still from ${name.replaceAll('/', ' ')}.jpg` }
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
