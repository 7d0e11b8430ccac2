import type { CollectionSlug, Endpoint, PayloadRequest, UploadConfig } from 'payload'
import { nobody, type Rule } from '../../../access/rules.ts'
import { inScratchFolder, storageFolder } from '../../../adapters/storage.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import type { RateLimit } from '../../../http/rate-limit.ts'
import { Refusal } from '../../../http/refusal.ts'
import { FileRefusal } from './checked-file.ts'
import { type IncomingFile, receiveForm, type UploadForm } from './receive-form.ts'
import { recordRejectedUpload } from './rejected-uploads.ts'
import { serveStoredFile } from './serve-stored-file.ts'

export interface Upload {
  file: IncomingFile
  data: UploadForm['data']
  /** For converted copies. It is removed afterwards. */
  scratch: string
}

interface UploadRoutes {
  collection: CollectionSlug
  access: Rule
  /** Where more people may upload than may edit. */
  uploaders?: Rule
  missingFile: string
  /** Counts new files. */
  rateLimit?: RateLimit
  /** A file must be smaller than `bytes`. */
  limit(req: PayloadRequest): Promise<{ bytes: number; message: string }>
  /** Checks and converts the file, then saves through `saveWithFiles`. */
  create(req: PayloadRequest, upload: Upload): Promise<object>
  /** Leave it out where a document's file can never be replaced. */
  replace?: (req: PayloadRequest, id: string, upload: Upload) => Promise<object>
}

/** Payload fills these in from the file. Given `url`, it would fetch one from there. */
const FILE_FIELDS = [
  'url',
  'thumbnailURL',
  'filename',
  'mimeType',
  'filesize',
  'width',
  'height',
  'sizes',
  'prefix',
]

/** The `upload` option of a collection whose files come through `uploadEndpoints`. */
export function uploadOptions(collection: string): UploadConfig {
  return {
    staticDir: storageFolder(collection),
    handlers: [serveStoredFile({ isPublic: false })],
    bulkUpload: false,
    crop: false,
    focalPoint: false,
    pasteURL: false,
    // The file was judged by its content before Payload sees it.
    allowRestrictedFileTypes: true,
  }
}

function withForm(
  req: PayloadRequest,
  routes: Pick<UploadRoutes, 'limit'>,
  save: (data: Upload['data'], upload?: Upload) => Promise<object>,
): Promise<object> {
  return inScratchFolder(async (scratch) => {
    const limit = await routes.limit(req)
    const { file, data } = await receiveForm(req, scratch, limit.bytes)
    for (const field of FILE_FIELDS) Reflect.deleteProperty(data, field)
    try {
      if (file && file.size >= limit.bytes) throw new FileRefusal([limit.message], 413)
      return await save(data, file && { file, data, scratch })
    } catch (error) {
      if (file && error instanceof FileRefusal)
        await recordRejectedUpload(req, file, error.reasons, data.order)
      throw error
    }
  })
}

/** A route that takes one new file. */
export function uploadEndpoint(path: string, routes: Omit<UploadRoutes, 'collection'>): Endpoint {
  const route = endpoint({
    method: 'post',
    path,
    access: routes.uploaders ?? routes.access,
    rateLimit: routes.rateLimit,
    async handle({ req }) {
      const doc = await withForm(req, routes, (_, upload) => {
        if (!upload) throw new Refusal(400, routes.missingFile, { field: 'file' })
        return routes.create(req, upload)
      })
      return Response.json({ doc, message: 'Upload Successful' }, { status: 201 })
    },
  })
  // The server's limit on bodies lets these through.
  return { ...route, custom: { ...route.custom, takesFile: true } }
}

/**
 * Replaces Payload's create and update routes of an upload collection. Payload would buffer the
 * file and open a transaction first; here it is streamed, checked and converted before either.
 */
export function uploadEndpoints(routes: UploadRoutes): Endpoint[] {
  const { collection, access } = routes

  const create = uploadEndpoint(`/${collection}`, routes)

  const update = endpoint({
    method: 'patch',
    path: `/${collection}/:id`,
    access,
    async handle({ req }) {
      const id = routeId(req)
      const doc = await withForm(req, routes, (data, upload) => {
        if (!upload)
          return req.payload.update({ collection, id, data, depth: 0, overrideAccess: false, req })
        if (routes.replace) return routes.replace(req, id, upload)
        throw new Refusal(400, 'This file cannot be replaced. Please upload a new one instead.')
      })
      return { doc, message: req.t('general:updatedSuccessfully') }
    },
  })

  // A bulk update could carry a file past the checks.
  const bulkUpdate = endpoint({
    method: 'patch',
    path: `/${collection}`,
    access: nobody,
    handle: async () => ({}),
  })

  return [create, update, bulkUpdate]
}
