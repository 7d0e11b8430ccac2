import { errorMessage, http } from '../../../cms/browser/http.ts'
import { unsavedWords } from '../../../cms/browser/unsaved-words.ts'
import { scrolling } from './motion.ts'
import { showOnly, slot } from './slots.ts'

export function takeThanks(address: string): void {
  const form = slot<HTMLFormElement>('thanks')
  const field = form.elements.namedItem('text') as HTMLTextAreaElement
  const button = slot<HTMLButtonElement>('send')
  const kept = unsavedWords(`thanks ${address}`)
  field.value ||= String(kept.read()?.values.text ?? '')
  field.addEventListener('input', () => kept.write({ values: { text: field.value } }))

  async function send(): Promise<void> {
    button.disabled = true
    try {
      await http.post(address, { text: field.value })
      kept.write(null)
      showOnly({ thanks: false, 'to-thanks': false, thanked: true })
      slot('thanked').focus()
    } catch (error) {
      slot('problem').textContent = errorMessage(error)
      field.ariaInvalid = 'true'
      field.focus()
    }
    button.disabled = false
  }

  slot('to-thanks').addEventListener('click', () => {
    slot('thank-you').scrollIntoView({ block: 'center', behavior: scrolling() })
    field.focus({ preventScroll: true })
  })
  form.addEventListener('submit', (event) => {
    event.preventDefault()
    void send()
  })
}
