import type { CollectionBeforeOperationHook, Where, WhereField } from 'payload'
import { searchWords } from '../domain/values/search-words.ts'

/** The CMS searches a list by `or`, with one `like` of the whole text for each field. */
function asListSearch(parts: Where[]): Where | undefined {
  const fields = parts.flatMap((part) => Object.keys(part ?? {}))
  const text = (parts[0]?.[fields[0] ?? ''] as WhereField | undefined)?.like
  if (typeof text !== 'string') return undefined
  const inAnyField = (like: string): Where[] => fields.map((field) => ({ [field]: { like } }))
  const words = searchWords(text)
  if (words.length === 0 || JSON.stringify(parts) !== JSON.stringify(inAnyField(text))) return
  return { and: words.map((word) => ({ or: inAnyField(word) })) }
}

function spreadWords(where: Where): Where {
  const entries = Object.entries(where ?? {}).map(([name, parts]) => {
    if (!Array.isArray(parts)) return [name, parts]
    const search = name === 'or' && asListSearch(parts)
    return [name, search ? [search] : parts.map(spreadWords)]
  })
  return Object.fromEntries(entries) as Where
}

/** Lets one word of a search be in the name and another in the address. */
export const searchAcrossFields: CollectionBeforeOperationHook = ({ args }) => {
  if ('where' in args && args.where) args.where = spreadWords(args.where)
}
