import { type RefCallback, useMemo } from 'react'
import { unsavedWords } from './unsaved-words.ts'

/** Words only. A choice, a tick or an amount of money is decided anew each time. */
const WORDS = 'textarea, input:not([type]):not([inputmode=decimal])'

type Control = HTMLInputElement | HTMLTextAreaElement

/** In the CMS a field has `data-name`, because Payload's form would send one with a `name`. */
function nameOf(control: Control): string {
  return control.dataset.name ?? control.name
}

export interface KeptFields {
  /** For the element around the fields. */
  attach: RefCallback<HTMLElement>
  /** What was typed and not sent, by field. */
  read: () => Record<string, string | undefined>
  forget: () => void
}

/** Keeps the unsent words of a form whose fields hold their own values. */
export function useKeptFields(name: string): KeptFields {
  return useMemo(() => {
    const kept = unsavedWords(name)
    const read: KeptFields['read'] = () => (kept.read()?.values ?? {}) as Record<string, string>

    function keep({ target }: Event): void {
      const control = target as Control
      if (!control.matches(WORDS)) return
      const typed = Object.entries({ ...read(), [nameOf(control)]: control.value })
      const words = typed.filter(([, text]) => text)
      kept.write(words.length > 0 ? { values: Object.fromEntries(words) } : null)
    }

    return {
      read,
      forget: () => kept.write(null),
      attach(element) {
        const values = read()
        for (const control of element?.querySelectorAll<Control>(WORDS) ?? [])
          control.value = values[nameOf(control)] ?? control.value
        element?.addEventListener('input', keep)
        return () => element?.removeEventListener('input', keep)
      },
    }
  }, [name])
}
