import { sql } from '@payloadcms/db-postgres'
import { eq, inArray, lt, or } from '@payloadcms/db-postgres/drizzle'
import path from 'node:path'
import type { CollectionConfig, PayloadRequest } from 'payload'
import { serverWritten } from '../../../access/ownership.ts'
import { admins } from '../../../access/rules.ts'
import { database, subquery } from '../../../adapters/database.ts'
import { orders, rejected_uploads } from '../../../db-schema.ts'
import { isId } from '../../../http/endpoint.ts'
import type { PersonalData } from '../../../http/personal-data.ts'
import type { IncomingFile } from './receive-form.ts'

/** Shown on the security dashboard. */
export const RejectedUploads: CollectionConfig = {
  slug: 'rejected-uploads',
  access: { read: admins, ...serverWritten },
  admin: { hidden: true },
  lockDocuments: false,
  fields: [
    { name: 'fileName', type: 'text' },
    { name: 'mimeType', type: 'text' },
    { name: 'fileSize', type: 'number', required: true },
    { name: 'validationErrors', type: 'text', hasMany: true, required: true },
    // A file's name can name a person, so it is erased with the account of either of these.
    { name: 'uploaderId', type: 'text' },
    { name: 'orderId', type: 'text' },
  ],
}

export async function recordRejectedUpload(
  req: PayloadRequest,
  file: IncomingFile,
  reasons: string[],
  orderId?: unknown,
): Promise<void> {
  await req.payload.create({
    collection: 'rejected-uploads',
    data: {
      // A visitor has no account with which it could be erased.
      fileName: req.user ? file.name : `A visitor's file${path.extname(file.name).slice(0, 6)}`,
      uploaderId: req.user?.id,
      orderId: isId(orderId) ? orderId.toLowerCase() : undefined,
      mimeType: file.declaredType.slice(0, 100),
      fileSize: file.size,
      validationErrors: reasons,
    },
    req,
  })
}

export async function pruneRejectedUploads(req: PayloadRequest, before: Date): Promise<void> {
  await database(req)
    .delete(rejected_uploads)
    .where(lt(rejected_uploads.createdAt, before.toISOString()))
}

export const rejectedUploadData: PersonalData = {
  async erase(req, user) {
    const { uploaderId, orderId } = rejected_uploads
    const theirOrders = subquery
      .select({ id: sql`${orders.id}::text` })
      .from(orders)
      .where(eq(orders.user, user.id))
    await database(req)
      .update(rejected_uploads)
      .set({ fileName: 'Deleted with the account', uploaderId: null, orderId: null })
      .where(or(eq(uploaderId, user.id), inArray(orderId, theirOrders)))
  },
}
