'use client'

import { toast } from '@payloadcms/ui'
import type { ReactNode } from 'react'

async function copy(reference: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(reference)
    toast.success(`Copied ${reference}. Paste it into your text.`)
  } catch {
    toast.info(`Type ${reference} into your text.`)
  }
}

export function ReferenceButtons(props: { references: [name: string, says: string][] }): ReactNode {
  return (
    <ul>
      {props.references.map(([name, says]) => (
        <li key={name}>
          <button type="button" title={says} onClick={() => void copy(`{{${name}}}`)}>
            <code>{`{{${name}}}`}</code>
            <span>{says}</span>
          </button>
        </li>
      ))}
    </ul>
  )
}
