'use client'

import { useEffect, type ReactNode } from 'react'
import { keepFocus } from '../../../browser/keep-focus.ts'

export function KeepFocus({ children }: { children: ReactNode }): ReactNode {
  useEffect(() => keepFocus(), [])
  return children
}
