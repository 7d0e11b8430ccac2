import type { CollectionBeforeOperationHook } from 'payload'
import { editors } from '../../../access/rules.ts'
import { slugOf } from './keys.ts'
import { optionRows } from './option-rows.ts'
import { sameName } from './option-rules.ts'
import { usesOf } from './option-uses.ts'
import { DRAFT_OCCASIONS } from './starter/draft-occasions.ts'

/** The CMS sends its empty boxes too. */
function isFilled(value: unknown): boolean {
  if (typeof value === 'object') return Object.values(value ?? {}).some(isFilled)
  return value !== undefined && value !== ''
}

/**
 * Someone who adds "Proposal" while the shop's own draft of it is waiting wants that occasion, not a
 * refusal. The new row replaces the draft, with its key, its page and whatever they left empty.
 */
export const takeOverStarterDraft: CollectionBeforeOperationHook = async (input) => {
  const { req } = input
  if (input.operation !== 'create' || !editors({ req })) return
  const given = input.args.data as Record<string, unknown>
  const wanted = slugOf(given.key || given.name)
  const row = (await optionRows(req, 'occasions')).find(
    ({ key, name, published }) =>
      !published &&
      DRAFT_OCCASIONS.some((starter) => starter.key === key) &&
      (key === wanted || sameName(name, given.name)),
  )
  if (!row || (await usesOf(req, 'occasions', row.key)).length > 0) return

  const draft = { collection: 'occasions', id: row.id, req } as const
  const written = await req.payload.findByID({
    ...draft,
    draft: true,
    select: { _order: false, _status: false, publishAt: false, createdAt: false, updatedAt: false },
  })
  // Under another key the draft's page is of no use, and goes with it.
  req.context.keepsLandingPage = !given.key || wanted === row.key
  await req.payload.delete(draft)
  const filled = Object.entries(given).filter(([, value]) => isFilled(value))
  const data: object = { ...written, id: undefined, ...Object.fromEntries(filled) }
  input.args.data = data
}
