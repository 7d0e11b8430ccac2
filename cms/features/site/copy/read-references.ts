import type { PayloadRequest } from 'payload'
import { fillOrderBy, missedDayIn } from '../../../domain/site/order-by.ts'
import { AMPLE_ROOM, type Outlook } from '../../../domain/site/outlook.ts'
import { readBrand } from '../../platform/brand/read-brand.ts'
import { previewOf } from '../../platform/publishing/preview.ts'
import { readCatalogue } from '../catalogue/read-catalogue.ts'
import { readPromises } from '../outlook/read-promises.ts'
import {
  fillReferences,
  listReferences,
  mayHoldReference,
  referenceProblem,
  type References,
} from './references.ts'

type Lister = (outlook: Outlook) => References

const perRequest = new WeakMap<PayloadRequest, Promise<Lister>>()

async function load(req: PayloadRequest): Promise<Lister> {
  const everything = await readCatalogue(req, { includeOffSale: true })
  const onSale = await readCatalogue(req)
  const brand = await readBrand(req)
  return (outlook) => listReferences(brand, everything, onSale.packages, outlook)
}

/** Read once per request, however many of its fields ask. */
function readLister(req: PayloadRequest): Promise<Lister> {
  const lister = perRequest.get(req) ?? load(req)
  perRequest.set(req, lister)
  return lister
}

export async function readReferences(req: PayloadRequest): Promise<References> {
  return (await readLister(req))((await readPromises(req)).outlook)
}

/** Only the names matter here, so saving a page reads no artist's schedule. */
export async function checkReferences(text: string, req: PayloadRequest): Promise<string | null> {
  return mayHoldReference(text) ? referenceProblem(text, (await readLister(req))(AMPLE_ROOM)) : null
}

export interface Fill {
  (text: string | null | undefined): string
  /** Whether the text names a day that songs can no longer be promised for. */
  isOutdated: (text: string) => boolean
}

/** Gives the function that fills in a text's references as they stand. A preview shows a wrong one as typed. */
export async function referenceFiller(req: PayloadRequest): Promise<Fill> {
  const references = await readReferences(req)
  const { orderBy } = await readPromises(req)
  const isPreview = Boolean(previewOf(req))
  const fill = (text: string | null | undefined): string =>
    isPreview && text && referenceProblem(text, references)
      ? text
      : fillReferences(fillOrderBy(text ?? '', orderBy), references)
  return Object.assign(fill, { isOutdated: (text: string) => Boolean(missedDayIn(text, orderBy)) })
}
