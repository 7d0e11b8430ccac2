import type { NumberField } from 'payload'

interface Options {
  name: string
  label: string
  range: [min: number, max: number]
  help?: string
  optional?: boolean
  defaultValue?: number
}

export function wholeNumberField(options: Options): NumberField {
  const { name, label, range, help, optional, defaultValue } = options
  const [min, max] = range
  return {
    name,
    label,
    type: 'number',
    required: !optional,
    defaultValue,
    min,
    max,
    admin: { description: help },
    validate(value: number | null | undefined) {
      if (optional && (value === null || value === undefined)) return true
      const fits = Number.isInteger(value) && Number(value) >= min && Number(value) <= max
      return fits || `${label} must be a whole number from ${min} to ${max.toLocaleString('en-US')}`
    },
  }
}
