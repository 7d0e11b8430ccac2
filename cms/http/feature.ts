import type { PgTable } from '@payloadcms/db-postgres/drizzle/pg-core'
import type {
  CollectionAfterChangeHook,
  CollectionBeforeDeleteHook,
  CollectionConfig,
  CollectionSlug,
  Endpoint,
  GlobalConfig,
  Payload,
  PayloadRequest,
} from 'payload'
import type { Job } from '../adapters/job-queue.ts'
import type { Draft } from '../domain/orders/draft.ts'
import type { Snapshot } from '../domain/site/snapshot.ts'
import type { PersonalData } from './personal-data.ts'

/** What one feature adds to the shop. Its folder has it in `feature.ts`. */
export interface Feature {
  collections?: CollectionConfig[]
  globals?: GlobalConfig[]
  /** Hooks on the collections of features below this one. They run after the collection's own. */
  hooks?: Partial<Record<CollectionSlug, AddedHooks>>
  endpoints?: Endpoint[]
  jobs?: Job[]
  /** Tables that are not collections, by their SQL name. They join the migrations. */
  tables?: Record<string, PgTable>
  /** What it keeps about a person, for their export and their account's deletion. */
  personalData?: PersonalData
  /** Its part of what the static site is built from. It must name each public field. */
  snapshot?: (req: PayloadRequest) => Promise<Partial<Snapshot>>
  /** Runs in the transaction that has saved a draft to an account. */
  draftSaved?: (req: PayloadRequest, userId: string, draft: Draft) => Promise<void>
  /** Asked as a follow-up mail is about to leave. Gives it as it would be written now, or why not. */
  lastLook?: (
    req: PayloadRequest,
    followUp: string,
  ) => Promise<{ to: string; mail: object } | { whyNot: string }>
  /** What a new shop starts with. Runs once per database, in a transaction. */
  addStarterContent?: (req: PayloadRequest) => Promise<void>
  /** Starter content that an upgraded shop gets too. Each runs once, and its name never changes. */
  laterStarterContent?: Record<string, (req: PayloadRequest) => Promise<void>>
}

export interface AddedHooks {
  afterChange?: CollectionAfterChangeHook[]
  beforeDelete?: CollectionBeforeDeleteHook[]
}

/** One kind of part from every feature that has it, in the order of `shop-features.ts`. */
export function partsOf<Kind extends 'personalData' | 'snapshot' | 'draftSaved' | 'lastLook'>(
  { config }: Payload,
  kind: Kind,
): NonNullable<Feature[Kind]>[] {
  return (config.custom.features as Feature[]).flatMap((feature) => feature[kind] ?? [])
}
