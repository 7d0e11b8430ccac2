import type { PgTable } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { CollectionConfig, Endpoint, GlobalConfig, PayloadRequest } from 'payload'
import type { Job } from '../adapters/job-queue.ts'

/** What one business area adds to the shop. Each folder under `features` has one in `feature.ts`. */
export interface Feature {
  collections?: CollectionConfig[]
  globals?: GlobalConfig[]
  endpoints?: Endpoint[]
  jobs?: Job[]
  /** Tables that are not collections, by their SQL name. They join the migrations. */
  tables?: Record<string, PgTable>
  /** What a new shop starts with. Runs once per database, in a transaction. */
  addStarterContent?: (req: PayloadRequest) => Promise<void>
}
