import type { PayloadRequest } from 'payload'
import { readBrand } from '../../platform/brand/read-brand.ts'
import { previewOf } from '../../platform/publishing/preview.ts'
import { readCatalogue } from '../catalogue/read-catalogue.ts'
import {
  fillReferences,
  listReferences,
  mayHoldReference,
  referenceProblem,
  type References,
} from './references.ts'

const perRequest = new WeakMap<PayloadRequest, Promise<References>>()

async function load(req: PayloadRequest): Promise<References> {
  const everything = await readCatalogue(req, { includeOffSale: true })
  const onSale = await readCatalogue(req)
  return listReferences(await readBrand(req), everything, onSale.packages)
}

/** Read once per request, however many of its fields ask. */
export function readReferences(req: PayloadRequest): Promise<References> {
  const references = perRequest.get(req) ?? load(req)
  perRequest.set(req, references)
  return references
}

export async function checkReferences(text: string, req: PayloadRequest): Promise<string | null> {
  return mayHoldReference(text) ? referenceProblem(text, await readReferences(req)) : null
}

export type Fill = (text: string | null | undefined) => string

/** Gives the function that fills in a text's references as they stand. A preview shows a wrong one as typed. */
export async function referenceFiller(req: PayloadRequest): Promise<Fill> {
  const references = await readReferences(req)
  const isPreview = Boolean(previewOf(req))
  return (text) =>
    isPreview && text && referenceProblem(text, references)
      ? text
      : fillReferences(text ?? '', references)
}
