import busboy from 'busboy'
import { createWriteStream } from 'node:fs'
import path from 'node:path'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import type { ReadableStream } from 'node:stream/web'
import type { PayloadRequest } from 'payload'
import { MAX_UPLOAD_MEGABYTES, MEGABYTE } from '../../../domain/files/uploads.ts'
import { cleanInput } from '../../../http/clean-input.ts'
import { parseJson } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'

/** A file as it came: nothing that it says of itself has been checked. */
export interface IncomingFile {
  path: string
  name: string
  declaredType: string
  size: number
}

export interface UploadForm {
  file?: IncomingFile
  data: Record<string, unknown>
}

const READ_AT_MOST = (MAX_UPLOAD_MEGABYTES + 10) * MEGABYTE
const CUT_OFF = 'The upload was cut off before its end. Please try again.'

function asData(text: string): UploadForm['data'] {
  const data = cleanInput(parseJson(text))
  if (typeof data !== 'object' || data === null || Array.isArray(data)) {
    throw new Refusal(400, 'The request must be a JSON object.')
  }
  return data as UploadForm['data']
}

/**
 * Reads Payload's upload form (`file` and `_payload`), streaming the file into `folder`. Beyond
 * `keepBytes` it is counted and dropped: a browser shows a refusal only once it has sent it all.
 */
export async function receiveForm(
  req: PayloadRequest,
  folder: string,
  keepBytes: number,
): Promise<UploadForm> {
  const contentType = req.headers.get('content-type') ?? ''
  if (!contentType.startsWith('multipart/form-data') || !req.body) {
    return { data: asData((await req.text?.()) ?? '') }
  }
  if (!contentType.includes('boundary=')) throw new Refusal(400, 'The upload is not a valid form.')

  let file: IncomingFile | undefined
  let json = ''
  let saving: Promise<void> = Promise.resolve()
  let failure: unknown
  const form = busboy({
    headers: { 'content-type': contentType },
    defParamCharset: 'utf8',
    limits: { files: 1, fields: 10, fieldSize: MEGABYTE },
  })
  form.on('field', (name, value) => {
    if (name === '_payload') json = value
  })
  form.on('file', (_, stream, { filename = '', mimeType }) => {
    const name = cleanInput(filename).slice(-200)
    const incoming = { path: path.join(folder, 'incoming'), name, declaredType: mimeType, size: 0 }
    file = incoming
    async function* keep(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
      for await (const chunk of chunks) {
        incoming.size += chunk.length
        if (incoming.size <= keepBytes) yield chunk
      }
    }
    saving = pipeline(stream, keep, createWriteStream(incoming.path)).catch((error: Error) => {
      if ('syscall' in error) failure = error
      form.destroy(error)
    })
  })

  let received = 0
  async function* bounded(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
    for await (const chunk of chunks) {
      received += chunk.length
      if (received > READ_AT_MOST) throw new RangeError()
      yield chunk
    }
  }
  const body = Readable.fromWeb(req.body as ReadableStream)
  const complete = await pipeline(body, bounded, form).then(
    () => true,
    () => false,
  )
  await saving
  if (failure) throw failure
  if (file && file.size > keepBytes) return { file, data: {} }
  if (!complete) throw new Refusal(400, CUT_OFF)
  return { file, data: asData(json) }
}
