import type { FieldHook, TextField } from 'payload'
import { LINK_ADVICE, linkTarget } from '../../../domain/site/link-target.ts'

const complete: FieldHook = ({ value }: { value?: unknown }) =>
  typeof value === 'string' ? (linkTarget(value) ?? value.trim()) : value

interface Options {
  name: string
  label: string
  help?: string
  optional?: boolean
}

/** Where a link or a button leads. */
export function linkField({ name, label, help, optional }: Options): TextField {
  return {
    name,
    label,
    type: 'text',
    required: !optional,
    admin: { description: [LINK_ADVICE, help].filter(Boolean).join(' ') },
    hooks: { beforeValidate: [complete] },
    validate(value: unknown) {
      const typed = String(value ?? '').trim()
      return (optional && !typed) || linkTarget(typed) ? true : LINK_ADVICE
    },
  }
}
