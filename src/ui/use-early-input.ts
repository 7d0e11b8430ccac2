import {
  useEffect,
  useRef,
  type ChangeEvent,
  type ChangeEventHandler,
  type Ref,
  type RefCallback,
} from 'react'
import { useHydrated } from './use-hydrated.ts'

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement

function wasEdited(control: Control): boolean {
  if (!(control instanceof HTMLSelectElement))
    return control.type !== 'file' && control.value !== control.defaultValue
  return control.selectedIndex > 0 && !control.selectedOptions[0]?.defaultSelected
}

/**
 * Keeps what was typed before the island was hydrated. react-hook-form overwrites a control with its
 * default when it gets the ref, so the text is read first, then put back and reported as a change.
 */
export function useEarlyInput<T extends Control>(
  ref: Ref<T> | undefined,
  onChange: ChangeEventHandler<T> | undefined,
): RefCallback<T> {
  // Only a control that came with the page can have been typed into already.
  const seen = useRef(useHydrated())
  const early = useRef<{ control: T; value: string }>(null)

  useEffect(() => {
    if (!early.current) return
    const { control, value } = early.current
    early.current = null
    control.value = value
    onChange?.({ type: 'change', target: control, currentTarget: control } as ChangeEvent<T, T>)
  }, [onChange])

  return (control) => {
    if (control && !seen.current) {
      seen.current = true
      if (wasEdited(control)) early.current = { control, value: control.value }
    }
    if (typeof ref === 'function') ref(control)
    else if (ref) Object.assign(ref, { current: control })
  }
}
