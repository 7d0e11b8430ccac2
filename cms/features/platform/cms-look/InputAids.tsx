'use client'

import { useEffect, type ReactNode } from 'react'
import { ignoreStrayClicks } from '../../../browser/ignore-stray-clicks.ts'
import { keepFocus } from '../../../browser/keep-focus.ts'

export function InputAids({ children }: { children: ReactNode }): ReactNode {
  useEffect(() => keepFocus(), [])
  useEffect(() => ignoreStrayClicks(), [])
  return children
}
