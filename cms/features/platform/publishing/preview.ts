import type { PayloadRequest } from 'payload'

/** A form in the CMS as it stands, saved or not. Nothing in it has been checked. */
export interface EditedForm {
  /** Of its collection or global. */
  slug: string
  data: Record<string, unknown>
}

/** What a snapshot shows beyond what is published: the drafts of one page, and perhaps a form. */
export interface Preview {
  path: string
  edited?: EditedForm
}

export function previewOf(req: PayloadRequest): Preview | undefined {
  return req.context.preview as Preview | undefined
}

/** Where a document of this collection or global appears, with any `#place`. Null if nowhere. */
export async function addressOnSite(
  req: PayloadRequest,
  slug: string,
  doc: object,
): Promise<string | null> {
  const { collections, globals } = req.payload.config
  const owner = [...collections, ...globals].find((each) => each.slug === slug)
  const options = { req, locale: '', token: null }
  return (await owner?.admin.preview?.(doc as Record<string, unknown>, options)) ?? null
}

export function withoutPlace(address: string): string {
  return address.replace(/#.*/, '')
}
