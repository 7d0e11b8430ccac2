import { errorMessage, http } from '../../../cms/browser/http.ts'
import { showOnly, slot } from './slots.ts'

export function takeThanks(address: string): void {
  const form = slot<HTMLFormElement>('thanks')
  const field = form.elements.namedItem('text') as HTMLTextAreaElement
  const button = slot<HTMLButtonElement>('send')

  async function send(): Promise<void> {
    button.disabled = true
    try {
      await http.post(address, { text: field.value })
      showOnly({ thanks: false, thanked: true })
      slot('thanked').focus()
    } catch (error) {
      slot('problem').textContent = errorMessage(error)
      field.ariaInvalid = 'true'
      field.focus()
    }
    button.disabled = false
  }

  form.addEventListener('submit', (event) => {
    event.preventDefault()
    void send()
  })
}
