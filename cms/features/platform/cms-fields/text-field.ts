import type { FieldHook, PayloadRequest, TextareaField, TextField } from 'payload'
import { countCharacters } from '../../../domain/values/text.ts'

export interface TextOptions {
  name: string
  label: string
  max: number
  help?: string
  optional?: boolean
  /** A further rule; gives the message when the text breaks it. */
  check?: (text: string, req: PayloadRequest) => Promise<string | null> | string | null
}

const trim: FieldHook = ({ value }: { value?: unknown }) =>
  typeof value === 'string' ? value.trim() : value

function validator({ label, max, optional, check }: TextOptions) {
  return async (value: unknown, { req }: { req: PayloadRequest }): Promise<string | true> => {
    const text = value ?? ''
    if (typeof text !== 'string') return `${label} must be text`
    if (!text.trim()) return optional ? true : `${label} is required`
    if (countCharacters(text.trim()) > max) return `${label} must be less than ${max} characters`
    return (await check?.(text, req)) ?? true
  }
}

/** One trimmed line of text, with its limit stated under it. */
export function lineField(options: TextOptions): TextField {
  const { name, label, max, help, optional } = options
  return {
    name,
    label,
    type: 'text',
    required: !optional,
    hooks: { beforeValidate: [trim] },
    validate: validator(options),
    admin: { description: [help, `Up to ${max} characters.`].filter(Boolean).join(' ') },
  }
}

export function paragraphField(options: TextOptions): TextareaField {
  const { name, label, required, hooks, admin } = lineField(options)
  return {
    name,
    label,
    type: 'textarea',
    required,
    hooks,
    validate: validator(options),
    admin: { description: admin?.description },
  }
}
